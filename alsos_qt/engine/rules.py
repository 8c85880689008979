"""A rule set with its options, for a number of players."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from .figures import SIDE_FIGURES, Figure
from .frozen import FrozenDict
from .goals import Goal, ReachPoints
from .presets import MELD_POINTS, PRESETS, Phase, Preset

SWITCHES = frozenset(
    option
    for preset in PRESETS.values()
    for option, default in preset.plain_options.items()
    if isinstance(default, bool)
)


class BadRules(ValueError):
    """`option` ("preset" and "players" included) does not exist or cannot have `value`."""

    def __init__(self, option: str, value: object) -> None:
        super().__init__(option, value)
        self.option = option
        self.value = value

    def __str__(self) -> str:
        return f"these rules cannot have {self.option}={self.value!r}"


def option_range(option: str) -> range:
    if option in SWITCHES:
        return range(2)
    if option == "kontra_limit":
        return range(6)
    kind, _, name = option.partition("_")
    if kind == "stake":
        can_be_off = name in (*SIDE_FIGURES, Figure.BETLI)
        return range(0 if can_be_off else 1, 101)
    return range(0 if name in MELD_POINTS else 1, 1001)


@dataclass(frozen=True)
class Rules:
    """The rules in force.

    Made by `Rules.preset`. `changes` holds the options that differ from the preset.

    >>> Rules.preset("house", players=3, stake_ultimo=4).stake("ultimo")
    4
    """

    name: str
    players: int
    changes: tuple[tuple[str, int], ...] = ()

    @classmethod
    def preset(cls, name: str = "house", players: int = 2, **options: int) -> "Rules":
        if not isinstance(name, str) or name not in PRESETS:
            raise BadRules("preset", name)
        if type(players) is not int or players not in (2, 3):
            raise BadRules("players", players)
        defaults = PRESETS[name].options
        for option, value in options.items():
            if option == "bela_always_counts" and PRESETS[name].silent_bela and value is True:
                continue
            if option not in defaults or type(value) is not type(defaults[option]):
                raise BadRules(option, value)
            if value not in option_range(option):
                raise BadRules(option, value)
        changed = [item for item in options.items() if item[1] != defaults.get(item[0], item[1])]
        return cls(name, players, tuple(sorted(changed)))

    def __reduce__(self) -> tuple[type["Rules"], tuple[object, ...]]:
        return Rules, (self.name, self.players, self.changes)

    @cached_property
    def base(self) -> Preset:
        return PRESETS[self.name]

    @cached_property
    def options(self) -> Mapping[str, int]:
        """Every option of this rule set, with its value."""
        return FrozenDict({**self.base.options, **dict(self.changes)})

    @property
    def plain_swap(self) -> bool:
        return bool(self.options["plain_swap"])

    @property
    def bela_always_counts(self) -> bool:
        return self.base.silent_bela or bool(self.options["bela_always_counts"])

    @property
    def kontra_limit(self) -> int:
        return self.options["kontra_limit"]

    @cached_property
    def declarer_first(self) -> bool:
        return bool(self.options.get("declarer_first"))

    @cached_property
    def trump_meld_wins(self) -> bool:
        return bool(self.options.get("trump_meld_wins"))

    @cached_property
    def bela_doubles_all(self) -> bool:
        return bool(self.options.get("bela_doubles_all"))

    @cached_property
    def low_vannak(self) -> bool:
        return bool(self.options.get("low_vannak"))

    @cached_property
    def defenders_pool(self) -> bool:
        return bool(self.options.get("defenders_pool"))

    @cached_property
    def betli_overtake(self) -> bool:
        return bool(self.options.get("betli_overtake"))

    @cached_property
    def phases(self) -> tuple[Phase, ...]:
        """The preset's, with those that an option adds."""
        phases = list(self.base.phases)
        if self.options.get("betli_bid"):
            phases.insert(phases.index(Phase.THROW_IN), Phase.BETLI_BIDDING)
        return tuple(phases)

    @cached_property
    def figures(self) -> tuple[Figure, ...]:
        """Those that are played, the game and betli among them, in the order of their rows."""
        return tuple(figure for figure in self.base.figures if self.stake(figure))

    @cached_property
    def early_figures(self) -> frozenset[Figure]:
        return frozenset(each for each in self.figures if self.base.figures[each].rounds.early)

    @cached_property
    def late_figures(self) -> frozenset[Figure]:
        terms = self.base.figures
        return frozenset(each for each in self.figures if self.players in terms[each].rounds.late)

    @cached_property
    def _goals(self) -> Mapping[Figure, Goal]:
        goals = {figure: self.base.goal(figure) for figure in Figure}
        for figure in self.base.figures:
            if (reading := figure.row.reading) and self.options[reading.switch]:
                goals[figure] = reading.goal
            if isinstance(goal := goals[figure], ReachPoints):
                option = f"points_{figure}"
                points, szanzadu = self.options[option], self.options[f"{option}_szanzadu"]
                goals[figure] = replace(goal, points=points, szanzadu=szanzadu)
        return goals

    def goal(self, figure: Figure) -> Goal:
        """What the figure asks under these rules and their options."""
        return self._goals[figure]

    def stake(self, name: str) -> int:
        """The plain stake of a figure, "game", "szanzadu", "betli" or "klopitzky"."""
        return self.options[f"stake_{name}"]

    def is_off(self, name: str) -> bool:
        """Whether this is a figure of the rule set, or betli, that is switched off."""
        return self.options.get(f"stake_{name}") == 0

    def points_to_beat(self, defenders: Iterable[int]) -> int:
        """What the declarer must exceed to win the game, from each defender's points."""
        return sum(defenders) if self.defenders_pool else max(defenders)

    def changed(self, **options: int) -> "Rules":
        """These rules with some options set anew. Raises BadRules."""
        return Rules.preset(self.name, self.players, **{**dict(self.changes), **options})
