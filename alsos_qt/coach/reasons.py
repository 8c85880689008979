"""The reasons for a choice: facts of the view, and the chances that its analysis found."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from alsos_qt.engine import Action, Bet, Contract, Figure, Phase, Verb, View
from alsos_qt.engine.actions import PASS, TAKE, play
from alsos_qt.engine.melds import BELA
from alsos_qt.engine.phases.betting import after_kontra, new_bet

from . import hand_reasons
from .card_reasons import card_reasons
from .grades import clearly_worse
from .why import Kind, Why

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis, Option

_MOST_FACTS = 3
_BETTING = (Verb.ANNOUNCE, Verb.KONTRA)
_PLAYING_ON = (Verb.PASS, Verb.ACCEPT)
_ABOUT_AS_GOOD = 0.3  # of payoff
_TELLING_CHANCE = 0.055  # a smaller difference between two chances is not worth a sentence
_BIDDING = (Phase.TAKING, Phase.BIDDING, Phase.BETLI_BIDDING)


def reasons(view: View, analysis: "Analysis", instead_of: Action | None = None) -> list[Why]:
    """For the best option. It is compared with `instead_of`, or else with the next best."""
    best, *others = analysis.options
    if not others:
        return [Why(Kind.ONLY_CHOICE)]
    rival = analysis.option(instead_of) if instead_of and instead_of != best.action else None
    found = list(_for_action(view, analysis, best, rival))[: _MOST_FACTS + 1]
    if best.action.verb in (Verb.PLAY, Verb.MELD):
        others = [each for each in others if each.action.verb not in _BETTING]
    worse = [each for each in ([rival] if rival else others) if clearly_worse(view, best, each)]
    if others and not worse and not rival:
        near = best.value - others[-1].value < _ABOUT_AS_GOOD
        return [*found[:_MOST_FACTS], Why(Kind.ALL_EQUAL if near else Kind.UNSURE)]
    # A good chance for a bid is no reason to pass it up; its value is.
    unsaid = best.action == PASS and view.phase in _BIDDING
    if worse and (unsaid or not any(why.figures for why in found)):
        return [*found[:_MOST_FACTS], _comparison(view, best, worse[0])]
    return found


def _for_action(
    view: View, analysis: "Analysis", best: "Option", rival: "Option | None"
) -> Iterator[Why]:
    action, table = best.action, view.table
    match action.verb:
        case Verb.PLAY:
            if rival and rival.action.verb in _BETTING:
                yield from _against_word(view, analysis, rival)
            else:
                facts = card_reasons(view, action.what)
                yield from (why for why in facts if _borne_out(view, analysis, why))
        case Verb.DISCARD:
            yield from hand_reasons.for_discard(view, action.what)
        case Verb.SWAP:
            yield from hand_reasons.for_swap(view, action)
        case Verb.TAKE | Verb.BID:
            yield from _chance(Kind.BID_CHANCE, best.chances.get("game"), action=action)
            yield from hand_reasons.for_contract(view, _contract(view, action))
        case Verb.ANNOUNCE | Verb.KONTRA:
            bet = bet_of(view, action)
            yield from _chance(Kind.BET_CHANCE, word_chance(view, analysis, action), bet=bet)
            if action.verb is Verb.KONTRA:
                doubled = after_kontra(table, view.seat, bet).stake
                yield Why(Kind.STAKE_RISES, count=bet.stake, other=doubled)
            yield from hand_reasons.for_bet(view, bet)
        case Verb.MELD:
            yield Why(Kind.MELDS_ADD, count=sum(meld.points for meld in action.melds))
            if any(BELA in each.action.melds for each in analysis.options):
                yield Why(Kind.BELA_DOUBLES)
                yield from _side_chance(view, best)
        case _ if view.phase is Phase.GYERUNK:
            # After a gyerünk or a raise, a fold would count as a win.
            playing_on = (each for each in analysis.options if each.action.verb in _PLAYING_ON)
            yield from _side_chance(view, next(playing_on))
            stake = sum(bet.stake for bet in table.bets)
            if action != PASS:
                kind = Kind.FOLD_COSTS if table.proposal else Kind.STAKE_RISES
                yield Why(kind, count=stake, other=2 * stake)
            yield from hand_reasons.for_bet(view, table.bets[0])
        case _:
            yield from _for_pass(view, analysis, rival)


def _borne_out(view: View, analysis: "Analysis", why: Why) -> bool:
    """Holding a card back is a reason only if the analysis finds that playing it loses."""
    if why.kind not in (Kind.TEN_WAITS, Kind.WOULD_BE_TRUMPED, Kind.KEEPS_TRUMPS):
        return True
    best = analysis.options[0]
    return any(clearly_worse(view, best, analysis.option(play(card))) for card in why.cards)


def _for_pass(view: View, analysis: "Analysis", rival: "Option | None") -> Iterator[Why]:
    others = analysis.options[1:]
    if view.phase in _BIDDING:
        bid = rival or max(others, key=lambda each: each.chances.get("game", 0))
        yield from _chance(Kind.BEST_BID_CHANCE, bid.chances.get("game"), action=bid.action)
        if bid.chances.get("game", 0) < 1 / 2:
            yield from islice(hand_reasons.for_contract(view, _contract(view, bid.action)), 1)
        if view.phase is Phase.TAKING:
            yield from hand_reasons.longer_suit(view)
    elif view.phase is Phase.EXCHANGE:
        yield from hand_reasons.against_swap(view)
    elif view.phase is Phase.MELDS:
        if BELA in others[0].action.melds:
            yield Why(Kind.BELA_DOUBLES)
            yield from _side_chance(view, others[0])
        else:
            yield Why(Kind.MELDS_SHOW)
    elif rival:
        yield from _against_word(view, analysis, rival)
    else:
        figures = [each.action for each in others if each.action.verb is Verb.ANNOUNCE]
        if figures:
            likeliest = max(figures, key=lambda word: word_chance(view, analysis, word) or 0)
            chance = word_chance(view, analysis, likeliest)
            yield from _chance(Kind.LIKELIEST_FIGURE, chance, bet=bet_of(view, likeliest))
        for word in [each.action for each in others if each.action.verb is Verb.KONTRA][:2]:
            chance = word_chance(view, analysis, word)
            yield from _chance(Kind.BET_CHANCE, chance, bet=bet_of(view, word))


def _against_word(view: View, analysis: "Analysis", rival: "Option") -> Iterator[Why]:
    bet = bet_of(view, rival.action)
    yield from _chance(Kind.BET_CHANCE, word_chance(view, analysis, rival.action), bet=bet)
    yield from hand_reasons.for_bet(view, bet)


def bet_of(view: View, word: Action) -> Bet:
    """The bet that an announcement would make, or that a kontra would double."""
    if word.verb is Verb.ANNOUNCE:
        return new_bet(view.table, view.seat, Figure(word.what))
    bet = view.table.bet(word.what)
    assert bet
    return bet


def word_chance(view: View, analysis: "Analysis", word: Action) -> float | None:
    """That the bet which the word is about is made, if the word is said."""
    if word.what == Figure.BETLI:
        return analysis.chances.get("betli", analysis.option(word).chances.get("game"))
    bet_id = bet_of(view, word).id
    return analysis.option(word).chances.get(bet_id, analysis.chances.get(bet_id))


def _contract(view: View, bid: Action) -> Contract:
    return Contract(view.table.talon.indicator[0] if bid == TAKE else bid.what)


def _chance(
    kind: Kind, chance: float | None, bet: Bet | None = None, action: Action | None = None
) -> Iterator[Why]:
    if chance is not None:
        yield Why(kind, bet=bet, action=action, figures=(chance,))


def _own_way(view: View, bet: Bet, option: "Option") -> float | None:
    """The chance that the bet ends as this seat's side wants."""
    made = option.chances.get(bet.id)
    return made if made is None or view.table.same_side(view.seat, bet.seat) else 1 - made


def _side_chance(view: View, option: "Option") -> Iterator[Why]:
    return _chance(Kind.SIDE_CHANCE, _own_way(view, view.table.bets[0], option))


def _comparison(view: View, best: "Option", rival: "Option") -> Why:
    """The bet that the choice matters most to, or else the bare difference in payoff.

    Chances are noisier than values, so they are quoted only where the two tell one story.
    """
    table, gap = view.table, best.value - rival.value
    swing = 2 * (table.players - 1 if view.seat == table.declarer else 1)
    # Beside a word, a card of the first trick stands for saying nothing.
    silence = rival.action.verb is Verb.PLAY and best.action.verb is not Verb.PLAY
    other, gains = PASS if silence else rival.action, {}
    for bet in table.bets:
        ours, theirs = _own_way(view, bet, best), _own_way(view, bet, rival)
        if ours is not None and theirs is not None:
            why = Why(Kind.BETTER_CHANCE, bet=bet, action=other, figures=(ours, theirs))
            gains[why] = (ours - theirs) * bet.stake * swing
    if gains and gap / 3 <= max(gains.values()) <= gap * 3:
        why = max(gains, key=gains.__getitem__)
        if why.figures[0] - why.figures[1] >= _TELLING_CHANCE:
            return why
    return Why(Kind.WORTH_MORE, action=other, figures=(gap,))
