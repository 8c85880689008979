"""What a worded question is made of."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from alsos_qt.engine import Card, Meld, Table, View
from alsos_qt.engine.cards import points

from ..play.models.cards import sorted_hand
from ..text.cards import capital, meld_name, trumps_text
from ..text.language import translate
from ..text.people import seat_names


class Use(Enum):
    LOOK = auto()
    GUESS = auto()  # its name is not given away
    CLICK = auto()
    TICK = auto()


@dataclass(frozen=True)
class Exhibit:
    """`later` are the captions, and `lit` the cards, that explain the answer."""

    title: str
    cards: Sequence[Card]
    use: Use = Use.LOOK
    captions: Mapping[Card, str] | None = None
    later: Mapping[Card, str] | None = None
    lit: Sequence[Card] = ()


@dataclass(frozen=True)
class Wording:
    """`rows` are shown with the question and `proof` with the explanation."""

    question: str
    rows: Sequence[Sequence[Exhibit]]
    explanation: str
    choices: Mapping[object, str] = field(default_factory=dict)
    proof: Sequence[Exhibit] = ()
    facts: str = ""


def names_at(table: Table) -> tuple[str, ...]:
    return seat_names([""] * table.players, you=0)


def asked(table: Table, *sentences: str) -> str:
    *given, question = filter(None, sentences)
    return " ".join([f"{trumps_text(table)}.", *given, f"**{question}**"])


def hand_of(view: View, use: Use = Use.LOOK, lit: Sequence[Card] = ()) -> Exhibit:
    cards = sorted_hand(view.hand, view, "sequence" if not view.table.trick else "strength")
    return Exhibit(translate("Drill", "Your hand"), cards, use, lit=lit)


def played_by(table: Table, leader: int, cards: Sequence[Card]) -> dict[Card, str]:
    return {card: names_at(table)[table.after(leader, place)] for place, card in enumerate(cards)}


def worth_of(cards: Iterable[Card], table: Table) -> dict[Card, str]:
    return {card: str(points(card, table.trump)) for card in cards}


def numbers(choices: Iterable[int]) -> dict[object, str]:
    return {number: str(number) for number in choices}


def meld_cards(meld: Meld, table: Table, owner: str = "") -> Exhibit:
    title = f"{owner}: {meld_name(meld)}" if owner else f"{capital(meld_name(meld))}, {meld.points}"
    return Exhibit(title, meld.cards(table.trump))
