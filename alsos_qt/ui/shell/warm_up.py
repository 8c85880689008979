"""Loads what the first deal will need while the start screen is read."""

from PySide6.QtCore import QTimer

from alsos_qt.ai import needs_solver, solver_problem

from ..art import theme
from ..art.card_art import CardArt
from ..art.sounds import load_sounds
from ..home.page import HomePage
from ..navigation.feature import Feature
from ..navigation.host import Host
from ..play.page import PlayPage
from ..play.side_panel import side_width
from ..play.table.drawing_ahead import DrawingAhead
from ..play.table.layout import Layout
from ..play.table.sprite import picture_height
from ..preferences import MUTED
from ..text.processor import old_processor_text
from ..text.shell import notices as words
from ..widgets.job import Job

_SETTLING = 500  # ms for the window to be painted before anything slow is loaded


class WarmUp(Feature):
    """Loads sounds, cards and the computer early, and says if the computer cannot search."""

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self._job = Job(self)

    def started(self) -> None:
        QTimer.singleShot(_SETTLING, self, self._prepare)
        self.window.prefs.changed.connect(self._load_sounds)

    def shutdown(self) -> None:
        self._job.stop()

    def _prepare(self) -> None:
        window, page = self.window, self.window.page
        self._load_sounds()
        if isinstance(page, HomePage):
            self._job.start(lambda _: solver_problem(), lambda _: None)
            plan = Layout(page.width() - side_width(), page.height(), 2, theme.em())
            art, drawing = CardArt(window.prefs), DrawingAhead(page)
            art.largest = picture_height(plan.card, page.devicePixelRatioF())
            drawing.want(art)
            drawing.start()

    def _load_sounds(self, setting: object = MUTED) -> None:
        if setting is MUTED:
            load_sounds(self.window.prefs)

    def extend_table(self, page: PlayPage) -> None:
        sitting = page.controller.sitting
        if sitting and any(map(needs_solver, filter(None, sitting.levels))):
            QTimer.singleShot(_SETTLING, page, self._check_solver)

    def _check_solver(self) -> None:
        self._job.start(lambda _: solver_problem(), self._tell_problem)

    def _tell_problem(self, problem: str | None) -> None:
        if problem:
            self.window.notify(old_processor_text() or words.NO_SEARCH())
