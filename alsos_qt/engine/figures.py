"""Every figure, as one row of data. docs/architecture.md tells how to add one."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, Self, assert_never

from .cards import Card
from .goals import AllTricks, Capture, Goal, NamedCards, NoTrick, ReachPoints, WinGame, WinTrick
from .reasons import Reason


class Rounds(NamedTuple):
    """When a figure may be announced: before the pick-up, and with how many players after it."""

    early: bool
    late: tuple[int, ...]


EARLY = Rounds(early=True, late=())
LATE = Rounds(early=False, late=(2, 3))
EITHER = Rounds(early=True, late=(2, 3))
LATE_ONLY_WITH_THREE = Rounds(early=True, late=(3,))
UNANNOUNCED = Rounds(early=False, late=())


class Terms(NamedTuple):
    """A figure in one rule set."""

    stake: int
    rounds: Rounds
    goal: Goal | None = None  # where this rule set departs from the row's


class Hold(NamedTuple):
    """Cards that the announcer must have in hand, and which the others then know of.

    `kept` cards may not be swapped away, and are played only when no other card is legal.
    """

    cards: NamedCards
    kept: bool = False
    if_missing: Reason = Reason.NEEDS_CARDS
    if_given_up: Reason = Reason.CARD_KEPT_FOR_FIGURE


class Reading(NamedTuple):
    """The goal that a figure has instead while the option `switch` is on."""

    switch: str
    goal: Goal


@dataclass(frozen=True)
class Row:
    """All that the rules say of a figure. A rule set that gives it no terms does not have it.

    Figures with a `rung` form a ladder: a player announces one a round, each higher than the last.
    An `extra` figure is off until an option gives it a stake; that of its terms is the usual one.
    """

    goal: Goal
    house: Terms | None = None
    classic: Terms | None = None
    hold: Hold | None = None
    rung: int = 0
    reading: Reading | None = None
    extra: bool = False

    def __post_init__(self) -> None:
        match self.goal, self.hold:
            case WinTrick(card, from_end), Hold(cards, kept=True) if from_end > 1:
                if card.names in cards.names.split():
                    raise ValueError("a kept card is not free to win any trick but the last")


class Figure(StrEnum):
    """What a bet is on, by its name in the notation. `Rules.goal` applies the options to a row."""

    row: Row

    def __new__(cls, name: str, *row: Row) -> Self:  # starred, for `Figure(name)` looks one up
        figure = str.__new__(cls, name)
        figure._value_, figure.row = name, row[0]
        return figure

    # fmt: off
    GAME = "game", Row(WinGame(), Terms(1, UNANNOUNCED), Terms(1, UNANNOUNCED))
    TULETROA = "tuletroa", Row(
        Capture(NamedCards("*U *9 *7")), Terms(2, LATE), Terms(1, EITHER),
        reading=Reading("tuletroa_ace", Capture(NamedCards("*A *9 *7"))),
    )
    CSALAD = "csalad", Row(Capture(NamedCards("*A *K *O")), Terms(2, LATE), Terms(1, EITHER))
    ABSZOLUT = "abszolut", Row(
        ReachPoints(82, szanzadu=60),
        Terms(2, EARLY), Terms(1, LATE_ONLY_WITH_THREE, ReachPoints(82, szanzadu=66)),
        rung=1,
    )
    SZAZAS = "szazas", Row(ReachPoints(100, szanzadu=80), Terms(4, EARLY), Terms(2, EITHER), rung=2)
    SZAZTIZENEGY = "szaztizenegy", Row(
        ReachPoints(111, szanzadu=91), Terms(6, EARLY), Terms(3, EITHER), rung=3, extra=True
    )
    SZAZHUSZ = "szazhusz", Row(
        ReachPoints(120, szanzadu=100), Terms(8, EARLY), Terms(4, EITHER), rung=4, extra=True
    )
    NEGYVENNEGYES = "negyvennegyes", Row(
        Capture(NamedCards("ZA TA PA MA")), Terms(4, LATE), Terms(1, EITHER)
    )
    KETSZAZAS = "ketszazas", Row(
        ReachPoints(200, szanzadu=180, with_melds=True), Terms(4, LATE), Terms(1, EITHER)
    )
    ULTIMO = "ultimo", Row(
        WinTrick(NamedCards("*7")), Terms(5, LATE), Terms(2, EITHER),
        Hold(NamedCards("*7"), True, Reason.NEEDS_TRUMP_SEVEN, Reason.SEVEN_KEPT_FOR_ULTIMO),
    )
    UHU = "uhu", Row(
        WinTrick(NamedCards("TA/PA"), from_end=2), Terms(5, LATE), Terms(2, EITHER),
        Hold(NamedCards("TA/PA")), extra=True,
    )
    OSSZESADU = "osszesadu", Row(
        Capture(NamedCards("*U *9 *A *X *K *O")), Terms(6, LATE), Terms(2, EITHER)
    )
    VOLAT = "volat", Row(AllTricks(), Terms(10, LATE), Terms(5, LATE))
    BETLI = "betli", Row(NoTrick(), Terms(10, LATE), Terms(5, UNANNOUNCED))
    KASSZA = "kassza", Row(
        WinGame(), None, Terms(1, EITHER), Hold(NamedCards("*K *O"), if_missing=Reason.NEEDS_BELA)
    )
    # fmt: on

    def held_cards(self, trump: str | None) -> tuple[Card, ...]:
        """The cards that its announcer must have in hand."""
        return self.row.hold.cards.under(trump) if self.row.hold else ()

    @property
    def needs_trumps(self) -> bool:
        named = (named_cards(self.row.goal), self.row.hold.cards if self.row.hold else None)
        return any(cards.need_trumps for cards in named if cards)


# Those that are a bet beside the game. Betli is announced like them, but takes the game's place.
SIDE_FIGURES = tuple(figure for figure in Figure if figure not in (Figure.GAME, Figure.BETLI))


def named_cards(goal: Goal) -> NamedCards | None:
    match goal:
        case Capture(cards) | WinTrick(cards):
            return cards
        case WinGame() | ReachPoints() | AllTricks() | NoTrick():
            return None
        case _:
            assert_never(goal)
