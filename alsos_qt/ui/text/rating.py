"""The rating."""

from PySide6.QtCore import QLocale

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

SUMMARY = Message("Rating", "Your strength: {strength} ± {margin}, from %Ln deals without help.")
SCALE_NOTE = Message(
    "Rating",
    "Strength is in units a deal, counted from the best regular. It comes from what your choices "
    "lost, and the latest deals count most. The truth is usually within the ± margin.",
)
REGULARS = Message("Rating", "The regulars: {strengths}.")
STRENGTH = Message("Rating", "Strength")
STAGE = Message("Rating", "What it costs you")
OVERALL = Message("Rating", "A deal")
EARLIER = Message("Rating", "Earlier deals")
LATER = Message("Rating", "Later deals")
CHANGE = Message("Rating", "Change")


def number(value: float, signed: bool = False) -> str:
    """With two decimals, and a true minus sign."""
    value = round(value, 2)
    sign = "−" if value < 0 else "+" * (signed and value > 0)
    return sign + QLocale().toString(abs(float(value)), "f", 2)


def direction_text(direction: int) -> str:
    return {
        1: translate("Rating", "getting better"),
        0: translate("Rating", "no clear change"),
        -1: translate("Rating", "was better before"),
    }[direction]
