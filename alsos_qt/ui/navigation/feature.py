"""How a part of the program joins the window."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from ..play.page import PlayPage
    from ..shell.window import MainWindow


class Menu(Enum):
    GAME = auto()
    TABLE = auto()
    COACH = auto()
    LEARN = auto()
    HISTORY = auto()
    OPTIONS = auto()
    HELP = auto()


class Home(Enum):
    """Where a command stands on the start screen."""

    MAIN = auto()  # the one obvious button while it is enabled; Play then stands below it
    FIRST = auto()  # large, beside Play, and only while it is enabled
    MORE = auto()


@dataclass(frozen=True)
class Command:
    """A menu entry. `tool` and `home` also give it a button, titled `short` if that is set.

    Entries are sorted by `group`, and a line parts the groups. The system's `standard` keys
    work beside the `shortcut`, and on macOS instead of it.
    """

    menu: Menu
    text: str
    run: Callable[[], object]
    shortcut: str = ""
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None
    tool: bool = False
    home: Home | None = None
    short: str = ""
    group: int = 1
    standard: QKeySequence.StandardKey | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole


class SettingsPage(QWidget):
    """A tab of the settings dialog."""

    title = ""

    def save(self) -> None:
        """Called when the dialog is accepted."""


class Feature(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.window = window

    def commands(self) -> list[Command]:
        """Asked again whenever the language changes."""
        return []

    def started(self) -> None:
        """The window is on screen."""

    def extend_table(self, page: "PlayPage") -> None:
        """The match's own table was made."""

    def settings_pages(self) -> list[SettingsPage]:
        return []

    def open_rules(self, section: str) -> None:
        """A dialog's link to the rule book was followed."""

    def shutdown(self) -> None:
        """The window closes."""
