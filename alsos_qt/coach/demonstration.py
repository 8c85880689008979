"""Show me: the advised choice and its rival, each played on in one imagined lie of the cards."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from threading import Event
from typing import NamedTuple

from alsos_qt.ai.turns import goes_on
from alsos_qt.engine import Action, Bet, Card, Deal, Phase, Verb
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.progress import progress
from alsos_qt.engine.scoring import SettledBet

from .hints import Advice
from .knowledge import opposed
from .reasons import fortunes
from .word_choices import BETTING

_ENOUGH = 5  # lies in which the advice is better, to choose among
_MOST_LIES = 64


class ShownLine(NamedTuple):
    """The positions from the choice to where the difference shows, and the deal at its end."""

    choice: tuple[Action, ...]
    positions: tuple[Deal, ...]
    end: Deal


class Demonstration(NamedTuple):
    """The lines differ in who captures `card`, if there is one, and else in their bets."""

    seat: int
    advised: ShownLine
    rival: ShownLine
    card: Card | None


def demonstrate(advice: Advice, cancel: Event | None = None) -> Demonstration | None:
    """Of the lies with the commonest gain, the one that shows it soonest. None if none has one."""
    from alsos_qt.ai.imagining import FirstSight, imagined_deals  # needs the compiled solver

    assert advice.rival
    seat, player = advice.view.seat, FirstSight(0, None)
    turns = advice.turn, _rival_turn(advice, advice.rival)

    def choose(deal: Deal) -> Action:
        assert deal.to_act is not None
        return player.choose(deal.view(deal.to_act), cancel)

    better = []
    for start in islice(imagined_deals(advice.view, cancel), _MOST_LIES):
        lines = [_played(start, turn, choose) for turn in turns]
        if (gain := _payoff(lines[0], seat) - _payoff(lines[1], seat)) > 0:
            better.append((gain, _cut(advice, lines)))
        if len(better) == _ENOUGH:
            break
    if not better:
        return None
    usual = Counter(gain for gain, _ in better)
    _, (advised, rival, card) = min(
        better, key=lambda pair: (not pair[1][2], -usual[pair[0]], _length(*pair[1][:2]))
    )
    return Demonstration(seat, advised, rival, card)


def _rival_turn(advice: Advice, rival: Action) -> tuple[Action, ...]:
    """A word's value is that of the best turn with it, so it is played in that turn."""
    if not goes_on(advice.view.phase, rival):
        return (rival,)
    return (rival, *(word for word in advice.turn if goes_on(advice.view.phase, word)))


def _played(start: Deal, turn: Sequence[Action], choose: Callable[[Deal], Action]) -> ShownLine:
    positions, said = [start], []
    for action in turn:
        if action in positions[-1].legal_actions() and positions[-1].to_act == start.to_act:
            positions.append(positions[-1].after(action))
            said.append(action)
    if goes_on(start.phase, said[-1]):
        positions.append(positions[-1].after(_closing(positions[-1], choose)))
    while positions[-1].to_act is not None:
        positions.append(positions[-1].after(choose(positions[-1])))
    return ShownLine(tuple(said), tuple(positions), positions[-1])


def _closing(deal: Deal, choose: Callable[[Deal], Action]) -> Action:
    """Ends the turn without a further word."""
    if deal.phase is not Phase.FIRST_TRICK:
        return PASS
    while (action := choose(deal)).verb in (*BETTING, Verb.MELD):
        deal = deal.after(action)
    return action


def _payoff(line: ShownLine, seat: int) -> int:
    assert line.end.result
    return line.end.result.payoff(seat)


def _length(*lines: ShownLine) -> int:
    return sum(len(line.positions) for line in lines)


def _cut(advice: Advice, lines: list[ShownLine]) -> tuple[ShownLine, ShownLine, Card | None]:
    """Each line as far as the card that the advice speaks of is captured, if that goes as it
    says; else until the bets that end differently are decided."""
    for reason in advice.reasons:
        match reason:
            case fortunes.Saves(saved=card) | fortunes.Catches(caught=card):
                if [_captured(advice, line, card) for line in lines] == [True, False]:
                    one, other = (_until(line, _has_fallen(card)) for line in lines)
                    return one, other, card
    one, other = (
        _until(line, _are_decided([each.bet for each in differing_bets(line, other)]))
        for line, other in (lines, lines[::-1])
    )
    return one, other, None


def differing_bets(line: ShownLine, other: ShownLine) -> list[SettledBet]:
    """The bets that end otherwise in this line, or else its game."""
    assert line.end.result and other.end.result
    alike = {(each.id, each.bet.seat, each.made, each.stake) for each in other.end.result.bets}
    bets = line.end.result.bets
    found = [each for each in bets if (each.id, each.bet.seat, each.made, each.stake) not in alike]
    return found or list(bets[:1])


def _captured(advice: Advice, line: ShownLine, card: Card) -> bool:
    table = line.end.table
    taken = (trick.winner for trick in table.tricks if card in trick.cards)
    return any(not opposed(table, seat, advice.view.seat) for seat in taken)


def _has_fallen(card: Card) -> Callable[[Deal], bool]:
    return lambda deal: any(card in trick.cards for trick in deal.table.tricks)


def _are_decided(bets: Sequence[Bet]) -> Callable[[Deal], bool]:
    def decided(deal: Deal) -> bool:
        between_tricks = deal.phase is Phase.PLAY and deal.table.tricks and not deal.table.trick
        made = (progress(deal.table, bet).made is not None for bet in bets)
        return bool(bets and between_tricks) and all(made)

    return decided


def _until(line: ShownLine, done: Callable[[Deal], bool]) -> ShownLine:
    places = (place for place, deal in enumerate(line.positions) if place and done(deal))
    return line._replace(positions=line.positions[: next(places, len(line.positions)) + 1])
