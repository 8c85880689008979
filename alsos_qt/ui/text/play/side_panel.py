"""The sideboard beside the table: the slate, and the bets on their tickets."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from alsos_qt.engine import Bet, Figure, Table
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.goals import AllTricks, Capture, Goal, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.progress import Progress

from ..bets import bet_name, kontra_name, stake_arithmetic, trick_name, verdict_text
from ..cards import capital, card_list, points_text, units_text
from ..figures import figure_condition
from ..message import Message, Personal

BETS = Message("PlaySidePanel", "Bets")
NO_BETS = Message("PlaySidePanel", "Nothing is at stake yet")
LOG = Message("PlaySidePanel", "What was said and played")
LOG_BUTTON = Message("PlaySidePanel", "Log")
LOG_COMMAND = Message("PlaySidePanel", "&Log of the deal")
NOTHING_SAID = Message("PlaySidePanel", "Nobody has spoken yet.")
DEAL_NUMBER = Message("PlaySidePanel", "Deal number: {number}")
DEAL_NUMBER_TIP = Message(
    "PlaySidePanel", "This deal's number. With it, the Game menu deals the same cards again."
)
OPEN_SCORE_SHEET = Message("PlaySidePanel", "Click for the whole score sheet.")
CHANGED_RULES = Message("PlaySidePanel", "Changed rules")
SHOW_ALL_CHANGES = Message("PlaySidePanel", "Click to see the whole list.")
CHANGES_LEAD = Message("PlaySidePanel", "How this table differs from the usual rules ({preset}):")
COACH_SAYS = Message("PlaySidePanel", "The coach says")
SHOW_NUMBERS = Message("PlaySidePanel", "Show the numbers")

_YOU_HAVE = Message("PlaySidePanel", "You have {units}")
_HAS = Message("PlaySidePanel", "{name} has {units}")
_YOU_DECLARE = Message("PlaySidePanel", "You are the declarer")
_DECLARES = Message("PlaySidePanel", "{name} is the declarer")
_YOU_ANNOUNCED = Message("PlaySidePanel", "You announced it")
_ANNOUNCED = Message("PlaySidePanel", "{name} announced it")
_WORTH = Message("PlaySidePanel", "It is worth {units}")
_WORTH_DOUBLED = Message("PlaySidePanel", "With the {kontra} it is worth {units}")
_STAKE = Message("PlaySidePanel", "Stake: {arithmetic}")

_SURE = Message("PlaySidePanel", "already sure")
_NO_POINTS = Message("PlaySidePanel", "no points yet")
_LEVEL = Message("PlaySidePanel", "level on points")
_AHEAD = Personal(
    Message("PlaySidePanel", "you lead by {points}"),
    Message("PlaySidePanel", "{name} leads by {points}"),
)
_BEHIND = Personal(
    Message("PlaySidePanel", "you trail by {points}"),
    Message("PlaySidePanel", "{name} trails by {points}"),
)
_TO_GO = Message("PlaySidePanel", "{points} to go")
_TO_CATCH = Message("PlaySidePanel", "{number} to catch")
_TO_WIN = Message("PlaySidePanel", "{number} more to win")
_TRICKS_AWAY = Message("PlaySidePanel", "%n tricks away")
_THIS_TRICK = Message("PlaySidePanel", "in this trick")
_NO_TRICK_YET = Message("PlaySidePanel", "no trick yet")
_COUNT = Message("PlaySidePanel", "The points stand at {have} to {rival}")
_POOL = Message("PlaySidePanel", "The defenders have {addition} together")
_CAUGHT = Message("PlaySidePanel", "Caught so far: {cards}")
_MISSED = Message("PlaySidePanel", "Out of reach: {cards}")

_MOST_POINTS = Message("PlaySidePanel", "the most points win")
_NEEDS = Message("PlaySidePanel", "needs {points}")
_IN_TRICK = Message("PlaySidePanel", "in {trick}")
_EVERY_TRICK = Message("PlaySidePanel", "every trick")
_NOT_A_TRICK = Message("PlaySidePanel", "not a single trick")


def spoken(parts: Iterable[str]) -> str:
    """Each part that there is, as a sentence of its own."""
    return " ".join(f"{capital(part)}." for part in parts if part)


def score_text(name: str, total: int, own: bool) -> str:
    units = "−" * (total < 0) + units_text(total)
    return _YOU_HAVE(units=units) if own else _HAS(name=name, units=units)


def bet_heading(bet: Bet, table: Table) -> str:
    """The bet's name, with its card where one could not tell that without minding the trumps."""
    name, cards = capital(bet_name(bet, table)), named_cards(table.goal_of(bet))
    return f"{name}: {card_list(cards.under(table.trump))}" if cards and cards.substitutes else name


def bet_owner(bet: Bet, viewer: int, names: Sequence[str]) -> str:
    own, other = (
        (_YOU_DECLARE, _DECLARES) if bet.figure is Figure.GAME else (_YOU_ANNOUNCED, _ANNOUNCED)
    )
    return own() if bet.seat == viewer else other(name=names[bet.seat])


def bet_worth(bet: Bet) -> str:
    units = units_text(bet.stake)
    if bet.kontras:
        return _WORTH_DOUBLED(kontra=kontra_name(bet.kontras), units=units)
    return _WORTH(units=units)


def bet_tip(bet: Bet, table: Table) -> str:
    condition = figure_condition(table.figure_of(bet), table.rules, table.trump)
    return f"{condition}\n{_STAKE(arithmetic=stake_arithmetic(bet))}"


def bet_verdict(made: bool, over: bool) -> str:
    return _SURE() if made and not over else verdict_text(made)


def bet_progress(standing: Progress, goal: Goal, tricks_left: int, owner: str | None = None) -> str:
    """How an open bet stands for the viewer, or its `owner`. The present trick is one left."""
    short = standing.need - standing.have
    match goal:
        case WinGame():
            if lead := 1 - short:
                return (_AHEAD if lead > 0 else _BEHIND)(
                    owner is None, name=owner, points=abs(lead)
                )
            return _LEVEL() if standing.have else _NO_POINTS()
        case Capture():
            return _TO_CATCH(number=short)
        case ReachPoints():
            return _TO_GO(points=points_text(short))
        case WinTrick():
            away = tricks_left - goal.from_end
            return _TRICKS_AWAY(away) if away > 0 else _THIS_TRICK()
        case AllTricks():
            return _TO_WIN(number=short)
        case NoTrick():
            return _NO_TRICK_YET()
        case _:
            assert_never(goal)


def bet_aim(goal: Goal, trump: str | None) -> str:
    """What the bet asks beyond its cards, for a table at which nothing is counted."""
    match goal:
        case WinGame():
            return _MOST_POINTS()
        case Capture():
            return ""
        case ReachPoints():
            return _NEEDS(points=points_text(goal.needed(trump)))
        case WinTrick():
            return _IN_TRICK(trick=trick_name(goal.from_end))
        case AllTricks():
            return _EVERY_TRICK()
        case NoTrick():
            return _NOT_A_TRICK()
        case _:
            assert_never(goal)


def points_detail(have: int, rival: int, addition: str) -> tuple[str, ...]:
    """`addition` is what the defenders' points are made of, if they are pooled."""
    if not (have or rival):
        return ()
    return _COUNT(have=have, rival=rival), *([_POOL(addition=addition)] if addition else ())


def cards_detail(caught: Sequence[str], lost: Sequence[str]) -> tuple[str, ...]:
    parts = ((_CAUGHT, caught), (_MISSED, lost))
    return tuple(words(cards=card_list(cards)) for words, cards in parts if cards)
