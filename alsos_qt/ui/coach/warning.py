"""The optional question before a costly mistake."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from alsos_qt.ai import solver_problem
from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.grades import Grade, grade
from alsos_qt.engine import Action, Deal

from ..play.dialogs.paper import Room, TableDialog
from ..play.page import PlayPage
from ..text.coach import warning as words
from ..text.reasons import prompt_text
from ..widgets.job import Job
from .settings import WARNINGS

if TYPE_CHECKING:
    from alsos_qt.ai.analysis import Analysis
    from alsos_qt.coach.hints import Verdict


class WarningDialog(TableDialog):
    """Says what a choice costs. It leaves the trick in sight."""

    room = Room.STRIP
    widest = 40

    def __init__(self, verdict: "Verdict", names: Sequence[str]) -> None:
        super().__init__(words.cost_text(verdict), words.risks_text(verdict, names))
        self.title.setProperty("role", "lost")


class MistakeGuard(QObject):
    """Holds a costly turn back, and asks whether the player means it.

    It looks ahead while the player thinks, so a sound card goes out at once.
    """

    def __init__(self, page: PlayPage, show_hint: Callable[[], None], analyser: Analyser) -> None:
        super().__init__(page)
        self._analyser = analyser
        self._page, self._controller, self._show_hint = page, page.controller, show_hint
        self.job = Job(self)
        self._seen: tuple[Deal, Analysis] | None = None
        self._waiting: tuple[Deal, tuple[Action, ...]] | None = None
        self._warned: tuple[Deal, tuple[Action, ...]] | None = None
        self.job.failed.connect(self._answer)  # a fault of the coach must not stop the game

    @property
    def _wanted(self) -> bool:
        controller = self._controller
        choice = len(controller.deal.view(controller.viewer).legal_actions()) > 1
        wished = controller.prefs[WARNINGS] and not controller.help_barred
        wished &= not controller.curtained  # the time that a check takes would tell of the hand
        return wished and choice and not solver_problem()

    def look_ahead(self) -> None:
        deal, seat = self._controller.deal, self._controller.viewer
        if self._wanted and not self.job.busy and not (self._seen and self._seen[0] is deal):
            self.job.start(
                lambda cancel: (deal, self._analyser.careful_look(deal.view(seat), cancel)),
                self._note,
            )

    def allows(self, turn: tuple[Action, ...]) -> bool:
        """Whether the turn may be made now. If not, it is checked, then made or warned of."""
        deal = self._controller.deal
        if not self._wanted or self._warned == (deal, turn):
            return True
        view = deal.view(self._controller.viewer)
        seen = self._seen[1] if self._seen and self._seen[0] is deal else None
        if seen and len(turn) == 1:
            mark = grade(view, seen.options[0], seen.option(turn[0]))
            if mark < Grade.MISTAKE:
                return True
        from alsos_qt.coach.hints import worst_of  # too slow to load with the table

        self._waiting = deal, turn
        self._show_checking(True)
        self.job.start(
            lambda cancel: worst_of(view, turn, cancel, self._analyser),
            self._answer,
        )
        return False

    def _show_checking(self, checking: bool) -> None:
        """Says that the turn is being checked, in the title of any question that is open."""
        text, dialog = words.CHECKING(), self._page.dialog
        if dialog:
            dialog.title.setText(text if checking else dialog.accessibleName())
        else:
            prompt = prompt_text(self._controller.view, self._controller.names)
            self._page.say(text if checking else prompt)

    def _note(self, seen: tuple[Deal, "Analysis"]) -> None:
        self._seen = seen

    def _answer(self, verdict: "Verdict | None" = None) -> None:
        waiting, self._waiting = self._waiting, None
        if not waiting or waiting[0] is not self._controller.deal:
            return
        deal, turn = waiting
        self._show_checking(False)
        if verdict is None or verdict.grade < Grade.MISTAKE:
            self._controller.act(*turn, guarded=False)
            return
        self._warned = deal, turn
        self._controller.note_aid()
        dialog = WarningDialog(verdict, self._controller.names)
        dialog.add_button(words.DO_IT_ANYWAY(), lambda: self._insist(turn))
        dialog.add_button(words.HINT(), self._show_hint)
        dialog.add_button(words.THINK_AGAIN(), self._page.close_aside, primary=True)
        self._page.show_aside(dialog)

    def _insist(self, turn: tuple[Action, ...]) -> None:
        self._page.close_aside()
        self._controller.act(*turn, guarded=False)
