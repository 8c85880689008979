"""The main window, as far as a screen may know it."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from alsos_qt.storage.sitting import Sitting
from alsos_qt.storage.store import Store

from ..play.controller import MatchController
from ..play.page import PlayPage
from ..play.seating import Seating
from ..play.seen_cards import SeenCards
from ..preferences import Preferences
from ..widgets.chores import Chores
from ..widgets.page import Page
from .router import Router
from .routes import Route, RuleBookSection, Way

PageFactory = Callable[[], Page]


class Host(QMainWindow):
    """What all screens share, and how they move between pages. The shell implements it."""

    page_changed = Signal()
    save_failed = Signal()  # a screen sends it, to have the player told why
    settings_saved = Signal()
    # To replace the window with one for this profile, and call what follows, if any, with that.
    profile_wanted = Signal(int, object)
    closed = Signal()  # the features have shut down, and the store is closed

    prefs: Preferences
    store: Store
    controller: MatchController  # of the match in progress
    seating: Seating
    seen: SeenCards
    router: Router
    chores: Chores
    page: Page

    def go(self, route: Route) -> None:
        self.router.go(route)

    def way_to(self, route: Route) -> Way:
        """For a button or a command that leads there."""
        return partial(self.go, route)

    def open_rules(self, section: str) -> None:
        self.go(RuleBookSection(section))

    @property
    def table_page(self) -> PlayPage | None:
        """The match's own table, while it is the page."""
        own = isinstance(self.page, PlayPage) and self.page.controller is self.controller
        return self.page if isinstance(self.page, PlayPage) and own else None

    @property
    def tables(self) -> list[PlayPage]:
        pages = (self.page, *self.page.findChildren(PlayPage))
        return [page for page in pages if isinstance(page, PlayPage)]

    @property
    def any_table(self) -> PlayPage | None:
        """The table in sight, a lesson's included."""
        return next((table for table in self.tables if table.controller.sitting), None)

    def deal_in_sight(self) -> tuple[Sitting, int] | None:
        """The sitting and the place of the deal on a table, in the viewer or in a review."""
        table = self.any_table
        if sitting := table and table.controller.sitting:
            return sitting, len(sitting.match.deals) - 1
        return self.page.deal_shown()

    @abstractmethod
    def open_page(self, factory: PageFactory) -> None:
        """Shows one of the caller's own pages. The factory runs again if the language changes."""

    @abstractmethod
    def way_back(self) -> Way:
        """Opens the present page again."""

    @abstractmethod
    def leave(self) -> None:
        """Goes back to the table or the start screen, whichever the player came from."""

    @abstractmethod
    def add_tools(self, table: PlayPage) -> None:
        """Gives a table the buttons of the commands that are tools, and its links to the rules."""

    @abstractmethod
    def notify(self, text: str, passing: bool = False) -> None:
        """A banner that covers nothing, until it is dismissed or replaced, or it has been read."""

    @abstractmethod
    def command_actions(self) -> list[QAction]:
        """Those of all commands, in the menus' order."""

    @abstractmethod
    def refresh_commands(self) -> None:
        """Asks each command again whether it is enabled and checked."""
