"""Pictures of the table's lettering: name plates, the trump sign, bubbles and the prompt."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem

from ...art import theme
from ...art.card_art import suit_icon
from ...text.play.table import in_two_lines
from ..models.seats import NamePlate

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SHADE = QColor(0, 0, 0, 105)


class Sign(QGraphicsPixmapItem):
    """A piece of lettering, drawn once into a picture. `text` is what it says at present."""

    def __init__(self, z: float) -> None:
        super().__init__()
        self.text = ""
        self.ratio = 1.0
        self.setZValue(z)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def clear(self) -> None:
        self.text = ""
        self.setPixmap(QPixmap())

    @contextmanager
    def _drawing(self, area: QRectF, text: str) -> Iterator[QPainter]:
        """Paints in the scene's coordinates."""
        bounds = area.adjusted(-3, -3, 3, 3).toAlignedRect()
        pixmap = QPixmap(bounds.size() * self.ratio)
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-bounds.topLeft())
            yield painter
        self.text = text
        self.setPixmap(pixmap)
        self.setPos(bounds.topLeft())

    def show_plate(self, area: QRectF, plate: NamePlate) -> None:
        em = theme.em()
        with self._drawing(area, str(plate)) as painter:
            painter.setPen(QPen(theme.GOLD if plate.to_act else theme.BRASS.darker(150), 1.5))
            painter.setBrush(theme.GOLD if plate.to_act else theme.WALNUT)
            painter.drawRoundedRect(area, em * 0.4, em * 0.4)
            inner = area.adjusted(em * 0.5, em * 0.15, -em * 0.5, -em * 0.15)
            upper = inner.adjusted(0, 0, 0, -inner.height() * 0.45)
            lower = inner.adjusted(0, inner.height() * 0.52, 0, 0)
            painter.setPen(theme.INK if plate.to_act else theme.CHALK)
            painter.setFont(theme.font(0.93))
            taken = plate.taken if area.width() > em * 9 else plate.count
            upper.setWidth(upper.width() - painter.drawText(upper, _RIGHT, taken).width() - 4)
            _fitted(painter, upper, plate.name, theme.font(1.1, bold=True, serif=True))
            if plate.declarer and not plate.to_act:
                painter.setPen(theme.GOLD)
            _fitted(painter, lower, plate.roles, theme.font(0.9, bold=plate.declarer))

    def show_trumps(self, area: QRectF, text: str, suit: str | None) -> None:
        if not text:
            return self.clear()
        with self._drawing(area, text) as painter:
            painter.setPen(QPen(theme.BRASS, 1.5))
            painter.setBrush(theme.PAPER)
            painter.drawRoundedRect(area, theme.em() * 0.4, theme.em() * 0.4)
            inner = area.adjusted(4, 2, -4, -2)
            if suit:
                side = inner.height() * 0.86
                icon = QRectF(inner.left(), inner.center().y() - side / 2, side, side)
                suit_icon(suit).paint(painter, icon.toRect())
                inner.setLeft(icon.right() + 2)
            painter.setPen(theme.INK)
            lines = in_two_lines(text, has_trumps=bool(suit))
            painter.setFont(_shrunk(theme.font(bold=True), lines, inner.width()))
            painter.drawText(inner, Qt.AlignmentFlag.AlignCenter, lines)
        return None

    def show_caption(self, area: QRectF, text: str) -> None:
        with self._drawing(area, text) as painter:
            painter.setPen(theme.CHALK)
            painter.setFont(_shrunk(theme.font(serif=True), text, area.width()))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    def show_prompt(self, foot: QPointF, text: str, width: float, urgent: bool) -> None:
        if not text:
            return self.clear()
        font = theme.font(1.07, bold=urgent)
        area = QRectF(QPointF(), _measured(text, font, width))
        area.moveCenter(foot - QPointF(0, area.height() / 2))
        with self._drawing(area, text) as painter:
            painter.setPen(QPen(theme.LOST, 2) if urgent else Qt.PenStyle.NoPen)
            painter.setBrush(theme.BRIGHT_PAPER if urgent else _SHADE)
            painter.drawRoundedRect(area, theme.em() * 0.8, theme.em() * 0.8)
            _written(painter, area, text, font, theme.LOST if urgent else theme.CHALK)
        return None

    def show_bubble(
        self, plate: QRectF, text: str, within: QRectF, below: bool, shift: int
    ) -> None:
        """Words beside a plate. Long ones grow the way of `shift`, to spare the cards."""
        em, font = theme.em(), theme.font(bold=True)
        area = QRectF(QPointF(), _measured(text, font, within.width()))
        area.moveCenter(plate.center())
        area.translate(shift * max(0, area.width() - plate.width()) / 2, 0)
        area.moveLeft(max(within.left(), min(area.left(), within.right() - area.width())))
        tip = QPointF(plate.center().x(), plate.bottom() - 1 if below else plate.top() + 1)
        way = 1 if below else -1
        area.moveTop(tip.y() + em * 0.45 if below else tip.y() - em * 0.45 - area.height())
        shape, tail = QPainterPath(), QPainterPath(tip)
        shape.addRoundedRect(area, em * 0.7, em * 0.7)
        tail.lineTo(tip + QPointF(-em * 0.7, way * em * 0.8))
        tail.lineTo(tip + QPointF(em * 0.7, way * em * 0.8))
        tail.closeSubpath()
        shape = shape.united(tail)
        with self._drawing(shape.boundingRect(), text) as painter:
            painter.setPen(QPen(theme.INK, 1.2))
            painter.setBrush(theme.BRIGHT_PAPER)
            painter.drawPath(shape)
            _written(painter, area, text, font, theme.INK)


def _measured(text: str, font: QFont, width: float) -> QSizeF:
    em = theme.em()
    bounds = QFontMetricsF(font).boundingRect(QRectF(0, 0, width - em * 1.4, 0), _CENTRED, text)
    return bounds.size() + QSizeF(em * 1.4 + 2, em * 0.5)


def _written(painter: QPainter, area: QRectF, text: str, font: QFont, colour: QColor) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area.adjusted(theme.em() * 0.7, 0, -theme.em() * 0.7, 0), _CENTRED, text)


def _shrunk(font: QFont, text: str, width: float) -> QFont:
    natural = QFontMetricsF(font).size(0, text).width()
    if natural > width:
        font.setPixelSize(int(font.pixelSize() * max(0.7, width / natural)))
    return font


def _fitted(painter: QPainter, area: QRectF, text: str, font: QFont) -> None:
    painter.setFont(_shrunk(font, text, area.width()))
    shown = painter.fontMetrics().elidedText(
        text, Qt.TextElideMode.ElideRight, int(area.width()) + 2
    )
    painter.drawText(area, _LEFT | Qt.TextFlag.TextDontClip, shown)
