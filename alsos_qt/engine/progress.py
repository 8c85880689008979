"""How a bet stands, from what is public. At the end of the deal this is the verdict."""

from enum import Enum, auto
from typing import NamedTuple, assert_never

from .bets import Bet
from .cards import LAST_TRICK_POINTS, PACK, Card, points
from .goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from .melds import BELA
from .presets import Phase
from .table import Table


class Measure(Enum):
    """What a bet's `have` and `need` count."""

    POINTS_OVER_RIVAL = auto()  # `need` is one more than `Rules.points_to_beat`
    POINTS = auto()
    CARDS = auto()
    ALL_TRICKS = auto()
    NO_TRICK = auto()
    LAST_TRICK = auto()  # or whichever trick the goal names
    FOLD = auto()


class Progress(NamedTuple):
    """How far a bet has got.

    `made` is None while the bet is open. `lost_cards` are out of the announcer's reach.
    """

    measure: Measure
    have: int
    need: int
    made: bool | None
    lost_cards: tuple[Card, ...] = ()


def progress(table: Table, bet: Bet) -> Progress:
    over, seat = table.phase is Phase.OVER, bet.seat
    if over and table.proposal:
        return Progress(Measure.FOLD, 0, 0, table.same_side(seat, table.proposal.seat))
    match goal := table.goal_of(bet):
        case WinGame():
            game = _game(table)
            opposed = game.made is not None and seat != table.declarer
            return game._replace(made=not game.made) if opposed else game
        case Capture():
            return _cards(table, seat, goal)
        case ReachPoints():
            return _points(table, seat, goal)
        case WinTrick():
            return _trick(table, seat, goal)
        case AllTricks():
            won = table.tricks_won(seat)
            made = _verdict(won == table.tricks_in_deal, won < len(table.tricks))
            return Progress(Measure.ALL_TRICKS, won, table.tricks_in_deal, made)
        case NoTrick():
            won = table.tricks_won(seat)
            return Progress(Measure.NO_TRICK, won, 0, _verdict(over and not won, won > 0))
        case _:
            assert_never(goal)


def _verdict(made: bool, lost: bool) -> bool | None:
    return True if made else False if lost else None


def _points(table: Table, seat: int, goal: ReachPoints) -> Progress:
    have = table.points_so_far(seat) if goal.with_melds else table.trick_points(seat)
    need = goal.needed(table.trump)
    hopeless = have + _points_to_come(table, goal.with_melds) < need
    return Progress(Measure.POINTS, have, need, _verdict(have >= need, hopeless))


def _trick(table: Table, seat: int, goal: WinTrick) -> Progress:
    (card,) = goal.card.under(table.trump)
    decisive = table.tricks[table.tricks_in_deal - goal.from_end :][:1]
    won = any(trick.winner == seat and trick.card_of(seat) == card for trick in decisive)
    gone = bool(decisive) or any(card in trick.cards for trick in table.tricks)
    return Progress(Measure.LAST_TRICK, int(won), 1, _verdict(won, gone))


def _cards(table: Table, seat: int, goal: Capture) -> Progress:
    wanted = goal.cards.under(table.trump)
    own = table.captured(seat)
    gone = {card for trick in table.tricks for card in trick.cards}
    if table.phase is Phase.OVER:
        gone = set(PACK)
    elif _has_passed(table, Phase.EXCHANGE):
        gone.update(table.talon.face_up)
    lost = tuple(card for card in wanted if card in gone and card not in own)
    have = sum(card in own for card in wanted)
    made = _verdict(have == len(wanted), bool(lost))
    return Progress(Measure.CARDS, have, len(wanted), made, lost)


def _game(table: Table) -> Progress:
    assert table.declarer is not None
    totals = [table.points_so_far(seat) for seat in range(table.players)]
    have = totals.pop(table.declarer)
    rival, to_come = table.rules.points_to_beat(totals), _points_to_come(table, with_melds=True)
    made = _verdict(have > rival + to_come, have + to_come <= rival)
    return Progress(Measure.POINTS_OVER_RIVAL, have, rival + 1, made)


def _has_passed(table: Table, phase: Phase) -> bool:
    phases = (*table.rules.phases, Phase.OVER)
    return phase not in phases or phases.index(table.phase) > phases.index(phase)


def _points_to_come(table: Table, with_melds: bool) -> float:
    """The most that one player can still add."""
    if table.phase is Phase.OVER:
        return 0
    melds_known = _has_passed(table, Phase.MELDS) and _has_passed(table, Phase.SHOW_MELDS)
    if not _has_passed(table, Phase.EXCHANGE) or (with_melds and not melds_known):
        return float("inf")
    gone = {*table.talon.face_up, *(card for trick in table.tricks for card in trick.cards)}
    left = sorted((points(card, table.trump) for card in PACK if card not in gone), reverse=True)
    to_come = sum(left[: (table.tricks_in_deal - len(table.tricks)) * table.players])
    unseen = table.trump and table.rules.base.silent_bela and table.played_bela is None
    bela = BELA.points(table.rules) if with_melds and unseen else 0
    return to_come + LAST_TRICK_POINTS + bela
