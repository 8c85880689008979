"""The two rule sets as data. Records name them, so their values never change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from .cards import PLAIN_ORDER, SEQUENCE_ORDER
from .figures import Figure, Row, Terms
from .frozen import FrozenDict
from .goals import Goal, ReachPoints

MELD_POINTS = FrozenDict({"bela": 20, "terc": 20, "kvart": 50, "vannak": 80, "kvint": 100})
_SWITCHES_OF_BOTH = {
    "tuletroa_ace": False,
    "trump_meld_wins": False,
    "low_vannak": True,
    "defenders_pool": False,
    "betli_overtake": False,
}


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
    plain_options: Mapping[str, int]  # those that are no stake and no points, with their defaults
    contract_stakes: Mapping[str, int]  # of the contracts that are no figure
    figures: Mapping[Figure, Terms]
    talk_step: int  # 1 in seat order, -1 against it
    rebids: bool  # an overcalled player may bid again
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

    @cached_property
    def options(self) -> Mapping[str, int]:
        """Every option that it has, with its default."""
        stakes = {Figure.GAME.value: 0, "szanzadu": 0}  # these two are listed first
        stakes |= {
            figure.value: 0 if figure.row.extra else terms.stake
            for figure, terms in self.figures.items()
        }
        stakes |= self.contract_stakes
        options = {**self.plain_options, **{f"stake_{name}": stakes[name] for name in stakes}}
        for figure in self.figures:
            if isinstance(goal := self.goal(figure), ReachPoints):
                options[f"points_{figure}"] = goal.points
                options[f"points_{figure}_szanzadu"] = goal.szanzadu
        return FrozenDict(options | {f"points_{meld}": each for meld, each in MELD_POINTS.items()})

    def usual_stake(self, figure: Figure) -> int:
        """What one of its figures is played for when it is switched on."""
        return self.figures[figure].stake or 1

    def goal(self, figure: Figure) -> Goal:
        terms = self.figures.get(figure)
        return (terms and terms.goal) or figure.row.goal

    def __repr__(self) -> str:
        return f"<Preset {self.name}>"


def _figures(terms: Callable[[Row], Terms | None]) -> Mapping[Figure, Terms]:
    return FrozenDict({figure: own for figure in Figure if (own := terms(figure.row))})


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
    plain_options=FrozenDict(
        {
            "plain_swap": False,
            "bela_always_counts": False,
            "kontra_limit": 2,
            "declarer_first": False,
            "bela_doubles_all": False,
            "betli_bid": False,
            **_SWITCHES_OF_BOTH,
        }
    ),
    contract_stakes=FrozenDict({"szanzadu": 2}),
    figures=_figures(lambda row: row.house),
    talk_step=-1,
    rebids=True,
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
    plain_options=FrozenDict({"plain_swap": True, "kontra_limit": 4, **_SWITCHES_OF_BOTH}),
    contract_stakes=FrozenDict({"szanzadu": 2, "klopitzky": 3}),
    figures=_figures(lambda row: row.classic),
    talk_step=1,
    rebids=False,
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
