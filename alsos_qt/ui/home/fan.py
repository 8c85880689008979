"""The five cards on the start screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from ..art.card_art import ART_SETTINGS, CardArt, shadow
from ..preferences import Preferences

_SHOWN_CARDS = ("ZA", "TK", "PO", "MU", "MO")
_LEAST_HEIGHT = 24  # of a card; in a small window with large text there may be no room for it


class Fan(QWidget):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self._prefs = prefs
        self._pictures: list[QPixmap] = []
        prefs.changed.connect(self._repaint)

    def _repaint(self, setting: object) -> None:
        if setting in ART_SETTINGS:
            self._pictures = []
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() * 0.76, self.width() * 0.5) // 8 * 8
        if height < _LEAST_HEIGHT:
            return
        ratio, art = self.devicePixelRatioF() * (1.5 if height < 320 else 1), CardArt(self._prefs)
        pixels = round(height * ratio)
        if not self._pictures or self._pictures[0].height() != pixels:
            self._pictures = [art.face(card, pixels) for card in _SHOWN_CARDS]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, face in enumerate(self._pictures, -2):
                painter.resetTransform()
                painter.translate(self.width() / 2, self.height() / 2 + height * 1.43)
                painter.rotate(place * 10)
                painter.translate(0, -height * 1.5)
                painter.scale(1 / ratio, 1 / ratio)
                for picture in (shadow(pixels), face):
                    painter.drawPixmap(-QRectF(picture.rect()).center(), picture)
