"""A card as a button."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from alsos_qt.engine import Card

from ..art import theme
from ..art.card_art import CORNER, CardArt
from ..text.cards import card_title
from .controls import take_button_key


class CardBorder(NamedTuple):
    """The lines round a card button. Widths are in pixels."""

    margin: int  # between the card and the button's edge
    colour: QColor  # of the thin line that a card has when it is not outlined
    outline_width: int
    focus_width: int
    on_baize: bool = False  # where a dark line would be lost


class CardButton(QAbstractButton):
    """Shows a card or the empty place of one, which `outline` makes stand out.

    A checked card rises by `lift` pixels, for which the button's height must allow.
    """

    def __init__(
        self, parent: QWidget, art: CardArt, border: CardBorder, card: Card | None = None
    ) -> None:
        super().__init__(parent)
        self._art, self._border = art, border
        self.outline: QColor | None = None
        self.lift = 0
        self.show_card(card)

    def show_card(self, card: Card | None) -> None:
        self.card = card
        self.setToolTip(card_title(card) if card else "")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not take_button_key(self, event, ticks=self.isCheckable()):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        margin = self._border.margin
        area = QRectF(self.rect()).adjusted(margin, margin + self.lift, -margin, -margin)
        if self.isChecked():
            area.translate(0, -self.lift)
        corner = area.height() * CORNER
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            if self.card and self._border.on_baize:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(0, 0, 0, 70))
                painter.drawRoundedRect(area.adjusted(0, 1, 2, margin), corner, corner)
                painter.setBrush(Qt.BrushStyle.NoBrush)
            if self.card:
                face = self._art.face(self.card, round(area.height() * self.devicePixelRatioF()))
                painter.drawPixmap(area, face, QRectF(face.rect()))
            else:
                painter.setBrush(theme.GOLD if self.outline else QColor(0, 0, 0, 40))
            for width, colour in self._lines().items():
                painter.setPen(QPen(colour, width))
                painter.drawRoundedRect(area, corner, corner)

    def _lines(self) -> dict[int, QColor]:
        """The colours of the border by width, so that the focus replaces an outline as wide."""
        border = self._border
        outline = self.outline or (theme.GOLD if self.isChecked() else None)
        lines = {border.outline_width: outline} if outline else {1: border.colour}
        if self.hasFocus() and border.on_baize:  # a light line alone would melt into the card
            lines = {border.outline_width + 1: outline or theme.CHALK, 2: theme.FOCUS}
        elif self.hasFocus():
            lines[border.focus_width] = theme.FOCUS
        return lines
