"""Starting the program."""

import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from alsos_qt import __version__

from .basics import Basics
from .coach.feature import Coaching
from .keeping.feature import Keeping
from .keeping.hooks import keeping_of
from .learn.feature import Learning
from .window import MainWindow

FEATURES = (Basics, Keeping, Learning, Coaching)


def application() -> QApplication:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(app, QApplication)
    app.setApplicationName("Alsós")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("alsos")
    # A thinking computer hands Python's lock back to the window this soon.
    sys.setswitchinterval(0.0005)
    return app


def open_window() -> MainWindow:
    window = MainWindow(FEATURES)
    window.show()
    for feature in window.features:
        QTimer.singleShot(0, feature, feature.started)
    return window


def run(record: Path | None = None) -> int:
    app = application()
    window = open_window()
    if record:
        keeping_of(window).open_file(record)
    code = app.exec()
    window.deleteLater()
    return code
