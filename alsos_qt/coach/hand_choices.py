"""Why to swap, to discard or to declare in one way and not in another."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from alsos_qt.engine import Meld, View
from alsos_qt.engine.actions import PASS, SWAP_BOTH
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.events import Said
from alsos_qt.engine.melds import BELA, MeldOutline, find_melds, meld_points

from . import exchange_reasons
from .bid_choices import EVEN, figure_gain
from .card_pair import CardPair
from .explanation import Found, found, own_way, upshot
from .following import guard
from .ideas import Idea
from .reasons import CoachReason, chances, melds, tricks
from .rivals import falls_short

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Option


def for_exchange(view: View, best: "Option", rival: "Option") -> Found:
    top = view.table.talon.top
    if best.action == PASS:
        took = exchange_reasons.taken_by(view, rival.action)
        shows = melds.SwapShows(took, total_points(took, view.trump))
        facts = list(exchange_reasons.against_swap(view)) or [shows]
    elif rival.action == PASS or not top:
        facts = list(exchange_reasons.for_swap(view, best.action))
    else:
        facts = [melds.TakesTopToo(top, left=best.action != SWAP_BOTH)]
    telling = falls_short(view, best, rival)
    return found(Idea.EXCHANGE, *facts, _outcome(view, best, rival) if telling else None)


def _if_moved(view: View, best: "Option", rival: "Option") -> CoachReason | None:
    moved = upshot(view, best, rival)
    return moved if isinstance(moved, chances.BetterChance) else None


def _outcome(view: View, best: "Option", rival: "Option") -> CoachReason:
    gain = _if_moved(view, best, rival) or figure_gain(view, best, rival)
    return gain or upshot(view, best, rival)


def for_discard(view: View, best: "Option", rival: "Option") -> Found:
    pair = CardPair(view, best.action.what, rival.action.what, (best.stories, rival.stories))
    last = _outcome(view, best, rival)
    spoilt = exchange_reasons.broken_by(view, pair.rival)
    if spoilt and not exchange_reasons.broken_by(view, pair.card):
        return found(Idea.DISCARD, melds.BreaksMelds(pair.rival, spoilt), last)
    held, rival_held = (pair.lengths(card[0])[0] for card in pair.cards)
    worths = pair.points(pair.card), pair.points(pair.rival)
    kept = pair.fate(card for card in view.hand if card != pair.card)
    if held == 1 < rival_held:
        return found(Idea.DISCARD, tricks.Voids(*pair.cards), pair.more_points() or kept, last)
    if guarding := guard(pair):
        return found(Idea.DISCARD, *guarding.reasons, last)
    less = melds.DiscardsLess(*pair.cards, *worths) if worths[0] < worths[1] else None
    return found(Idea.DISCARD, less, kept or pair.wins_later() or pair.more_points(), last)


def for_melds(view: View, best: "Option", rival: "Option") -> Found:
    said, other = (each.action.melds for each in (best, rival))
    extra = tuple(meld for meld in said if meld not in other)
    if (BELA in said) == (BELA in other):
        if not extra:
            return found(None, melds.MeldsShow(), _outcome(view, best, rival))
        return found(Idea.DECLARE, *_worth(view, extra), _if_moved(view, best, rival))
    game, doubling = view.table.bets[0], best if BELA in said else rival
    chance = own_way(view, game, doubling)
    last: CoachReason = upshot(view, best, rival)
    if chance is not None and (chance >= EVEN) == (BELA in said):
        doubles = chances.WorthDoubling(game, chance, 2 * game.stake)
        last = doubles if BELA in said else chances.BadToDouble(game, chance)
    return found(Idea.BELA, *_worth(view, extra), melds.BelaDoubles(), last)


def may_count(view: View, meld: Meld) -> bool:
    """A sequence does not, if another seat has declared a longer one in the first trick."""
    claims = (event.claim for event in view.table.events if isinstance(event, Said))
    longest = max((each.longest for each in claims if isinstance(each, MeldOutline)), default=0)
    held = [
        each.kind.size
        for each in find_melds(view.hand, view.trump, view.rules)
        if each.kind.is_sequence
    ]
    return not meld.kind.is_sequence or max(held) >= longest


def _worth(view: View, declared: tuple[Meld, ...]) -> Iterator[CoachReason]:
    rules, declared = view.rules, tuple(each for each in declared if may_count(view, each))
    contested = [each for each in declared if each != BELA or not rules.bela_always_counts]
    if worth := meld_points(contested, rules):
        yield melds.MeldsAdd(worth)
    elif any(each != BELA for each in contested):  # the béla beats no other meld
        yield melds.MeldsOnlyBlock()
    if len(contested) < len(declared) and BELA.points(rules):
        yield melds.BelaCounts(BELA.points(rules))
