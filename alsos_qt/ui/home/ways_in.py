"""The start screen's ways in: the plates on the door, and the signs and the row on the pavement."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ..art import theme
from ..art.lettering import CENTRE, write
from ..navigation.commands import Command, HomePlace
from ..text import home as words
from ..widgets.controls import Button, plain_tip

Entries = Sequence[tuple[Command, QAction]]
_TICK = " ✓"


def _add_buttons(row: QHBoxLayout, entries: Entries, place: HomePlace, role: str) -> None:
    """Each is there only while it can be used."""
    for command, action in entries:
        if command.home is place:
            row.addWidget(button := Button.for_action(action, role))
            button.setVisible(action.isEnabled())
            action.enabledChanged.connect(button.setVisible)


class _DetailedPlate(Button):
    """The style sheet leaves room under its word for a second line."""

    detail = ""

    def show_detail(self, detail: str) -> None:
        self.detail = detail
        self.setAccessibleDescription(detail)
        self.setToolTip(plain_tip(detail))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        font, size = theme.font(), self.fontInfo().pixelSize() * 0.56
        font.setPixelSize(round(size))
        line = QRectF(size / 2, self.height() - size * 1.75, self.width() - size, size * 1.4)
        with QPainter(self) as painter:
            write(painter, line, self.detail, font, theme.INK, CENTRE)


class DoorPlates(QWidget):
    """One large plate, which is Continue while a match waits and else Play, over smaller ones."""

    def __init__(self, parent: QWidget, play: Callable[[], None], entries: Entries) -> None:
        super().__init__(parent)
        column, smaller = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        self._column = column
        self._detail: Callable[[], str] = str
        self._main = self._play = Button(words.PLAY(), play, "play")
        for command, action in entries:
            if command.home is HomePlace.MAIN:
                self._main = _DetailedPlate.for_action(action, "play")
                self._main.setProperty("detailed", True)
                self._detail = command.detail
                column.addWidget(self._main)
                action.enabledChanged.connect(self._choose_obvious)
        column.addWidget(self._play)
        column.addLayout(smaller)
        self._new_match = Button(words.NEW_MATCH(), play, "first")
        smaller.addWidget(self._new_match)
        _add_buttons(smaller, entries, HomePlace.FIRST, "first")
        self._choose_obvious()

    @property
    def play_button(self) -> Button:
        """The one that starts a new match."""
        return self._new_match if self._play.isHidden() else self._play

    @property
    def match_waits(self) -> bool:
        return self._main is not self._play and self._main.isEnabled()

    def set_gap(self, pixels: int) -> None:
        self._column.setSpacing(pixels)

    def _choose_obvious(self) -> None:
        waiting = self.match_waits
        if waiting and isinstance(self._main, _DetailedPlate):
            self._main.show_detail(self._detail())
        for button in (self._main, self._new_match):
            button.setVisible(waiting)
        self._play.setVisible(not waiting)
        page = self.parentWidget()
        assert page
        page.setFocusProxy(self._main if waiting else self._play)
        if page.isVisible():
            page.setFocus()


class QuietRow(QWidget):
    """The links on the pavement. All are in the menus too, so those that find no room stay away."""

    def __init__(self, entries: Entries) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        self._room = 0
        self._links: dict[Button, tuple[bool, bool]] = {}  # the greater, the sooner it goes
        for command, action in entries:
            if command.home in (HomePlace.MORE, HomePlace.SPARE):
                row.addWidget(link := Button.for_action(action, "quiet"))
                self._links[link] = not command.needed(), command.home is HomePlace.SPARE
                action.enabledChanged.connect(self._choose_links)

    def fit(self, room: int) -> None:
        self._room = room
        self._choose_links()
        self.resize(self.sizeHint())

    def _choose_links(self) -> None:
        """The spare ones go first and the needed ones last, and of each kind the widest."""
        kept = [link for link in self._links if link.isEnabled()]
        kept.sort(key=lambda link: (self._links[link], link.sizeHint().width()))
        while kept and sum(link.sizeHint().width() for link in kept) > self._room:
            kept.pop()
        for link in self._links:
            link.setVisible(link in kept)


def sign_row(parent: QWidget, entries: Entries, side: HomePlace) -> QWidget:
    widget = QWidget(parent)
    row = QHBoxLayout(widget)
    row.setContentsMargins(0, 0, 0, 0)
    _add_buttons(row, entries, side, "sign")
    return widget


def tick_done(signs: QWidget, entries: Entries, side: HomePlace) -> None:
    commands = (command for command, _ in entries if command.home is side)
    for command, button in zip(commands, signs.findChildren(Button), strict=True):
        button.setText(button.text().removesuffix(_TICK) + _TICK * command.done())
