"""The five cards in the glass of the door."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ..art.card_art import CardArt, shadow

_SHOWN_CARDS = ("ZA", "TK", "PO", "MU", "MO")


def paint_fan(painter: QPainter, area: QRectF, art: CardArt) -> None:
    height = max(area.height() * 0.77 // 8 * 8, 8)
    # Turning a picture blurs it, which shows on a small one.
    ratio = painter.device().devicePixelRatioF() * (1.5 if height < 200 else 1)
    pixels = round(height * ratio)
    for place, card in enumerate(_SHOWN_CARDS, -2):
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(area.center().x(), area.center().y() + height * 1.0)
        painter.rotate(place * 11.5)
        painter.translate(0, -height * 1.04)
        painter.scale(1 / ratio, 1 / ratio)
        for picture in (shadow(pixels), art.face(card, pixels)):
            painter.drawPixmap(-QRectF(picture.rect()).center(), picture)
        painter.restore()
