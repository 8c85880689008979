"""How a part of the program joins the window."""

from PySide6.QtCore import QObject

from ..play.page import PlayPage
from .commands import Command
from .host import Host
from .suggestion import Suggestion


class Feature(QObject):
    """It serves its routes from its constructor, and imports a page when that is first shown."""

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self.window = window

    def commands(self) -> list[Command]:
        """Its menu entries. They are asked for again whenever the language changes."""
        return []

    def suggestion(self) -> Suggestion | None:
        """What the player might do next. It is asked for once the start screen has been drawn."""
        return None

    def started(self) -> None:
        """The window is on screen."""

    def extend_table(self, page: PlayPage) -> None:
        """The match's own table was made."""

    def shutdown(self) -> None:
        """The window closes."""
