"""Hidden or open hands, each as a tile with three cards on it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from ..art import theme
from ..art.card_art import ASPECT, CardArt
from ..art.lettering import write
from ..text import together as words
from ..widgets.controls import Button

_HEIGHT, _CARD = 5.2, 3.7  # ems
_FAN = ("ZU", "TO", "PA")


class HandsChoice(Button):
    def __init__(self, art: CardArt, shown: bool) -> None:
        super().__init__(words.OPEN() if shown else words.HIDDEN())
        self._art, self._shown = art, shown
        self.setAccessibleDescription(words.OPEN_MEANS() if shown else words.HIDDEN_MEANS())
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * _HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, area, chosen = theme.em(), QRectF(self.rect()).adjusted(2, 2, -2, -2), self.isChecked()
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            paper = theme.FOCUS_TINT if self.underMouse() else theme.BRIGHT_PAPER
            painter.setBrush(theme.WALNUT if chosen else paper)
            edge = theme.BRASS if chosen else theme.RULE
            painter.setPen(QPen(theme.FOCUS.lighter(150), 4) if self.hasFocus() else QPen(edge, 2))
            painter.drawRoundedRect(area, em * 0.4, em * 0.4)
            self._paint_fan(painter, area.left() + em * 3, area.center().y())
            text = area.adjusted(em * 6.2, em * 0.35, -em / 2, 0)
            title = QRectF(text.left(), text.top(), text.width(), em * 1.6)
            name = "✓ " * chosen + self.text()
            write(
                painter,
                title,
                name,
                theme.font(1.2, True, True),
                theme.GOLD if chosen else theme.INK,
            )
            painter.setFont(theme.font(0.92))
            painter.setPen(theme.PAPER if chosen else theme.FADED_INK)
            text.setTop(title.bottom())
            painter.drawText(text, Qt.TextFlag.TextWordWrap, self.accessibleDescription())

    def _paint_fan(self, painter: QPainter, x: float, y: float) -> None:
        height = theme.em() * _CARD
        place = QRectF(-height * ASPECT / 2, -height * 1.1, height * ASPECT, height)
        pixels = round(2 * height * self.devicePixelRatioF())
        for turn, card in enumerate(_FAN, -1):
            picture = self._art.face(card if self._shown else None, pixels)
            painter.save()
            painter.translate(x, y + height * 0.58)
            painter.rotate(turn * 17)
            painter.drawPixmap(place, picture, QRectF(picture.rect()))
            painter.restore()
