"""The nine kinds of question, as values that the user interface words."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from alsos_qt.engine import Card, Meld, Reason, Result, Table, View
from alsos_qt.engine.scoring import SettledBet


class Topic(StrEnum):
    """What a drill asks about. The values are stored with the learner's progress."""

    NAME = "name"
    PLAYABLE = "playable"
    TRICK = "trick"
    COUNT = "count"
    MELDS = "melds"
    CONTEST = "contest"
    EXCHANGE = "exchange"
    FIGURE = "figure"
    SETTLE = "settle"


@dataclass(frozen=True)
class NameTheCard:
    answer: Card
    choices: tuple[Card, ...]


@dataclass(frozen=True)
class PlayableCards:
    """Which cards may be played? `reasons` are why the rest of the hand may not."""

    view: View
    answer: frozenset[Card]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class TrickWinner:
    """Which card took the last trick of `table`?"""

    table: Table
    answer: Card


@dataclass(frozen=True)
class CountPoints:
    table: Table
    cards: tuple[Card, ...]
    last_trick: bool
    answer: int
    choices: tuple[int, ...]


@dataclass(frozen=True)
class FindTheMelds:
    """Which cards of the hand serve in a meld? `void_four` is whether it has four of a rank that
    these rules do not count."""

    view: View
    melds: tuple[Meld, ...]
    void_four: bool
    answer: frozenset[Card]


class Margin(Enum):
    """What sets the best meld apart from the runner-up."""

    KIND = auto()
    TRUMP_FIRST = auto()  # in trumps, where that comes before the top card
    RANK = auto()
    TRUMP = auto()
    TIE = auto()


@dataclass(frozen=True)
class MeldContest:
    """Whose melds count? None is nobody's.

    `entries` are seats with their melds, best first, in speaking order. `margin` parts the two
    `leading` melds.
    """

    table: Table
    entries: tuple[tuple[int, tuple[Meld, ...]], ...]
    split: bool  # sequences and vannaks compete apart
    leading: tuple[Meld, Meld]
    margin: Margin
    answer: int | None


class Swap(Enum):
    NONE = auto()
    INDICATOR = auto()
    BOTH = auto()


@dataclass(frozen=True)
class MayExchange:
    """What is the most that may be swapped? `taken` tells that the indicator made trumps."""

    view: View
    taken: bool
    key: Card | None
    answer: Swap


@dataclass(frozen=True)
class FigureMade:
    """Was the figure made? With `reminder`, the question says what the figure asks for."""

    table: Table
    bet: SettledBet
    reminder: bool
    answer: bool


@dataclass(frozen=True)
class SettleTheDeal:
    """How much does the learner write for this deal?"""

    table: Table
    result: Result
    answer: int
    choices: tuple[int, ...]


Question = (
    NameTheCard
    | PlayableCards
    | TrickWinner
    | CountPoints
    | FindTheMelds
    | MeldContest
    | MayExchange
    | FigureMade
    | SettleTheDeal
)
