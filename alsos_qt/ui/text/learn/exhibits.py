"""The titles over the cards of a drill's question."""

from alsos_qt.engine import Meld, Rules

from ..cards import capital, meld_name, points_text
from ..message import Message, Personal

YOUR_HAND = Message("LearnExhibits", "Your hand")
ON_THE_TABLE = Message("LearnExhibits", "On the table")
SUIT_IN_ORDER = Message("LearnExhibits", "Its suit, from high to low")
INDICATOR = Message("LearnExhibits", "Indicator")
TOP_CARD = Message("LearnExhibits", "Top card")
CAPTURED = Message("LearnExhibits", "The cards in your tricks")
CAPTURED_POINTS = Message("LearnExhibits", "The cards with points in your tricks")
_HELD = Personal(
    Message("LearnExhibits", "You hold {meld}"), Message("LearnExhibits", "{name} holds {meld}")
)


def meld_title(meld: Meld, rules: Rules, owner: str = "", yours: bool = False) -> str:
    """With its owner's name if there is one, and else with its points."""
    name = meld_name(meld, rules)
    if owner:
        return _HELD(yours, name=owner, meld=name)
    return f"{capital(name)}, {points_text(meld.points(rules))}"
