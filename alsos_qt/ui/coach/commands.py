"""The Coach menu."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from alsos_qt.engine import Deal
from alsos_qt.storage.sitting import Sitting

from ..navigation import routes
from ..navigation.commands import Command, Menu
from ..navigation.host import Host
from ..preferences import CARD_ORDER, JUDGE_ALL, Setting
from ..text.coach import commands as words
from ..text.coach.play_out import CLAIM_COMMAND, CONCEDE_COMMAND
from .settings import UNSEEN, WARNINGS
from .solver_check import has_solver

if TYPE_CHECKING:
    from .table_coach import TableCoach


class CoachMenu:
    """The menu's commands. `coach` gives the coach of the table in sight, if it has one."""

    def __init__(self, window: Host, coach: Callable[[], "TableCoach | None"]) -> None:
        self._window, self._coach = window, coach

    def commands(self) -> list[Command]:
        command, at_table = partial(Command, Menu.COACH), self._at_table
        way_to = self._window.way_to
        return [
            command(
                words.HINT(),
                self._hint,
                "Ctrl+T",
                at_table(lambda c: c.can_hint),
                tool=True,
            ),
            command(
                words.UNDO(),
                at_table(lambda c: c.undo()),
                "Ctrl+Z",
                at_table(lambda c: c.can_undo),
                tool=True,
            ),
            command(
                words.REDO(),
                at_table(lambda c: c.redo()),
                "Ctrl+Y",
                at_table(lambda c: c.can_redo),
                standard=QKeySequence.StandardKey.Redo,
            ),
            Command(
                Menu.TABLE,
                CLAIM_COMMAND(),
                at_table(lambda c: c.play_out.claim()),
                "F8",
                at_table(lambda c: c.play_out.possible),
                group=5,
            ),
            Command(
                Menu.TABLE,
                CONCEDE_COMMAND(),
                at_table(lambda c: c.play_out.concede()),
                "Shift+F8",
                at_table(lambda c: c.play_out.possible),
                group=5,
            ),
            command(
                words.OPEN_HANDS(),
                at_table(lambda c: c.controller.set_open_hands(not c.controller.open_hands)),
                "F4",
                at_table(lambda c: not (c.controller.help_barred or c.controller.curtained)),
                at_table(lambda c: c.controller.open_hands),
                group=2,
            ),
            replace(self._switch(words.UNSEEN_CARDS(), UNSEEN, "F5"), enabled=self._counts),
            self._switch(words.CARD_ORDER(), CARD_ORDER, "Ctrl+E"),
            self._switch(words.WARN_ME(), WARNINGS),
            command(
                words.REVIEW_DEAL(),
                self.review_latest,
                "Ctrl+R",
                lambda: self._latest() is not None,
                group=3,
            ),
            command(
                words.REVIEW_WHOLE_MATCH(),
                self._review_match,
                enabled=lambda: self._latest() is not None,
                group=3,
            ),
            self._switch(words.GRADE_EVERY_DEAL(), JUDGE_ALL, group=3),
            command(words.SET_UP(), way_to(routes.DealSetUp()), "F9", group=4),
            command(
                words.PRACTISE_FIGURE(),
                way_to(routes.FigurePractice()),
                group=4,
            ),
            command(words.PUZZLES(), way_to(routes.Puzzles()), group=4),
        ]

    def review_latest(self) -> None:
        if latest := self._latest():
            self._window.go(routes.DealReview(*latest))

    def _review_match(self) -> None:
        if latest := self._latest():
            self._window.go(routes.MatchReview(latest[0]))

    def _at_table(self, use: Callable[["TableCoach"], object]) -> Callable[[], bool]:
        """Calls `use` with the coach. The answer is False while it is not at a table."""
        return lambda: bool((coach := self._coach()) and coach.controller.sitting and use(coach))

    def _switch(
        self, text: str, setting: Setting[bool], shortcut: str = "", group: int = 2
    ) -> Command:
        prefs = self._window.prefs

        def toggle() -> None:
            if prefs[setting] or setting in (UNSEEN, CARD_ORDER) or has_solver(self._window):
                prefs[setting] = not prefs[setting]

        return Command(
            Menu.COACH, text, toggle, shortcut, checked=lambda: prefs[setting], group=group
        )

    def _counts(self) -> bool:
        """At a real table nobody keeps track of the cards for the player."""
        table = self._window.any_table
        return table is None or table.side.counts

    def _hint(self) -> None:
        if (coach := self._coach()) and has_solver(self._window):
            coach.hint()

    def _latest(self) -> tuple[Sitting, int] | None:
        """The finished deal that is in sight, or else the last one at this table."""
        if shown := self._window.page.deal_shown():
            return shown if shown[0].match.deals[shown[1]].result else None
        coach = self._coach()
        sitting = coach.controller.sitting if coach else None
        deals: Sequence[Deal] = sitting.match.deals if sitting else ()
        finished = [place for place, deal in enumerate(deals) if deal.result]
        return (sitting, finished[-1]) if sitting and finished else None
