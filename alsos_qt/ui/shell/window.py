"""The main window: one page at a time, the menus, and the features that fill them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from alsos_qt.paths import resource
from alsos_qt.storage.sitting import Occupant
from alsos_qt.storage.store import Store

from ..art import theme
from ..folders import data_folder
from ..home.page import HomePage
from ..navigation import routes
from ..navigation.feature import Feature
from ..navigation.host import Host, PageFactory
from ..navigation.router import Router
from ..navigation.suggestion import Suggestion
from ..play.company_seats import largest_text
from ..play.controller import MatchController
from ..play.page import PlayPage
from ..play.profiles import last_profile
from ..play.seating import Seating
from ..play.seen_cards import SeenCards
from ..preferences import GEOMETRY, HUNGARIAN_NAMES, LANGUAGE, TEXT_SIZE, Preferences
from ..text.language import set_language
from ..widgets.chores import Chores
from ..widgets.controls import Button, announce
from ..widgets.input_gate import InputGate, new_question
from ..widgets.page import Page, TitledPage
from .banner import Banner
from .menus import Menus
from .visibility import Cover

_SMALLEST = QSize(900, 460)  # 1920x1080 at 200%, less a task bar and a title bar, holds it
_FRAME = QSize(16, 40)
_LAPTOP_WIDTH = 1536


class MainWindow(Host):
    def __init__(
        self, features: Sequence[Callable[[Host], Feature]] = (), profile: int | None = None
    ) -> None:
        """It lives for one `profile`, by default the one that played last."""
        super().__init__()
        self.prefs = Preferences(self, profile or last_profile(Preferences()))
        set_language(self.prefs[LANGUAGE], self.prefs[HUNGARIAN_NAMES])
        self.controller = MatchController(self.prefs, self)
        self.store = Store(data_folder(), profile=self.prefs.profile)
        self.seen = SeenCards(self.controller, self.store)
        self.seen.noticed.connect(partial(self.notify, passing=True))
        self.seating = Seating(self.controller, self.store)
        self.seating.sat_down.connect(self._show_table)
        self.chores = Chores(self)
        self.router = Router()
        self.router.serve(routes.StartScreen, lambda _: self._show_home())
        self.router.serve(routes.MatchTable, lambda _: self._show_table())
        self.page = Page()
        self._came_from_table = False
        self._text_size = self.prefs[TEXT_SIZE]
        self._factory: PageFactory = self._home_page
        self.setWindowTitle("Alsós")
        self.setWindowIcon(QIcon(str(resource("icons", "alsos.svg"))))
        self.setMinimumSize(_SMALLEST)
        self._restore_geometry()
        self._restyle()
        self._restyling = QTimer(self, singleShot=True, interval=120)
        self._restyling.timeout.connect(self._restyle)
        self._middle = QWidget()
        self._column = QVBoxLayout(self._middle)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.page, 1)
        self.setCentralWidget(self._middle)
        self._gate, self._cover = InputGate(self), Cover(self)
        self._cover.changed.connect(self._follow_cover)
        self.banner: Banner | None = None
        self._menus: Menus | None = None
        self.features: list[Feature] = []
        for make in features:
            self.features.append(make(self))
        self._rebuild()
        self.settings_saved.connect(self._renew_home)
        self.prefs.changed.connect(self._follow_setting)
        for signal in (self.controller.changed, self.controller.awaiting, self.page_changed):
            signal.connect(self.refresh_commands)

    @property
    def menus(self) -> Menus:
        assert self._menus
        return self._menus

    def open_page(self, factory: PageFactory) -> None:
        if not isinstance(self.page, TitledPage):
            self._came_from_table = self.table_page is not None
        self._close_page()
        if self.banner:
            self.banner.leave_page()
        old, self._factory = self.page, factory
        self._restyle_for(())  # a page is built for the profile's own size of text
        self.page = factory()
        self.page.readers_changed.connect(lambda: self._restyle_for(self.page.readers()))
        self._restyle_for(self.page.readers())
        old.hide()
        self._column.removeWidget(old)
        old.deleteLater()
        self._column.addWidget(self.page, 1)
        self.page.show()
        self.page.setFocus()
        new_question(self.page)
        for table in self.tables:
            table.set_covered(self._cover.covered)
            self.chores.give_way_to(table.table.viewport())
        self.page_changed.emit()

    def way_back(self) -> routes.Way:
        return partial(self.open_page, self._factory)

    def leave(self) -> None:
        self.go(routes.MatchTable() if self._came_from_table else routes.StartScreen())

    def open_file(self, path: Path) -> None:
        self.go(routes.OpenRecord(path))

    def add_tools(self, table: PlayPage) -> None:
        table.help_wanted.connect(self.open_rules)
        for command, action in self.menus.entries:
            if command.tool:
                table.side.add_tool(Button.for_action(action, "tool"))

    def command_actions(self) -> list[QAction]:
        return [action for _, action in self.menus.entries]

    def notify(self, text: str, passing: bool = False) -> None:
        self._dismiss()
        self.banner = Banner(text, self._column)
        self.banner.done.connect(self._dismiss)
        self.banner.uncovered.connect(self._uncover)
        self.banner.uncovered.connect(lambda: new_question(self._middle))  # the page moves
        if passing:
            self.banner.pass_by(self.menuBar())
        announce(self.banner, text)

    def refresh_commands(self) -> None:
        if self._menus:
            self._menus.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._gate.watch()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyling.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._close_page()
        self.controller.stop()
        self.chores.stop()
        self._restyling.stop()
        self.prefs[GEOMETRY] = bytes(self.saveGeometry().toHex().data()).decode()
        for feature in self.features:
            feature.shutdown()
        self.hide()  # the backup of a long history takes a moment
        self.store.close()
        self.closed.emit()
        super().closeEvent(event)

    def _show_home(self) -> None:
        self.open_page(self._home_page)

    def _renew_home(self) -> None:
        if isinstance(self.page, HomePage):
            self._show_home()

    def _show_table(self) -> None:
        if not self.controller.sitting:
            self._show_home()
        elif not self.table_page:
            self.open_page(self._play_page)

    def _home_page(self) -> Page:
        self.refresh_commands()
        edit_rules = self.way_to(routes.Settings(at_rules=True))
        play, entries = self.seating.new_match, self.menus.entries
        return HomePage(
            self.prefs, play, edit_rules, entries, self._suggestion, not self.isVisible()
        )

    def _suggestion(self) -> Suggestion | None:
        return next(filter(None, (feature.suggestion() for feature in self.features)), None)

    def _play_page(self) -> Page:
        page = PlayPage(self.controller)
        page.new_match_wanted.connect(self.seating.next_match)
        page.home_wanted.connect(self._show_home)
        self.add_tools(page)
        for feature in self.features:
            feature.extend_table(page)
        return page

    def _follow_cover(self, covered: bool) -> None:
        if not covered:
            self._uncover()
        for table in self.tables:
            table.set_covered(covered)

    def _uncover(self) -> None:
        self._gate.uncover(self._middle)

    def _close_page(self) -> None:
        for page in (self.page, *self.page.findChildren(Page)):
            page.close_page()

    def _dismiss(self) -> None:
        if self.banner:
            if self.banner.isAncestorOf(self.focusWidget()):
                self.page.setFocus()
            self.banner.hide()
            self.banner.deleteLater()
            self.banner = None

    def _follow_setting(self, setting: object) -> None:
        if setting in (LANGUAGE, HUNGARIAN_NAMES):
            QTimer.singleShot(0, self, self._rebuild)
        elif setting is TEXT_SIZE:
            self._restyle()
        self.refresh_commands()

    def _rebuild(self) -> None:
        set_language(self.prefs[LANGUAGE], self.prefs[HUNGARIAN_NAMES])
        if self._menus:
            self._menus.deleteLater()
        commands = [command for feature in self.features for command in feature.commands()]
        self._menus = Menus(self.menuBar(), commands)
        self._menus.closed.connect(self._uncover)
        self.open_page(self._factory)

    def _restyle(self) -> None:
        self._text_size = largest_text(self.prefs, self.page.readers())
        theme.apply_theme(theme.text_pixels(self.width(), self.height(), self._text_size))

    def _restyle_for(self, readers: Sequence[Occupant]) -> None:
        if (size := largest_text(self.prefs, readers)) != self._text_size:
            self._text_size = size
            theme.apply_theme(theme.text_pixels(self.width(), self.height(), size))

    def _restore_geometry(self) -> None:
        if not self.restoreGeometry(QByteArray.fromHex(self.prefs[GEOMETRY].encode())):
            free = self.screen().availableGeometry()
            usual = QSize(free.width() * 4 // 5, free.height() * 5 // 6).expandedTo(
                QSize(1024, 640)
            )
            self.resize(usual.boundedTo(free.size() - _FRAME))
            if free.width() <= _LAPTOP_WIDTH:  # there is no room to spare
                self.setWindowState(Qt.WindowState.WindowMaximized)
