"""The coach's one way to the computer's opinion of a position."""

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from alsos_qt.ai import Player, make_player
from alsos_qt.engine import Deal, Phase, View

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis


@dataclass
class Analyser:
    """Looks at positions as master does. A subclass can put another opinion in its place.

    `quick` and `careful` are multiples of the analysis' usual work.
    """

    quick: float = 1.0
    careful: float = 4.0

    def analyse(self, view: View, seed: int, effort: float, cancel: Event | None) -> "Analysis":
        """The work behind every look."""
        from alsos_qt.ai.analysis import analyse  # needs the compiled solver

        return analyse(view, seed=seed, effort=effort, cancel=cancel)

    def player(self, level: str, seed: int) -> Player:
        """Who takes a seat in a replay."""
        return make_player(level, seed, time_limit=None)

    def glance(self, view: View, cancel: Event | None = None) -> "Analysis":
        """Enough to sift deals."""
        return self.analyse(view, 1, self.quick / 4, cancel)

    def quick_look(self, view: View, cancel: Event | None = None) -> "Analysis":
        """A second opinion, on other samples than the careful look's."""
        return self.analyse(view, 1, self.quick, cancel)

    def careful_look(self, view: View, cancel: Event | None = None) -> "Analysis":
        """What hints and verdicts both rest on, so that they agree."""
        # A first trick with talk in it weighs words and cards together, and takes several looks.
        effort = self.careful / 2 if view.phase is Phase.FIRST_TRICK else self.careful
        return self.analyse(view, 0, effort, cancel)

    def replay(
        self,
        deal: Deal,
        seat: int,
        levels: Sequence[str],
        seed: int,
        cancel: Event | None = None,
        start: int = 0,
    ) -> Deal:
        """The same cards with master in the seat, which sees no more than the player did."""
        players = [
            self.player("master" if each == seat else level or "club", seed)
            for each, level in enumerate(levels)
        ]
        deal = deal.rewound(start)
        while deal.to_act is not None:
            deal = deal.after(players[deal.to_act].choose(deal.view(deal.to_act), cancel))
        return deal


MASTER = Analyser()
