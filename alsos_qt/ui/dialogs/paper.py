"""A sheet of paper that lies on the table and asks something."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from alsos_qt.engine import Action

from .. import theme
from ..table.layout import Layout
from ..widgets import Button, announce, is_enter, label, scrolled
from .tile import Tile


class Room(Enum):
    MIDDLE = auto()  # between the hands, beside the talon
    STRIP = auto()  # just above the hand, leaving the trick in sight
    TALL = auto()  # from the middle down, when the hands are played out


class TableDialog(QFrame):
    """It holds no game state: `controls` maps the legal actions to what offers them."""

    chosen = Signal(object)  # a tuple of Actions
    lit = Signal(object)  # the hand's cards to light
    help_wanted = Signal(str)  # a section of the rule book

    room = Room.MIDDLE
    widest = 46  # in ems
    narrowest_tile = 14

    def __init__(self, title: str, lead: str = "", section: str = "") -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(title)
        self.setAccessibleDescription(lead)
        self.controls: dict[Action, QAbstractButton] = {}
        self.default: QAbstractButton | None = None
        self._tiles: list[Tile] = []
        self._columns = 0

        self.header, self.footer = QHBoxLayout(), QHBoxLayout()
        self.title = label(title, "heading")
        self.header.addWidget(self.title, 1)
        if section:
            link = Button(self.tr("Rules"), lambda: self.help_wanted.emit(section), "link")
            self.header.addWidget(link)
        self._content = QWidget()
        self.body = QVBoxLayout(self._content)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(4)
        if lead:
            self.body.addWidget(label(lead))
        self._grid = QGridLayout()
        self._grid.setSpacing(3)
        self.body.addLayout(self._grid)
        self._scroll = scrolled(self._content)
        self._scroll.setMinimumHeight(1)
        self._sheet = QVBoxLayout(self)
        self._sheet.setSpacing(4)
        self._sheet.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._sheet.addLayout(self.header)
        self._sheet.addWidget(self._scroll, 1)
        self._sheet.addLayout(self.footer)

    def lit_cards(self) -> frozenset[str]:
        return frozenset()

    def before_card(self) -> tuple[Action, ...]:
        """What is said along with a card that is chosen while this dialog is open."""
        return ()

    def add_tile(self, tile: Tile, action: Action | None = None) -> Tile:
        """A tile with an action that is no check box takes that action when it is clicked."""
        self._tiles.append(tile)
        self._grid.addWidget(tile, len(self._tiles), 0)
        if action:
            self.controls[action] = tile
            if not tile.isCheckable():
                tile.clicked.connect(lambda: self.chosen.emit((action,)))
        return tile

    def add_button(self, text: str, run: Callable[[], object], primary: bool = False) -> Button:
        button = Button(text, run, "primary" if primary else "")
        if not self.footer.count():
            self.footer.addStretch(1)
        self.footer.addWidget(button)
        if primary:
            self.default = button
        return button

    def complain(self, text: str) -> None:
        """Shows why a card was refused, in the title's place."""
        self.title.setText(text)
        self.title.setStyleSheet(f"color: {theme.LOST.name()}")
        announce(self, text)

    def say(self, actions: Sequence[Action]) -> None:
        self.chosen.emit(tuple(actions))

    def lie_on(self, plan: Layout) -> None:
        """Takes the size that its content needs, within its room; the rest scrolls."""
        em, free = theme.em(), QRectF(plan.middle)
        if self.room is Room.TALL:
            free.setBottom(plan.height - plan.margin)
        self._sheet.setContentsMargins(*(round(em * share) for share in (0.7, 0.3, 0.7, 0.45)))
        width = round(min(free.width(), em * self.widest))
        self._arrange(2 if width >= em * 2 * self.narrowest_tile and len(self._tiles) > 3 else 1)
        self.resize(width, round(free.height()))
        self.show()
        self._sheet.activate()
        needed = max(
            self.body.heightForWidth(self._scroll.width()), self.body.minimumSize().height()
        )
        height = self.height() - self._scroll.height() + needed + 2
        area = QRect(0, 0, width, round(min(height, free.height())))
        x = min(max(plan.centre.x(), free.left() + width / 2), free.right() - width / 2)
        area.moveCenter(free.center().toPoint())
        area.moveLeft(round(x - width / 2))
        if self.room is Room.STRIP:
            area.moveBottom(round(free.bottom()))
        self.setGeometry(area)

    def _arrange(self, columns: int) -> None:
        if columns != self._columns:
            self._columns = columns
            for place, tile in enumerate(self._tiles):
                self._grid.removeWidget(tile)
                self._grid.addWidget(tile, place // columns, place % columns)
            for column in range(2):
                self._grid.setColumnStretch(column, int(column < columns))

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        self._show_focus()
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.default and not event.isAutoRepeat():
            self.default.click()
        else:
            super().keyPressEvent(event)

    def _show_focus(self) -> None:
        if (focused := self.focusWidget()) in self._tiles:
            self._scroll.ensureWidgetVisible(focused, 0, 4)
