"""What a feature offers in the menus, beside the table and on the start screen."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtGui import QAction, QKeySequence


class Menu(Enum):
    GAME = auto()
    TABLE = auto()
    COACH = auto()
    LEARN = auto()
    HISTORY = auto()
    OPTIONS = auto()
    HELP = auto()


class HomePlace(Enum):
    """Where a command stands on the start screen."""

    MAIN = auto()  # the one obvious button while it is enabled; Play then stands below it
    FIRST = auto()  # large, beside Play, and only while it is enabled
    WINDOW = auto()  # the left window itself
    LEFT_SIGN = auto()  # on the pavement before that window
    RIGHT_SIGN = auto()
    MORE = auto()  # in the row between the signs
    SPARE = auto()  # there too, but the first to go when the row is short of room
    CHIP = auto()  # in the sky, with the face and the name of whoever is playing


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
    home: HomePlace | None = None
    short: str = ""
    group: int = 1
    standard: QKeySequence.StandardKey | None = None
    role: QAction.MenuRole = QAction.MenuRole.NoRole
    done: Callable[[], bool] = lambda: False  # ticks its sign on the start screen
    detail: Callable[[], str] = lambda: ""  # a second line on the door's large plate
    needed: Callable[[], bool] = lambda: False  # its link is then the last to leave the pavement
