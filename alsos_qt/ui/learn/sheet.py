"""What the pages of the course and the drills share: paper on the baize, and tiles on it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Card

from ..art import theme
from ..art.baize import paint_baize
from ..art.card_art import ASPECT, CardArt
from ..preferences import BAIZE, Preferences
from ..widgets.controls import Button, frame, label, scrolled
from ..widgets.page import Page

_WIDEST = 76  # in ems
_COLUMNS = 3


class SheetPage(Page):
    """`header` and `footer` stay in place while `body` scrolls."""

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


class _Emblem(QWidget):
    def __init__(self, art: CardArt, cards: Sequence[Card], lines: float) -> None:
        super().__init__()
        self._art, self._cards, self._lines = art, cards, lines

    def sizeHint(self) -> QSize:
        return QSize(theme.em(), theme.em()) * (self._lines * 1.14)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = round(theme.em() * self._lines)
        area = QRectF(-height * ASPECT / 2, -height / 2, height * ASPECT, height)
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing
            )
            painter.setPen(theme.FADED_INK)
            for card, side in zip(self._cards, (-1, 1), strict=True):
                face = self._art.face(card, round(height * self.devicePixelRatioF() * 2))
                painter.resetTransform()
                painter.translate(self.width() / 2 + side * height * 0.17, self.height() / 2)
                painter.rotate(side * 7)
                painter.drawPixmap(area, face, QRectF(face.rect()))
                painter.drawRoundedRect(area, 2, 2)


class EntryTile(Button):
    """A lesson or a drill: two cards, a title, a line about it, and how the learner stands."""

    def __init__(
        self,
        art: CardArt,
        cards: Sequence[Card],
        title: str,
        about: str,
        standing: str,
        run: Callable[[], object],
        lines: float = 3.1,
    ) -> None:
        super().__init__("", run)
        self.setAccessibleName(title)
        self.setAccessibleDescription(f"{about} {standing}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(5, round(lines), 7, 2)
        self._grid.setVerticalSpacing(0)
        self._grid.addWidget(_Emblem(art, cards, lines), 0, 0, 2, 1)
        self._grid.addWidget(label(title, "strong"), 0, 1)
        self.standing = label(standing, "won", wrap=False)
        self._grid.addWidget(self.standing, 0, 2, Qt.AlignmentFlag.AlignTop)
        self._grid.addWidget(label(about, "note"), 1, 1, 1, 2, Qt.AlignmentFlag.AlignTop)
        self._grid.setColumnStretch(1, 1)
        self._grid.setRowStretch(1, 1)

    def sizeHint(self) -> QSize:
        return self._grid.minimumSize()

    def minimumSizeHint(self) -> QSize:
        return self._grid.minimumSize()
