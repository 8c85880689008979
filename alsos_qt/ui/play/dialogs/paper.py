"""A sheet of paper that lies on the table and asks something."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QToolTip,
    QVBoxLayout,
    QWidget,
)

from alsos_qt.engine import Action

from ...art import theme
from ...text.play.dialog import POINT_AT_A_CHOICE, RULES
from ...text.signs import unsigned
from ...widgets.arrow_keys import scroll_to
from ...widgets.controls import Button, announce, is_enter, label, plain_tip, scrolled
from ..table.layout import Layout
from .tile import Tile

_LEAST_EXPLANATION = 11  # ems of width


class Room(Enum):
    MIDDLE = auto()  # between the hands, beside the talon
    STRIP = auto()  # just above the hand, leaving the trick in sight
    TALL = auto()  # from the middle down, when the hands are played out


class Shape(NamedTuple):
    width: int
    columns: int
    brief: bool


class TableDialog(QFrame):
    """The base of every sheet: a title, a body of tiles that scrolls if it must, and buttons.

    It holds no game state: `controls` maps the legal actions to what offers them.
    """

    chosen = Signal(object)  # a tuple of Actions
    lit = Signal(object)  # the hand's cards to light
    help_wanted = Signal(str)  # a section of the rule book

    room = Room.MIDDLE
    widest = 46  # in ems
    narrowest_tile = 13
    covers_trick = False  # otherwise the trick makes way for it

    def __init__(self, title: str, lead: str = "", section: str = "") -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(unsigned(title))
        self.setAccessibleDescription(unsigned(lead))
        self.controls: dict[Action, QAbstractButton] = {}
        self.default: QAbstractButton | None = None
        self._tiles: list[Tile] = []
        self._notes: list[QLabel] = []
        self._summary: QLabel | None = None

        self.header, self.footer = QHBoxLayout(), QHBoxLayout()
        self.title = label(title, "heading")
        self.header.addWidget(self.title, 1)
        if section:
            link = Button(RULES(), lambda: self.help_wanted.emit(section), "link")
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
        # Two lines high whatever it says, so that the tiles stay put under the pointer.
        self.explanation = label(POINT_AT_A_CHOICE(), "detail")
        self.explanation.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.explanation.setFixedHeight(2 * QFontMetrics(theme.font(0.9)).lineSpacing())
        self.explanation.hide()
        self.footer.addWidget(self.explanation, 100)

    def lit_cards(self) -> frozenset[str]:
        return frozenset()

    def before_card(self) -> tuple[Action, ...]:
        """What is said along with a card that is chosen while this dialog is open."""
        return ()

    def add_tile(self, tile: Tile, action: Action | None = None) -> Tile:
        """Adds a choice. Unless it is a check box, a click on it takes its action."""
        self._tiles.append(tile)
        tile.noticed.connect(lambda detail: self._explain(tile, detail))
        self._grid.addWidget(tile, len(self._tiles), 0)
        if action:
            self.controls[action] = tile
            if not tile.isCheckable():
                tile.clicked.connect(lambda: self.chosen.emit((action,)))
        return tile

    def add_button(self, text: str, run: Callable[[], object], primary: bool = False) -> Button:
        button = Button(text, run, "primary" if primary else "")
        if self.footer.count() == 1:
            self.footer.addStretch(1)
        self.footer.addWidget(button)
        if primary:
            self.default = button
        return button

    def add_wide_button(self, text: str, run: Callable[[], object]) -> None:
        """Adds a button on a line of its own, where the others leave no room beside them."""
        self._sheet.insertWidget(self._sheet.indexOf(self.footer), Button(text, run))

    def add_note(self, text: str = "") -> QLabel:
        """Adds a line beside the buttons, which gives way when the tiles need its place."""
        self._notes.append(note := label(text, "note"))
        self.footer.addWidget(note, 1)
        return note

    def add_summary(self, text: str) -> None:
        """Adds a line that stays in sight under a body that is too long to be seen whole."""
        self._summary = label(text, "strong")
        self._sheet.insertWidget(self._sheet.indexOf(self._scroll) + 1, self._summary)

    def show_refusal(self, text: str) -> None:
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
        self.show()
        if self._summary:
            self._summary.hide()
        heights = {}
        for shape in self._shapes(round(free.width())):
            heights[shape] = self._take_shape(shape, round(free.height()))
            if heights[shape] <= free.height():
                break
        else:
            shape = min(heights, key=heights.__getitem__)
            if self._summary:
                self._summary.show()
            self._take_shape(shape, round(free.height()))
        width = shape.width
        area = QRect(0, 0, width, round(min(heights[shape], free.height())))
        x = min(max(plan.centre.x(), free.left() + width / 2), free.right() - width / 2)
        area.moveCenter(free.center().toPoint())
        area.moveLeft(round(x - width / 2))
        if self.room is Room.STRIP:
            area.moveBottom(round(free.bottom()))
        self.setGeometry(area)

    def _shapes(self, room: int) -> Iterator[Shape]:
        """The ways to lay it out, from the most readable to the most compact."""
        em = theme.em()
        least = max((tile.least_width() for tile in self._tiles), default=0)

        def columns(width: int, narrowest: float, most: int) -> int:
            return max(1, min(most, int((width - 2.5 * em) // max(least, narrowest))))

        usual, many = min(room, em * self.widest), len(self._tiles)
        yield Shape(usual, columns(usual, em * self.narrowest_tile, 2 if many > 3 else 1), False)
        yield Shape(room, columns(room, em * self.narrowest_tile, min(many, 3)), False)
        if many > 1:
            for most in (1, 2, 3):
                yield Shape(room, columns(room, 0, most), True)

    def _take_shape(self, shape: Shape, room: int) -> int:
        """Lays the tiles out in this shape, and returns the height that it needs."""
        for place, tile in enumerate(self._tiles):
            tile.brief = shape.brief
            self._grid.removeWidget(tile)
            self._grid.addWidget(tile, place // shape.columns, place % shape.columns)
        for column in range(3):
            self._grid.setColumnStretch(column, int(column < shape.columns))
        self.explanation.setVisible(shape.brief)
        for note in self._notes:
            note.setVisible(not shape.brief)
        self.resize(shape.width, room)
        self.body.invalidate()
        self._sheet.invalidate()
        self._sheet.activate()
        if self.explanation.width() < _LEAST_EXPLANATION * theme.em():
            self.explanation.hide()
            self._sheet.activate()
        body = self.body
        needed = max(body.heightForWidth(self._scroll.width()), body.minimumSize().height())
        return self.height() - self._scroll.height() + needed + 2

    def _explain(self, tile: Tile, detail: str) -> None:
        """Tells a brief tile's meaning beside the buttons or, without room there, above."""
        self.explanation.setText(detail)
        if self.explanation.isHidden():
            QToolTip.showText(self.mapToGlobal(QPoint(0, -self.y())), plain_tip(detail), tile)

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
            scroll_to(focused)
