"""Starting the program."""

import gc
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from alsos_qt import __version__

from ..coach.feature import CoachFeature
from ..duplicate.feature import DuplicateFeature
from ..history.feature import HistoryFeature
from ..learn.feature import LearnFeature
from ..navigation import routes
from ..play.profiles import LAST_PROFILE, last_profile, profile_numbers
from ..profiles.feature import ProfilesFeature
from ..records.feature import RecordsFeature
from ..regulars.feature import RegularsFeature
from ..settings.feature import SettingsFeature
from ..statistics.feature import StatisticsFeature
from ..together.feature import TogetherFeature
from .error_handler import ErrorHandler
from .memory import return_large_blocks
from .pack_adoption import PackAdoption
from .program_commands import ProgramCommands
from .saving import Saving
from .table_commands import TableCommands
from .warm_up import WarmUp
from .window import MainWindow

# Within a group of a menu, their commands stand in this order.
FEATURES = (
    ErrorHandler,
    SettingsFeature,
    ProgramCommands,
    TableCommands,
    WarmUp,
    DuplicateFeature,
    Saving,
    ProfilesFeature,
    RegularsFeature,
    HistoryFeature,
    StatisticsFeature,
    TogetherFeature,
    RecordsFeature,
    LearnFeature,
    CoachFeature,
    PackAdoption,
)


class Application(QApplication):
    file_opened = Signal(object)  # a Path: the Finder sends a double-clicked file as an event
    window: MainWindow | None = None  # the one that is open

    def switch_profile(self, profile: int, then: Callable[[MainWindow], object] | None) -> None:
        """Replaces the window. The old one goes first, for it holds the data folder's lock."""
        if not (self.window and self.window.isVisible()):  # it was closed meanwhile
            return
        quits = self.quitOnLastWindowClosed()
        self.setQuitOnLastWindowClosed(False)
        try:
            _drop(self.window)
            window = open_window(profile)
        finally:
            self.setQuitOnLastWindowClosed(quits)
        window.activateWindow()
        if then:
            then(window)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def application() -> Application:
    app = QApplication.instance() or Application(sys.argv[:1])
    assert isinstance(app, Application)
    return_large_blocks()
    app.setApplicationName("Alsós")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("alsos")
    app.setAttribute(Qt.ApplicationAttribute.AA_DontShowIconsInMenus)  # those of text fields
    # By default Tab on macOS skips buttons and lists, without which the game cannot be played.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    # A thinking computer hands Python's lock back to the window this soon. Windows waits in
    # whole milliseconds, and would spin on less.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
    return app


def open_window(profile: int | None = None, ask: bool = False) -> MainWindow:
    """For `profile`, or else for whoever played last. With `ask`, several are asked who plays."""
    app = application()
    if app.window is None:
        gc.freeze()  # the modules live for ever, and looking through them would stall a frame
    window = MainWindow(FEATURES, profile)
    if window.prefs.profile not in profile_numbers(window.prefs):  # deleted, says the database
        _drop(window)
        window = MainWindow(FEATURES, last_profile(window.prefs))
    app.window, window.prefs[LAST_PROFILE] = window, window.prefs.profile
    if ask and len(profile_numbers(window.prefs)) > 1:
        window.go(routes.Profiles())
    window.show()
    queued = Qt.ConnectionType.QueuedConnection
    app.file_opened.connect(window.open_file, queued)
    window.profile_wanted.connect(app.switch_profile, queued)
    for feature in window.features:
        QTimer.singleShot(0, feature, feature.started)
    return window


def _drop(window: MainWindow) -> None:
    window.close()
    window.deleteLater()


def run(record: Path | None = None) -> int:
    app = application()
    window = open_window(ask=record is None)
    if record:
        window.open_file(record)
    code = app.exec()
    if app.window:
        app.window.deleteLater()
    return code
