"""Reasons that compare two cards' playouts: how often a thing happens in each."""

from dataclasses import dataclass

from alsos_qt.engine import Card


@dataclass(frozen=True)
class TwoLines:
    card: Card
    rival: Card
    advised: float
    otherwise: float


@dataclass(frozen=True)
class WinsTrick(TwoLines):
    """This seat's side takes the present trick; after the card for `sure`, by the rules."""

    sure: bool
    falls_to: str | None  # otherwise, as in `Saves`


@dataclass(frozen=True)
class PartnerWins(TwoLines):
    """The partner takes the present trick."""


@dataclass(frozen=True)
class PartnerUnsafe(TwoLines):
    """The partner is ahead, but the declarer takes the trick all the same."""

    falls_to: str | None


@dataclass(frozen=True)
class ForcesTrump(TwoLines):
    """The other side has to trump the present trick. The rival may be a `trump` itself."""

    trump: bool


@dataclass(frozen=True)
class Trumped(TwoLines):
    """The other side trumps the present trick, more often after the rival."""


@dataclass(frozen=True)
class Saves(TwoLines):
    """A card of the hand ends in its own side's tricks.

    Otherwise it mostly `falls_to` this card, or to a trump if that is `RUFF`.
    """

    saved: Card
    falls_to: str | None


@dataclass(frozen=True)
class Catches(TwoLines):
    """An unseen card ends in this side's tricks, mostly `by` this card of the hand."""

    caught: Card
    by: Card | None


@dataclass(frozen=True)
class WinsLater(TwoLines):
    """The rival takes a later trick."""


@dataclass(frozen=True)
class StuckWith(TwoLines):
    """Where tricks are shunned, this card of the hand takes one."""

    stuck: Card


@dataclass(frozen=True)
class LastTrick(TwoLines):
    """This seat's side takes the last trick, mostly `by` this card of the hand."""

    by: Card | None


@dataclass(frozen=True)
class Ruffs(TwoLines):
    """How many times this seat has to trump if `own`, and else the other side.

    The difference is mostly in `suit`.
    """

    own: bool
    suit: str


@dataclass(frozen=True)
class MorePoints(TwoLines):
    """The card points that this seat's side has yet to take."""


FortuneReason = (
    WinsTrick
    | PartnerWins
    | PartnerUnsafe
    | ForcesTrump
    | Trumped
    | Saves
    | Catches
    | WinsLater
    | StuckWith
    | LastTrick
    | Ruffs
    | MorePoints
)
