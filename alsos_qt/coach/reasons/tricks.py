"""Reasons that set a `card` against its `rival` in the present trick, where tricks are wanted."""

from dataclasses import dataclass

from alsos_qt.engine import Card


@dataclass(frozen=True)
class TwoCards:
    card: Card
    rival: Card


@dataclass(frozen=True)
class TakesTrick(TwoCards):
    """It is sure to take the trick, in which so many points lie; the rival leaves it to them."""

    points: int


@dataclass(frozen=True)
class Contends(TwoCards):
    """It beats the cards before it, and the rival does not."""


@dataclass(frozen=True)
class TakesOver(TwoCards):
    """It beats the partner's card; `last` if nobody plays after it."""

    last: bool


@dataclass(frozen=True)
class Ducks(TwoCards):
    """It lets a trick go, with so many points in all, that the rival would contend for."""

    points: int


@dataclass(frozen=True)
class LeavesToPartner(TwoCards):
    """The rival would beat the partner's card."""


@dataclass(frozen=True)
class BanksPoints(TwoCards):
    """Both beat the cards before them, and it is worth more."""

    points: int


@dataclass(frozen=True)
class WinsCheaply(TwoCards):
    """Both beat the cards before them, and it is the lower."""


@dataclass(frozen=True)
class Feeds(TwoCards):
    """Neither takes the trick, which is the partner's: `surely`, or probably."""

    points: int
    rival_points: int
    surely: bool


@dataclass(frozen=True)
class GivesLess(TwoCards):
    """Neither takes the trick, and it is worth less."""

    points: int
    rival_points: int


@dataclass(frozen=True)
class KeepsRival(TwoCards):
    """Neither takes the trick, and the rival is not worth more points."""


@dataclass(frozen=True)
class Guards(TwoCards):
    """The rival stands under a costly card of the hand, which a higher one is out to catch."""

    guarded: Card


@dataclass(frozen=True)
class DrawsTrumps(TwoCards):
    """It is a trump lead, and the rival is plain."""

    held: int
    most_against: int


@dataclass(frozen=True)
class SavesTrump(TwoCards):
    """It is a plain lead, and the rival is a trump."""

    held: int
    most_against: int


@dataclass(frozen=True)
class DrivesOut(TwoCards):
    """It is a low lead in the suit of the rival, which these cards can beat."""

    higher: tuple[Card, ...]


@dataclass(frozen=True)
class CostsMore(TwoCards):
    """Of its suit only these beat it, and lower ones may beat the rival."""

    higher: tuple[Card, ...]


@dataclass(frozen=True)
class Beatable(TwoCards):
    """The rival is a trump lead that these can beat."""

    higher: tuple[Card, ...]


@dataclass(frozen=True)
class LongSuit(TwoCards):
    """The hand has more of its plain suit than an opponent can, which is not so of the rival's."""

    held: int
    most_against: int


@dataclass(frozen=True)
class SaferSuit(TwoCards):
    """Against the other side, the hand is longer in its plain suit than in the rival's."""

    held: int
    most_against: int
    rival_held: int
    rival_against: int


@dataclass(frozen=True)
class Exits(TwoCards):
    """It is a trump lead from a short holding, and the rival is plain."""


@dataclass(frozen=True)
class Voids(TwoCards):
    """Without it the hand can trump its suit; without the rival it could trump none more."""


@dataclass(frozen=True)
class Shortens(TwoCards):
    """The rival is from a shorter plain suit, of which it would leave so many."""

    left: int


@dataclass(frozen=True)
class RisksLess(TwoCards):
    """It is the cheaper lead."""

    points: int
    rival_points: int


@dataclass(frozen=True)
class Waits(TwoCards):
    """The rival is a high card that waits for its suit to be led by another."""


@dataclass(frozen=True)
class KeepsWinner(TwoCards):
    """It probably loses the lead, while the rival is sure to win."""


@dataclass(frozen=True)
class OpensSuit(TwoCards):
    """The rival's suit is better led by another."""


@dataclass(frozen=True)
class HighestLeft(TwoCards):
    """The other side has nothing above it in its suit, but may have these above the rival."""

    higher: tuple[Card, ...]


@dataclass(frozen=True)
class TenIsFree:
    """A ten need no longer wait for its ace, which fell in this trick; 0 if it is out of play."""

    ten: Card
    trick: int


@dataclass(frozen=True)
class TenCannotWait:
    """A ten is led although its ace is unseen, because waiting does not save it."""

    ten: Card


TrickReason = (
    TakesTrick
    | Contends
    | TakesOver
    | Ducks
    | LeavesToPartner
    | BanksPoints
    | WinsCheaply
    | Feeds
    | GivesLess
    | KeepsRival
    | Guards
    | DrawsTrumps
    | SavesTrump
    | DrivesOut
    | CostsMore
    | Beatable
    | LongSuit
    | SaferSuit
    | Exits
    | Voids
    | Shortens
    | RisksLess
    | Waits
    | KeepsWinner
    | OpensSuit
    | HighestLeft
    | TenIsFree
    | TenCannotWait
)
