"""Starting the program."""

import gc
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from alsos_qt import __version__

from ..coach.feature import CoachFeature
from ..history.feature import HistoryFeature
from ..learn.feature import LearnFeature
from ..records.feature import RecordsFeature
from ..settings.feature import SettingsFeature
from ..statistics.feature import StatisticsFeature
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
    Saving,
    HistoryFeature,
    StatisticsFeature,
    RecordsFeature,
    LearnFeature,
    CoachFeature,
    PackAdoption,
)


class Application(QApplication):
    file_opened = Signal(object)  # a Path: the Finder sends a double-clicked file as an event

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


def open_window() -> MainWindow:
    gc.freeze()  # the modules live for ever, and looking through them would stall a frame
    window = MainWindow(FEATURES)
    window.show()
    opened, queued = application().file_opened, Qt.ConnectionType.QueuedConnection
    opened.connect(window.open_file, queued)
    for feature in window.features:
        QTimer.singleShot(0, feature, feature.started)
    return window


def run(record: Path | None = None) -> int:
    app = application()
    window = open_window()
    if record:
        window.open_file(record)
    code = app.exec()
    window.deleteLater()
    return code
