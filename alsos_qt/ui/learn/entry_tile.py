"""The button that opens a lesson or a drill."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from alsos_qt.engine import Card

from ..art import theme
from ..art.card_art import ASPECT, CardArt
from ..text.signs import unsigned
from ..widgets.controls import Button, label


class _Emblem(QWidget):
    """Two fanned cards, `lines` lines of text high."""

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
        self.setAccessibleDescription(unsigned(f"{about} {standing}"))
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
