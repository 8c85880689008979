"""The start screen's ways in: the plates on the door, and the signs and the row on the pavement."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ..navigation.commands import Command, HomePlace
from ..text import home as words
from ..widgets.controls import Button

Entries = Sequence[tuple[Command, QAction]]
_TICK = " ✓"


def _add_buttons(row: QHBoxLayout, entries: Entries, place: HomePlace, role: str) -> None:
    """Each is there only while it can be used."""
    for command, action in entries:
        if command.home is place:
            row.addWidget(button := Button.for_action(action, role))
            button.setVisible(action.isEnabled())
            action.enabledChanged.connect(button.setVisible)


class DoorPlates(QWidget):
    """One large plate, which is Continue while a match waits and else Play, over smaller ones."""

    def __init__(self, parent: QWidget, play: Callable[[], None], entries: Entries) -> None:
        super().__init__(parent)
        column, smaller = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        self._column = column
        self._main = self._play = Button(words.PLAY(), play, "play")
        for command, action in entries:
            if command.home is HomePlace.MAIN:
                self._main = Button.for_action(action, "play")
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

    def set_gap(self, pixels: int) -> None:
        self._column.setSpacing(pixels)

    def _choose_obvious(self) -> None:
        waiting = self._main is not self._play and self._main.isEnabled()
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
        self._links: dict[Button, HomePlace] = {}
        for command, action in entries:
            if command.home in (HomePlace.MORE, HomePlace.SPARE):
                row.addWidget(link := Button.for_action(action, "quiet"))
                self._links[link] = command.home
                action.enabledChanged.connect(self._choose_links)

    def fit(self, room: int) -> None:
        self._room = room
        self._choose_links()
        self.resize(self.sizeHint())

    def _choose_links(self) -> None:
        """The spare ones go first, and of each kind the widest."""
        kept = [link for link in self._links if link.isEnabled()]
        kept.sort(key=lambda link: (self._links[link] is HomePlace.SPARE, link.sizeHint().width()))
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
