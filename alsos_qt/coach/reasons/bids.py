"""Reasons that set a bid against a pass, or against another bid."""

from dataclasses import dataclass

from alsos_qt.engine import Contract, Figure


@dataclass(frozen=True)
class BidChance:
    """How often the advised bid wins the game."""

    contract: Contract
    chance: float


@dataclass(frozen=True)
class PassedBidChance:
    """How often a bid that is not advised would win the game."""

    contract: Contract
    chance: float


@dataclass(frozen=True)
class TwoContracts:
    """How often the advised bid and its rival win the game."""

    contract: Contract
    rival: Contract
    advised: float
    otherwise: float


@dataclass(frozen=True)
class HigherStake:
    """Szanzadu's stake is higher: good if it is `advised` and likely, and else bad."""

    advised: bool


@dataclass(frozen=True)
class BringsFigures:
    """What the seat's own figures to come gain by the advised choice; the chief ones by name."""

    figures: tuple[Figure, ...]
    gain: float


@dataclass(frozen=True)
class StopsFigures:
    """What the others' figures would cost more after the rival choice."""

    cost: float


@dataclass(frozen=True)
class GainsByKontras:
    """What a pass gains over the bid in kontras, given and taken."""

    gain: float


@dataclass(frozen=True)
class PaysBoth:
    """With three players a lost game costs the declarer twice what it costs a defender."""


@dataclass(frozen=True)
class OthersDeclare:
    """After a pass: how often another seat declares, and how often this side then wins."""

    share: float
    chance: float


@dataclass(frozen=True)
class DeclaresLater:
    """After a pass: how often the seat declares this contract, and how often it then wins."""

    contract: Contract
    share: float
    chance: float


@dataclass(frozen=True)
class NobodyDeclares:
    """After a pass: how often the deal is thrown in, or else klopitzky is played."""

    share: float
    thrown_in: bool


BidReason = (
    BidChance
    | PassedBidChance
    | TwoContracts
    | HigherStake
    | BringsFigures
    | StopsFigures
    | GainsByKontras
    | PaysBoth
    | OthersDeclare
    | DeclaresLater
    | NobodyDeclares
)
