"""Stakes, and how a bet stands or ended."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.engine import Bet, Figure, Table
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.goals import AllTricks, Capture, Goal, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.progress import Measure, Progress

from .cards import BELA_KASSZA
from .figures import figure_name
from .language import translate
from .message import Message, Personal
from .phrases import cards_phrase, named_cards_phrase

_KONTRAS = ("kontra", "rekontra", "szubkontra", "hirskontra", "mordkontra")
_POINTS_AGAINST = Message("Bets", "the declarer had %n points, with {rival} to beat")
_POINTS_AGAINST_POOL = Message(
    "Bets", "the declarer had %n points to the defenders' {addition} = {rival}"
)
_OWNED = Personal(Message("Bets", "your {word}"), Message("Bets", "{name}'s {word}"))
_ANNOUNCED = Personal(Message("Bets", "your {figure}"), Message("Bets", "{name}'s {figure}"))
_POINTS_NEEDED = Message("Bets", "it needed %n points and got {have}")
_OF_THE_TRICKS = Message("Bets", "it needed all %n tricks and got {have}")


def bet_name(bet: Bet, table: Table) -> str:
    return figure_name(table.figure_of(bet))


def owned(word: str, seat: int, viewer: int, names: Sequence[str]) -> str:
    """ "your kontra", or "Ilonka's kontra"."""
    return _OWNED(seat == viewer, word=word, name=names[seat])


def bet_label(name: str, bet: Bet, viewer: int, names: Sequence[str]) -> str:
    """The bet's `name` with its owner, for a list. Not every language can own a család."""
    if bet.figure is Figure.GAME:
        return owned(name, bet.seat, viewer, names)
    return _ANNOUNCED(bet.seat == viewer, figure=name, name=names[bet.seat])


def kontra_name(level: int) -> str:
    return _KONTRAS[level - 1]


def stake_text(stake: int) -> str:
    return translate("Bets", "stake {stake}").format(stake=stake)


def doubling_names(bet: Bet) -> list[str]:
    """A word for each of the bet's doublings."""
    names, kontras = [], 0
    for doubling in bet.doublings:
        kontras += doubling.cause is Cause.KONTRA
        causes = {
            Cause.EARLY: translate("Bets", "early"),
            Cause.BELA: BELA_KASSZA,
            Cause.KONTRA: kontra_name(kontras),
            Cause.GYERUNK: "gyerünk",
        }
        names.append(causes[doubling.cause])
    return names


def stake_arithmetic(bet: Bet) -> str:
    """ "1 × 2 (béla kassza) × 2 (kontra) = 4", or just the stake."""
    named = zip(bet.doublings, doubling_names(bet), strict=True)
    text = str(bet.base) + "".join(f" × {each.factor} ({name})" for each, name in named)
    return f"{text} = {bet.stake}" if bet.doublings else text


def verdict_text(made: bool) -> str:
    return translate("Bets", "made") if made else translate("Bets", "lost")


def pool_addition(table: Table) -> str:
    """ "30 + 25" where two defenders add up their points for the game; else empty."""
    if not table.rules.defenders_pool or table.players == 2 or table.declarer is None:
        return ""
    defenders = (table.after(table.declarer, step) for step in range(1, table.players))
    return " + ".join(str(table.points_so_far(seat)) for seat in defenders)


def outcome_reason(progress: Progress, goal: Goal, trump: str | None, pool: str = "") -> str:
    """Why a settled bet with this goal was made or lost. `pool` is the table's `pool_addition`."""
    have, need, made = progress.have, progress.need, progress.made
    if progress.measure is Measure.FOLD:
        if made:
            return translate("Bets", "the other side folded")
        return translate("Bets", "the side that bet on it folded")
    match goal:
        case WinGame() if pool:
            return _POINTS_AGAINST_POOL(have, addition=pool, rival=need - 1)
        case WinGame():
            return _POINTS_AGAINST(have, rival=need - 1)
        case ReachPoints():
            return _POINTS_NEEDED(need, have=have)
        case Capture() if made:
            return translate("Bets", "all its cards were captured")
        case Capture():
            lost = cards_phrase(progress.lost_cards)
            return translate("Bets", "{cards} got away").format(cards=lost)
        case WinTrick(card, from_end):
            won = translate("Bets", "{card} won {trick}")
            pattern = won if made else translate("Bets", "{card} did not win {trick}")
            return pattern.format(card=named_cards_phrase(card, trump), trick=trick_name(from_end))
        case AllTricks() if made:
            return translate("Bets", "not one trick got away")
        case AllTricks():
            return _OF_THE_TRICKS(need, have=have)
        case NoTrick() if made:
            return translate("Bets", "the declarer won no trick")
        case NoTrick():
            return translate("Bets", "the declarer won a trick")
        case _:
            assert_never(goal)


def trick_name(from_end: int) -> str:
    """The trick that a `WinTrick` goal names, with its article."""
    if from_end == 1:
        return translate("Bets", "the last trick")
    if from_end == 2:
        return translate("Bets", "the last trick but one")
    return translate("Bets", "trick {number} from the end").format(number=from_end)
