"""The titles over the cards of a drill's question."""

from alsos_qt.engine import Meld, Rules

from ..cards import capital, meld_name
from ..message import Message

YOUR_HAND = Message("LearnExhibits", "Your hand")
ON_THE_TABLE = Message("LearnExhibits", "On the table")
SUIT_IN_ORDER = Message("LearnExhibits", "Its suit, from high to low")
INDICATOR = Message("LearnExhibits", "Indicator")
TOP_CARD = Message("LearnExhibits", "Top card")
CAPTURED = Message("LearnExhibits", "The cards in your tricks")
CAPTURED_POINTS = Message("LearnExhibits", "The cards with points in your tricks")


def meld_title(meld: Meld, rules: Rules, owner: str = "") -> str:
    """With its owner's name if there is one, and else with its points."""
    name = meld_name(meld, rules)
    return f"{owner}: {name}" if owner else f"{capital(name)}, {meld.points(rules)}"
