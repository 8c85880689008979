"""The two rule sets as data. Records name them, so their values never change."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from .bets import Figure
from .cards import PLAIN_ORDER, SEQUENCE_ORDER
from .frozen import FrozenDict


class Phase(Enum):
    TAKING = auto()  # round 1 of the bidding
    BIDDING = auto()  # round 2
    THROW_IN = auto()
    BETLI_BIDDING = auto()
    EARLY_FIGURE = auto()  # one word each
    EARLY_TALK = auto()  # a full round
    PICK_UP = auto()
    EXCHANGE = auto()
    DISCARD = auto()
    MELDS = auto()
    LATE_TALK = auto()
    FIRST_TRICK = auto()
    KONTRA_TALK = auto()
    SHOW_MELDS = auto()
    GYERUNK = auto()
    PLAY = auto()
    OVER = auto()


@dataclass(frozen=True, eq=False)
class Preset:
    """All that sets one rule set apart from the other."""

    name: str
    phases: tuple[Phase, ...]
    options: Mapping[str, int]  # every option that it has, with its default
    talk_step: int  # 1 in seat order, -1 against it
    rebids: bool  # an overcalled player may bid again
    early_figures: frozenset[Figure]
    late_figures: Mapping[int, frozenset[Figure]]  # by the number of players
    early_factor: int
    early_kontra_factor: int
    key_ranks: str
    long_exchange: bool
    silent_bela: bool  # counts without a word, and doubles nothing
    betli_order: str
    declarer_leads_betli: bool
    szanzadu_led_before_declarer: bool
    match_target: int
    match_bonus: int

    def __repr__(self) -> str:
        return f"<Preset {self.name}>"


def _stakes(**stakes: int) -> dict[str, int]:
    return {f"stake_{name}": stake for name, stake in {"game": 1, "szanzadu": 2, **stakes}.items()}


def _thresholds(abszolut_szanzadu: int) -> dict[str, int]:
    return {
        "points_abszolut": 82,
        "points_abszolut_szanzadu": abszolut_szanzadu,
        "points_szazas": 100,
        "points_szazas_szanzadu": 80,
        "points_ketszazas": 200,
        "points_ketszazas_szanzadu": 180,
    }


_HOUSE_EARLY = frozenset({Figure.ABSZOLUT, Figure.SZAZAS})
_HOUSE_LATE = frozenset(Figure) - _HOUSE_EARLY - {Figure.GAME, Figure.KASSZA}

HOUSE = Preset(
    name="house",
    phases=(
        Phase.TAKING,
        Phase.BIDDING,
        Phase.THROW_IN,
        Phase.EARLY_FIGURE,
        Phase.PICK_UP,
        Phase.EXCHANGE,
        Phase.DISCARD,
        Phase.MELDS,
        Phase.LATE_TALK,
        Phase.PLAY,
    ),
    options=FrozenDict(
        {
            "plain_swap": False,
            "bela_always_counts": False,
            "kontra_limit": 2,
            **_stakes(tuletroa=2, csalad=2, abszolut=2, szazas=4, negyvennegyes=4, ketszazas=4),
            **_stakes(ultimo=5, osszesadu=6, volat=10, betli=10),
            **_thresholds(abszolut_szanzadu=60),
        }
    ),
    talk_step=-1,
    rebids=True,
    early_figures=_HOUSE_EARLY,
    late_figures=FrozenDict({2: _HOUSE_LATE, 3: _HOUSE_LATE}),
    early_factor=1,
    early_kontra_factor=2,
    key_ranks="789",
    long_exchange=False,
    silent_bela=False,
    betli_order=SEQUENCE_ORDER,
    declarer_leads_betli=True,
    szanzadu_led_before_declarer=False,
    match_target=40,
    match_bonus=10,
)

_CLASSIC_FIGURES = frozenset(Figure) - {Figure.GAME, Figure.BETLI}

CLASSIC = Preset(
    name="classic",
    phases=(
        Phase.TAKING,
        Phase.BIDDING,
        Phase.BETLI_BIDDING,
        Phase.EARLY_TALK,
        Phase.PICK_UP,
        Phase.EXCHANGE,
        Phase.DISCARD,
        Phase.FIRST_TRICK,
        Phase.KONTRA_TALK,
        Phase.SHOW_MELDS,
        Phase.GYERUNK,
        Phase.PLAY,
    ),
    options=FrozenDict(
        {
            "plain_swap": True,
            "kontra_limit": 4,
            **_stakes(tuletroa=1, csalad=1, abszolut=1, szazas=2, negyvennegyes=1, ketszazas=1),
            **_stakes(ultimo=2, osszesadu=2, volat=5, betli=5, kassza=1, klopitzky=3),
            **_thresholds(abszolut_szanzadu=66),
        }
    ),
    talk_step=1,
    rebids=False,
    early_figures=_CLASSIC_FIGURES - {Figure.VOLAT},
    late_figures=FrozenDict({2: _CLASSIC_FIGURES - {Figure.ABSZOLUT}, 3: _CLASSIC_FIGURES}),
    early_factor=2,
    early_kontra_factor=4,
    key_ranks="78",
    long_exchange=True,
    silent_bela=True,
    betli_order=PLAIN_ORDER,
    declarer_leads_betli=False,
    szanzadu_led_before_declarer=True,
    match_target=20,
    match_bonus=2,
)

PRESETS = {preset.name: preset for preset in (HOUSE, CLASSIC)}
