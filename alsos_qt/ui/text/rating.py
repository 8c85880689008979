"""The rating."""

from PySide6.QtCore import QLocale

from alsos_qt.coach.stages import Stage

from .language import translate
from .message import Message

TITLE = Message("Rating", "How well you play")
AS_WELL_AS = Message("Rating", "You play about as well as {name}.")
BELOW_ALL = Message("Rating", "The first to catch up with is {name}.")
WHOM_LIKE = Message("Rating", "Which of the regulars do you play like?")
TO_BEGIN = Message("Rating", "Play %n more deals without help, and you will see.")
BETWEEN = Message("Rating", "Most likely you are somewhere between {weaker} and {stronger}.")
TO_SETTLE = Message("Rating", "%n more deals without help will make it surer.")
NOT_LUCK = Message("Rating", "Only your choices count, not your luck.")
UNDER_WAY = Message("Rating", "Móric is still looking through %n of your deals.")
SWITCHED_OFF = Message("Rating", "New deals are not counted: you have switched that off.")
NO_SOLVER = Message(
    "Rating",
    "New deals cannot be counted: the computer's search could not be loaded. "
    "An installer brings it.",
)
RATE_DEALS = Message("Rating", "Work out how well I play")
RATE_COMMAND = Message("Rating", "Work out how well I pla&y")

_RESTS_ON = Message("Rating", "Your last %Ln deals without help are counted.")
_THROWN_IN = Message("Rating", "That includes %n thrown-in deals, for passing is a choice too.")
NOTHING_LOST = Message("Rating", "Móric has found no fault with your choices.")
TREND_LATER = Message("Rating", "After %n more deals you will see whether that is improving.")
OTHER_IN_UNITS = Message(
    "Rating",
    "In plain units, another part has cost more ({stage}). Here a mistake is weighed against the "
    "stakes, and the latest deals count most.",
)
IN_NUMBERS = Message("Rating", "In numbers")
SUMMARY = Message("Rating", "You are {behind} ± {margin} units a deal behind {name}.")
SCALE_NOTE = Message(
    "Rating",
    "That gap is estimated from your mistakes, and is not their plain sum. The latest deals count "
    "most. The truth is usually within the ± margin.",
)
REGULARS = Message("Rating", "How far the others are behind: {strengths}.")
NEAREST = Message("Rating", "Your level, deal by deal. Nearest to you: {name}")
STAGE = Message("Rating", "Where the gap arises")
OVERALL = Message("Rating", "A deal")
EARLIER = Message("Rating", "Earlier deals")
LATER = Message("Rating", "Later deals")
CHANGE = Message("Rating", "Change")


def number(value: float, signed: bool = False) -> str:
    """With two decimals, and a true minus sign."""
    value = round(value, 2)
    sign = "−" if value < 0 else "+" * (signed and value > 0)
    return sign + QLocale().toString(abs(float(value)), "f", 2)


def counted_text(deals: int, thrown_in: int) -> str:
    """The slate leaves thrown-in deals out, so the difference is told."""
    return f"{_RESTS_ON(deals)} {_THROWN_IN(thrown_in)}" if thrown_in else _RESTS_ON(deals)


def costliest_text(stage: Stage) -> str:
    return {
        Stage.BIDDING: translate("Rating", "You have most to gain in the bidding."),
        Stage.EXCHANGE: translate("Rating", "You have most to gain in the exchange and the melds."),
        Stage.TALK: translate("Rating", "You have most to gain in figures and kontra."),
        Stage.PLAY: translate("Rating", "You have most to gain in the card play."),
    }[stage]


def progress_text(direction: int) -> str:
    return {
        1: translate("Rating", "It is already going better than it did."),
        0: translate("Rating", "It shows no clear change yet."),
        -1: translate("Rating", "It went better before."),
    }[direction]


def direction_text(direction: int) -> str:
    return {
        1: translate("Rating", "getting better"),
        0: translate("Rating", "no clear change"),
        -1: translate("Rating", "was better before"),
    }[direction]
