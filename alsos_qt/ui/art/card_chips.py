"""Cards too small for their pictures: only the rank and the suit's sign."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from alsos_qt.engine import Card

from ..text.names import short_rank
from . import theme
from .card_art import suit_icon

_WIDTH, _STEP = 0.76, 0.84  # of the height


def chips_width(count: int, height: float) -> float:
    return height * (_WIDTH + _STEP * (count - 1)) if count else 0


def paint_chips(
    painter: QPainter,
    area: QRectF,
    cards: Sequence[Card],
    lit: Collection[Card],
    lost: Collection[Card] = (),
) -> None:
    """From the left of `area`. Those not `lit` are pale and dashed; the `lost` are struck out."""
    height = min(area.height(), area.width() / max(chips_width(len(cards), 1), 1e-9))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for place, card in enumerate(cards):
        left = area.left() + place * height * _STEP
        chip = QRectF(left, area.center().y() - height / 2, height * _WIDTH, height)
        _paint_chip(painter, chip.adjusted(0.5, 0.5, -0.5, -0.5), card, card in lit)
        if card in lost:
            painter.setPen(QPen(theme.LOST, height / 14, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(chip.bottomLeft(), chip.topRight())
    painter.restore()


def _paint_chip(painter: QPainter, chip: QRectF, card: Card, lit: bool) -> None:
    height, rank = chip.height(), short_rank(card[1])
    line = Qt.PenStyle.SolidLine if lit else Qt.PenStyle.DashLine
    painter.setPen(QPen(theme.INK if lit else theme.FADED_INK, 1, line))
    painter.setBrush(theme.BRIGHT_PAPER if lit else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(chip, height / 10, height / 10)
    font = theme.font(0.4 * height / theme.em(), bold=lit)
    fit = (chip.width() - 2) / QFontMetricsF(font).horizontalAdvance(rank)
    font.setPixelSize(max(1, int(font.pixelSize() * min(1, fit))))
    painter.setFont(font)
    upper = chip.adjusted(0, 0, 0, -height / 2)
    painter.drawText(upper, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, rank)
    sign = QRectF(chip.center().x() - height / 4, upper.bottom() - 1, height / 2, height / 2)
    opacity = painter.opacity()
    painter.setOpacity(opacity * (1 if lit else 0.4))
    suit_icon(card[0]).paint(painter, sign.toRect())
    painter.setOpacity(opacity)
