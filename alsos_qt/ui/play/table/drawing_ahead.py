"""Draws the pack before it is needed, so that no card is drawn in mid-flight."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from alsos_qt.engine import PACK, Card

from ...art.card_art import CardArt


class DrawingAhead(QTimer):
    """Draws one card at a time, and only while `still()` holds."""

    def __init__(self, parent: QObject, still: Callable[[], bool] = lambda: True) -> None:
        super().__init__(parent, interval=10)
        self._still = still
        self._undrawn: list[tuple[CardArt, Card]] = []
        self.timeout.connect(self._draw_one)

    def want(self, art: CardArt) -> None:
        self._undrawn = [(art, card) for card in PACK]

    def _draw_one(self) -> None:
        if not self._undrawn:
            self.stop()
        elif self._still():
            art, card = self._undrawn.pop()
            art.face(card, art.largest)
