"""A share as a picture: a bar or a ring. A sentence beside it says the same to a screen reader."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..art import theme

_TURN = 360 * 16  # in Qt's angles


def paint_meter(painter: QPainter, area: QRectF, share: float, colour: QColor) -> None:
    radius = area.height() / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.RULE, 1))
    painter.setBrush(theme.OLD_PAPER)
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    if share > 0:
        filled = QRectF(area)
        filled.setWidth(max(area.height(), area.width() * min(share, 1)))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(filled, radius, radius)
    painter.restore()


class ShareBar(QWidget):
    def __init__(self, share: float, colour: QColor = theme.WON) -> None:
        super().__init__()
        self.share, self._colour = share, colour
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(2 * theme.em(), round(theme.em() * 0.55))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_meter(painter, QRectF(self.rect()), self.share, self._colour)


class ShareRing(QWidget):
    """With the percentage in its middle."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self.share = share
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(1, 1) * round(theme.em() * 4.4)

    def paintEvent(self, event: QPaintEvent) -> None:
        width = theme.em() * 0.5
        ring = QRectF(self.rect()).adjusted(width, width, -width, -width)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.OLD_PAPER, width))
            painter.drawEllipse(ring)
            painter.setPen(QPen(theme.WON, width, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(ring, _TURN // 4, -round(_TURN * self.share))
            painter.setPen(theme.INK)
            painter.setFont(theme.font(1, bold=True, serif=True))
            painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, f"{self.share:.0%}")
