"""How another feature adds to the history, the replay viewer and the statistics."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QWidget

from alsos_qt.storage.selection import Selection
from alsos_qt.storage.sitting import Sitting
from alsos_qt.storage.store import Store

if TYPE_CHECKING:
    from .keeping import Keeping
    from .window import MainWindow


class DealCommand(NamedTuple):
    """A button for a finished deal. `run` gets its sitting and its place in `match.deals`."""

    text: Callable[[], str]
    run: Callable[[Sitting, int], object]


class StatisticsTab(NamedTuple):
    title: Callable[[], str]
    build: Callable[[Store, Selection], QWidget]


def keeping_of(window: "MainWindow") -> "Keeping":
    from .keeping import Keeping

    return next(each for each in window.features if isinstance(each, Keeping))
