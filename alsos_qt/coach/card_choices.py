"""Why one card and not another: by the bet that it matters to, and else by the trick."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from alsos_qt.engine import Bet, Card, Contract, Verb, View
from alsos_qt.engine.actions import play
from alsos_qt.engine.goals import WinTrick

from .card_pair import CardPair
from .card_reasons import card_reasons
from .explanation import Found, found, moved_chances, upshot
from .figure_cards import gives_up_trick, trick_card
from .following import following
from .ideas import Idea
from .knowledge import holder_after, opposed, opposing_cards
from .leading import leading
from .reasons import CoachReason, bets, chances, ducking, named_tricks, tricks
from .rivals import falls_short

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis, Option


def for_card(view: View, analysis: "Analysis", rival: "Option") -> Found:
    best, *others = analysis.options
    plays = (each for each in others if each.action.verb is Verb.PLAY and each is not rival)
    equals = [each.action.what for each in plays if not falls_short(view, best, each)]
    bet = next((better.bet for better in moved_chances(view, best, rival)), None)
    cards, stories = (best.action.what, rival.action.what), (best.stories, rival.stories)
    idea, reasons = contrast(CardPair(view, *cards, stories, bet, equals))
    if not reasons:
        return found(None, chances.NoPlainCause(), upshot(view, best, rival))
    return found(idea, *reasons, upshot(view, best, rival))


def contrast(pair: CardPair) -> Found:
    """Without playouts it gives only what the view proves."""
    table = pair.view.table
    assert table.contract
    if not table.contract.counts_points:
        return _shunning(pair)
    idea, reasons = following(pair) if table.trick else leading(pair)
    if pair.bet and isinstance(goal := table.goal_of(pair.bet), WinTrick):
        return _for_named_trick(pair, pair.bet, goal, reasons)
    if fact := next(_only_for_card(pair), None):
        return found(Idea.FIGURE_CARDS if pair.figure_cards else idea, *reasons[:1], fact)
    return Found(idea, reasons)


def _only_for_card(pair: CardPair) -> Iterator[CoachReason]:
    """The facts about the pair's bet that are true of the card and not of its rival."""
    theirs = [(type(fact), _bet_of(fact)) for fact in card_reasons(pair.view, pair.rival)]
    for fact in card_reasons(pair.view, pair.card):
        if (type(fact), _bet_of(fact)) in theirs or _bet_of(fact) not in (pair.bet, None):
            continue
        match fact:
            case bets.KeepsForBet(bet, cards):
                yield from [bets.KeepsForBet(bet, (pair.rival,))] * (pair.rival in cards)
            case named_tricks.KeepsForTrick(needed=needed) if needed != pair.rival:
                pass
            case named_tricks.KeepsTrumps(figure, spared=spared):
                if pair.bet and pair.bet.figure is figure and pair.rival in spared:
                    yield replace(fact, spared=(pair.rival,))
            case _:
                yield fact


def _bet_of(fact: CoachReason) -> Bet | None:
    return getattr(fact, "bet", None)


def _for_named_trick(
    pair: CardPair, bet: Bet, goal: WinTrick, usual: tuple[CoachReason, ...]
) -> Found:
    """Such a bet is a fight over trumps and over the lead, whatever the points."""
    view = pair.view
    own = not opposed(view.table, bet.seat, view.seat)
    fact = next(_only_for_card(pair), None)
    if any(card[0] != view.trump for card in trick_card(goal, view.trump)):
        return found(Idea.TIME_THE_CARD, *([fact] if fact else usual))
    idea = Idea.GUARD_SEVEN if own else Idea.BREAK_ULTIMO
    if bet.seat == view.seat and gives_up_trick(goal, pair.rival, view.table):
        return found(idea, fact)
    leads, trumps = not view.table.trick, [card[0] == view.trump for card in pair.cards]
    forces = pair.forces_trump() if leads else None
    ruffs = pair.ruffs(own=False) or pair.ruffs(own=True)
    if leads and trumps == [True, False] and pair.lengths(view.trump)[1]:
        draws = tricks.DrawsTrumps(*pair.cards, *pair.lengths(view.trump))
        return found(idea, draws, named_tricks.TrumpsDecide(bet), pair.ruffs(own=True))
    if leads and trumps == [False, True] and bet.seat != view.seat:
        fact = fact or tricks.SavesTrump(*pair.cards, *pair.lengths(view.trump))
    if leads and not any(trumps) and not forces and (suits := _by_length(pair)):
        return found(idea, suits, ruffs, named_tricks.TrumpsDecide(bet))
    if forces or ruffs:
        first = forces or (usual[0] if usual and not leads and not fact else None)
        last = fact or named_tricks.TrumpsDecide(bet)
        return found(idea, first, None if forces else ruffs, last)
    return found(
        idea, fact or next(iter(usual), None), pair.last_trick() if fact or usual else None
    )


def _by_length(pair: CardPair) -> CoachReason | None:
    """Of two plain leads in a fight over trumps."""
    (held, against), (rival_held, rival_against) = (pair.lengths(card[0]) for card in pair.cards)
    own_ruffs = pair.ruffs(own=True)
    if own_ruffs and own_ruffs.suit == pair.rival[0] and rival_held < held:
        return tricks.Shortens(*pair.cards, rival_held - 1)
    if held - against > rival_held - rival_against:
        return tricks.SaferSuit(*pair.cards, held, against, rival_held, rival_against)
    return None


def _shunning(pair: CardPair) -> Found:
    view = pair.view
    table = view.table
    if table.contract is Contract.BETLI and view.seat != table.declarer:
        idea, sequel = Idea.BREAK_BETLI, None
    else:
        idea, sequel = Idea.SHUN_TRICKS, pair.stuck_with()
    if not table.trick:
        return found(idea, *(_rank(pair, card) for card in pair.cards), sequel)
    holders = [holder_after(view, card) for card in pair.cards]
    if holders[0] != view.seat == holders[1]:
        wanted = holders[0] == table.declarer
        first = ducking.LeavesDeclarer if wanted else ducking.StaysUnder
        return found(idea, first(*pair.cards), sequel)
    if holders[0] == view.seat != holders[1]:
        return found(idea, ducking.TakesLead(*pair.cards), sequel)
    barred = (card for card in view.hand if card[0] == table.trick[0][0])
    lower = tuple(card for card in barred if view.refusal(play(card)))
    must = ducking.MustOvertake(lower) if lower else None
    if table.strength(pair.card) > table.strength(pair.rival):
        return found(idea, must, ducking.ShedsHigher(*pair.cards), sequel)
    return found(idea, must, *(_rank(pair, card) for card in pair.cards), sequel)


def _rank(pair: CardPair, card: Card) -> ducking.SuitRank:
    higher = len(pair.higher(card))
    out = sum(other[0] == card[0] for other in opposing_cards(pair.view))
    return ducking.SuitRank(card, higher, lower=out - higher)
