"""Duplicate rounds."""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QDate, QLocale

from alsos_qt.engine import Deal

from .language import translate
from .matches import contract_text, players_text
from .message import Message
from .people import REGULAR_NAMES, difficulty_name, preset_name
from .processor import old_processor_text

if TYPE_CHECKING:
    from alsos_qt.duplicate.codes import CodeFault, RoundCode
    from alsos_qt.duplicate.ranking import Ranked

_MOST_POINTS = 96

COMMAND = Message("Duplicate", "Round of the da&y")
TITLE = Message("Duplicate", "Duplicate rounds")
ABOUT = Message(
    "Duplicate",
    "Six deals, which all eight regulars also play in your seat, with your cards. "
    "Only your first try counts, so it has no hints and no undo.",
)
TODAY = Message("Duplicate", "Round of the day")
NEW_ROUND = Message("Duplicate", "A new round")
FRIENDS_CODE = Message("Duplicate", "A friend's code")
TABLE = Message("Duplicate", "Rules and players")
OPPONENTS = Message("Duplicate", "Opponents")
AGAINST = Message("Duplicate", "Opponent: {level}")
PLAY = Message("Duplicate", "Play")
RESUME = Message("Duplicate", "Continue")
DEAL_NEW = Message("Duplicate", "Deal the cards")
PASTE = Message("Duplicate", "Paste")
YOUR_ROUNDS = Message("Duplicate", "Your rounds")
DEALS_DONE = Message("Duplicate", "{played} of {deals} deals played")
FINISHED = Message("Duplicate", "Finished")
AS_PRACTICE = Message("Duplicate", "{what} (practice)")

ROUND_DEAL = Message("Duplicate", "Round: deal {number} of {deals}")
PRACTICE_DEAL = Message("Duplicate", "Practice: deal {number} of {deals}")
COMPARE = Message("Duplicate", "How did the regulars do?")
FIRST_TRY = Message("Duplicate", "Only the first try counts, so there are no hints and no undo.")
NOW_PRACTICE = Message(
    "Duplicate", "This deal counts as played with help, so the round goes on as practice."
)

DEAL = Message("Duplicate", "Deal {number}")
RANKING = Message("Duplicate", "Ranking")
UNITS = Message("Duplicate", "Units")
POINTS = Message("Duplicate", "Placing points")
SO_FAR = Message("Duplicate", "Total")
BETS_KEY = Message("Duplicate", "Bets: + won by this player, − won by the other side")
TOMORROW = Message("Duplicate", "A new round comes tomorrow.")
PLACE = Message("Duplicate", "Place")
WATCH = Message("Duplicate", "Replay ›")
SCORING = Message(
    "Duplicate", "2 placing points for everyone you outscore, 1 for everyone you equal."
)
CODE_IS = Message("Duplicate", "A friend gets the same cards with the code {code}")
REVIEW = Message("Duplicate", "Review")
PRACTISE = Message("Duplicate", "Again, as practice")
TO_RANKING = Message("Duplicate", "See the ranking")
COPY_RESULT = Message("Duplicate", "Copy the result")
RESULT_COPIED = Message(
    "Duplicate", "The result and the code are copied. Paste them into a message."
)
STILL_PLAYING = Message("Duplicate", "The regulars are still playing")
NO_NEED_TO_WAIT = Message("Duplicate", "Their scores will be here in a moment.")
NO_FIELD = Message("Duplicate", "The regulars could not play this deal")

_POINTS = Message("Duplicate", "%n placing points")
_OUT_OF = Message("Duplicate", "%n placing points of a possible {most}")
_BETTER = Message("Duplicate", "you did better than %n of the regulars.")
_EQUAL = Message("Duplicate", "you scored the same as %n of the regulars.")


def code_fault(fault: "CodeFault") -> str:
    length = translate("Duplicate", "A code has twelve digits.")
    return {
        "NO_CODE": length,
        "WRONG_LENGTH": length,
        "MISTYPED": translate("Duplicate", "A digit is wrong. Please check the code."),
        "OLDER": translate("Duplicate", "This round needs an older release of Alsós."),
        "NEWER": translate("Duplicate", "This round needs a newer release of Alsós."),
    }[fault.name]


def no_solver() -> str:
    refusal = translate(
        "Duplicate",
        "Sorry, rounds cannot be played here. The computer's search could not be loaded, "
        "so the regulars would not play as they do for everybody else.",
    )
    remedy = old_processor_text() or translate("Duplicate", "An installer brings what is missing.")
    return f"{refusal} {remedy}"


def long_date(day: date) -> str:
    #: How a date is written in full, in the letters of QDate.toString.
    pattern = translate("Duplicate", "d MMMM yyyy")
    return QLocale().toString(QDate(day.year, day.month, day.day), pattern)


def round_title(code: "RoundCode") -> str:
    if code.day:
        return translate("Duplicate", "Round of {date}").format(date=long_date(code.day))
    return translate("Duplicate", "Round {code}").format(code=code)


def table_text(preset: str, players: int) -> str:
    return f"{preset_name(preset)}, {players_text(players)}"


def terms(code: "RoundCode") -> str:
    return f"{table_text(code.preset, code.players)}, {difficulty_name(code.opponent)}"


def house_player(name: str, level: str) -> str:
    pattern = translate(
        "Duplicate",
        "{name} plays for the house, against you and each of the regulars, "
        "and is as strong as {regular}.",
    )
    return pattern.format(name=name, regular=REGULAR_NAMES[level])


def preview(code: "RoundCode", standing: str) -> str:
    """What a code holds. `standing` is empty until the round is begun."""
    lines = (
        *([round_title(code)] if code.daily else []),
        table_text(code.preset, code.players),
        AGAINST(level=difficulty_name(code.opponent)),
        standing or translate("Duplicate", "Not played yet. Your first try counts."),
    )
    return "\n".join(lines)


def ordinal(rank: int) -> str:
    """Of the nine places."""
    first = {
        1: translate("Duplicate", "1st"),
        2: translate("Duplicate", "2nd"),
        3: translate("Duplicate", "3rd"),
    }
    return first.get(rank) or translate("Duplicate", "{number}th").format(number=rank)


def part_taken(deal: Deal, seat: int) -> str:
    assert deal.result
    contract = contract_text(deal.result.contract, deal.result.folded)
    if deal.result.declarer is None:
        return contract
    if deal.result.declarer == seat:
        return translate("Duplicate", "{contract}, as declarer").format(contract=contract)
    return translate("Duplicate", "{contract}, as defender").format(contract=contract)


def verdict(own: int, others: Sequence[int]) -> str:
    """It follows a colon."""
    if set(others) == {own}:
        return translate("Duplicate", "everybody scored the same.")
    if own > max(others):
        return translate("Duplicate", "you did better than all the regulars!")
    if own == max(others):
        return translate("Duplicate", "nobody did better than you.")
    if beaten := sum(own > other for other in others):
        return _BETTER(beaten)
    if own in others:
        return _EQUAL(others.count(own))
    return translate("Duplicate", "the regulars made more of these cards.")


def final_place(rank: int, sharing: bool) -> str:
    if sharing:
        return translate("Duplicate", "You share {rank} place").format(rank=ordinal(rank))
    if rank == 1:
        return translate("Duplicate", "You won the round!")
    return translate("Duplicate", "You came {rank}").format(rank=ordinal(rank))


def final_points(points: int) -> str:
    return _OUT_OF(points, most=_MOST_POINTS)


def place_so_far(rank: int, sharing: bool) -> str:
    if sharing:
        return translate("Duplicate", "So far you share {rank} place.").format(rank=ordinal(rank))
    return translate("Duplicate", "So far you are {rank}.").format(rank=ordinal(rank))


def place_and_points(own: "Ranked", sharing: bool) -> str:
    if sharing:
        pattern = translate("Duplicate", "Shared {rank} of nine, {points}")
    else:
        pattern = translate("Duplicate", "{rank} of nine, {points}")
    return pattern.format(rank=ordinal(own.rank), points=_POINTS(own.total))


def result_text(code: "RoundCode", own: "Ranked", sharing: bool, counted: bool) -> str:
    """For a friend who has yet to play, so it tells nothing of the cards."""
    result = place_and_points(own, sharing)
    by_deal = translate("Duplicate", "Placing points by deal, out of 16 each: {points}")
    way_in = translate("Duplicate", "Play the same cards in Alsós: {page} › {slip} › {code}")
    lines = (
        f"Alsós – {round_title(code) if code.daily else terms(code)}",
        result if counted else AS_PRACTICE(what=result),
        by_deal.format(points=" + ".join(map(str, own.points))),
        way_in.format(page=TODAY(), slip=FRIENDS_CODE(), code=code),
    )
    return "\n".join(lines)
