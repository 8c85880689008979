"""The nine kinds of question, as values that the user interface words."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from alsos_qt.engine import Card, Meld, Reason, Result, Table, View
from alsos_qt.engine.scoring import SettledBet


class Topic(StrEnum):
    """The values are stored with the learner's progress."""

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
    """`reasons` are why the rest of the hand may not be played."""

    view: View
    answer: frozenset[Card]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class TrickWinner:
    """The question is about the last trick of `table`."""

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
    """The answer is every card that serves in a meld."""

    view: View
    melds: tuple[Meld, ...]
    answer: frozenset[Card]


class Margin(Enum):
    """What sets the best meld apart from the runner-up."""

    POINTS = auto()
    SIZE = auto()
    RANK = auto()
    TRUMP = auto()
    TIE = auto()


@dataclass(frozen=True)
class MeldContest:
    """`entries` are seats with their melds, best first, in speaking order. None: nobody's."""

    table: Table
    entries: tuple[tuple[int, tuple[Meld, ...]], ...]
    split: bool  # sequences and vannaks compete apart
    margin: Margin
    answer: int | None


class Swap(Enum):
    NONE = auto()
    INDICATOR = auto()
    BOTH = auto()


@dataclass(frozen=True)
class MayExchange:
    """`taken` tells that the indicator made trumps. The answer is the most that is allowed."""

    view: View
    taken: bool
    key: Card | None
    answer: Swap


@dataclass(frozen=True)
class FigureMade:
    """With `reminder`, the question says what the figure asks for."""

    table: Table
    bet: SettledBet
    reminder: bool
    answer: bool


@dataclass(frozen=True)
class SettleTheDeal:
    """The answer is what seat 0 writes."""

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
