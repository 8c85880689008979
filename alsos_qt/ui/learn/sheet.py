"""What the pages of the course and the drills share: paper on the baize, and tiles on it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from ..art import theme
from ..art.baize import paint_baize
from ..art.card_art import CardArt
from ..preferences import BAIZE, Preferences
from ..widgets.controls import Button, frame, label, scrolled
from ..widgets.page import Page

_WIDEST = 76  # in ems
_COLUMNS = 3


class SheetPage(Page):
    """A sheet of paper on the baize. `header` and `footer` stay in place while `body` scrolls."""

    def __init__(self, prefs: Preferences, title: str, back: str, go_back: Callable[[], object]):
        super().__init__(go_back)
        self._prefs = prefs
        self.art = CardArt(prefs)
        self.header, self.footer = QHBoxLayout(), QHBoxLayout()
        self.back = Button(f"‹ {back}", go_back)
        self.title = label(title, "title", wrap=False)
        self.header.addWidget(self.back)
        self.header.addSpacing(8)
        self.header.addWidget(self.title, 1)
        self.body = QVBoxLayout(content := QWidget())
        self.body.setContentsMargins(0, 0, 0, 0)
        self.area = scrolled(content)
        self._paper = frame("paper")
        column = QVBoxLayout(self._paper)
        column.setContentsMargins(14, 8, 14, 10)
        column.addLayout(self.header)
        column.addWidget(self.area, 1)
        column.addLayout(self.footer)
        self._around = QVBoxLayout(self)
        self._around.addWidget(self._paper)

    def add_tiles(self, tiles: Sequence[QWidget]) -> None:
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, tile in enumerate(tiles):
            grid.addWidget(tile, place // _COLUMNS, place % _COLUMNS)
        for column in range(_COLUMNS):
            grid.setColumnStretch(column, 1)
        self.body.addLayout(grid)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._fit()
        with QPainter(self) as painter:
            paint_baize(painter, QRectF(self.rect()), self._prefs[BAIZE], self.height() / 60)

    def _fit(self) -> None:
        edge = self.height() // 34
        side = max(edge, (self.width() - theme.em() * _WIDEST) // 2)
        self._around.setContentsMargins(side, edge, side, edge)
        self._around.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
