"""The main window: one page at a time, the menus, and the features that fill them."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from alsos_qt.paths import resource
from alsos_qt.storage.sitting import Sitting

from ..art import theme
from ..home.page import HomePage
from ..navigation.feature import Feature
from ..play.controller import MatchController
from ..play.match_setup import new_sitting
from ..play.page import PlayPage
from ..preferences import GEOMETRY, LANGUAGE, TEXT_SIZE, Preferences
from ..text.language import set_language
from ..widgets.controls import Button, announce
from ..widgets.input_gate import InputGate, new_question
from .banner import Banner
from .cover import Cover
from .menus import Menus

PageFactory = Callable[[], QWidget]

_SMALLEST = QSize(900, 460)  # 1920x1080 at 200%, less a task bar and a title bar, holds it
_FRAME = QSize(16, 40)
_LAPTOP_WIDTH = 1536


class MainWindow(QMainWindow):
    """A page that must tidy up when it is left has a method `close_page()`."""

    page_changed = Signal()

    def __init__(self, features: Sequence[Callable[["MainWindow"], Feature]] = ()) -> None:
        super().__init__()
        self.prefs = Preferences(self)
        set_language(self.prefs[LANGUAGE])
        self.controller = MatchController(self.prefs, self)
        self.page = QWidget()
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
        self.prefs.changed.connect(self._follow_setting)
        for signal in (self.controller.changed, self.controller.awaiting, self.page_changed):
            signal.connect(self.refresh_commands)

    @property
    def menus(self) -> Menus:
        assert self._menus
        return self._menus

    @property
    def table_page(self) -> PlayPage | None:
        """The match's own table, while it is the page."""
        own = isinstance(self.page, PlayPage) and self.page.controller is self.controller
        return self.page if isinstance(self.page, PlayPage) and own else None

    @property
    def any_table(self) -> PlayPage | None:
        """The table in sight, a lesson's included."""
        return next((table for table in self._tables() if table.controller.sitting), None)

    def open_page(self, factory: PageFactory) -> None:
        """The factory is called again when the language changes."""
        self._close_page()
        if self.banner:
            self.banner.leave_page()
        old, self._factory = self.page, factory
        self.page = factory()
        old.hide()
        self._column.removeWidget(old)
        old.deleteLater()
        self._column.addWidget(self.page, 1)
        self.page.show()
        self.page.lower()  # under a floating banner
        self.page.setFocus()
        new_question(self.page)
        for table in self._tables():
            table.set_covered(self._cover.covered)
        self.page_changed.emit()

    def way_back(self) -> Callable[[], None]:
        """Opens the present page again."""
        return partial(self.open_page, self._factory)

    def go_home(self) -> None:
        self.open_page(self._home_page)

    def show_table(self) -> None:
        if not self.controller.sitting:
            self.go_home()
        elif not self.table_page:
            self.open_page(self._play_page)

    def play(self, sitting: Sitting) -> None:
        self.controller.start(sitting)
        self.show_table()

    def new_match(self) -> None:
        self.play(new_sitting(self.prefs))

    def open_rules(self, section: str) -> None:
        for feature in self.features:
            feature.open_rules(section)

    def notify(self, text: str, passing: bool = False) -> None:
        """A banner above the page, until it is dismissed or replaced, or it has been read."""
        self._dismiss()
        self.banner = Banner(text)
        self.banner.done.connect(self._dismiss)
        self.banner.pressed.connect(self._uncover)
        if passing:
            self.banner.float_over(self._middle)
        else:
            self._column.insertWidget(0, self.banner)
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
        self._restyling.stop()
        self.prefs[GEOMETRY] = bytes(self.saveGeometry().toHex().data()).decode()
        for feature in self.features:
            feature.shutdown()
        super().closeEvent(event)

    def _home_page(self) -> QWidget:
        self.refresh_commands()
        return HomePage(self.prefs, self.new_match, self.menus.entries)

    def _play_page(self) -> QWidget:
        page = PlayPage(self.controller)
        page.new_match_wanted.connect(self.new_match)
        page.home_wanted.connect(self.go_home)
        page.help_wanted.connect(self.open_rules)
        for command, action in self.menus.entries:
            if command.tool:
                page.side.add_tool(Button.for_action(action, "tool"))
        for feature in self.features:
            feature.extend_table(page)
        return page

    def _tables(self) -> list[PlayPage]:
        pages = (self.page, *self.page.findChildren(PlayPage))
        return [page for page in pages if isinstance(page, PlayPage)]

    def _follow_cover(self, covered: bool) -> None:
        if not covered:
            self._uncover()
        for table in self._tables():
            table.set_covered(covered)

    def _uncover(self) -> None:
        self._gate.uncover(self._middle)

    def _close_page(self) -> None:
        for page in (self.page, *self.page.findChildren(PlayPage)):
            if close := getattr(page, "close_page", None):
                close()

    def _dismiss(self) -> None:
        if self.banner:
            if self.banner.isAncestorOf(self.focusWidget()):
                self.page.setFocus()
            self.banner.hide()
            self.banner.deleteLater()
            self.banner = None

    def _follow_setting(self, setting: object) -> None:
        if setting is LANGUAGE:
            QTimer.singleShot(0, self, self._rebuild)
        elif setting is TEXT_SIZE:
            self._restyle()
        self.refresh_commands()

    def _rebuild(self) -> None:
        set_language(self.prefs[LANGUAGE])
        if self._menus:
            self._menus.deleteLater()
        commands = [command for feature in self.features for command in feature.commands()]
        self._menus = Menus(self.menuBar(), commands)
        self._menus.closed.connect(self._uncover)
        self.open_page(self._factory)

    def _restyle(self) -> None:
        theme.apply_theme(theme.text_pixels(self.width(), self.height(), self.prefs[TEXT_SIZE]))

    def _restore_geometry(self) -> None:
        if not self.restoreGeometry(QByteArray.fromHex(self.prefs[GEOMETRY].encode())):
            free = self.screen().availableGeometry()
            usual = QSize(free.width() * 4 // 5, free.height() * 5 // 6).expandedTo(
                QSize(1024, 640)
            )
            self.resize(usual.boundedTo(free.size() - _FRAME))
            if free.width() <= _LAPTOP_WIDTH:  # there is no room to spare
                self.setWindowState(Qt.WindowState.WindowMaximized)
