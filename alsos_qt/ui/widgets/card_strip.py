"""Rows of cards with captions, which can be clicked or ticked."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from alsos_qt.engine import Card

from ..art import theme
from ..art.card_art import ASPECT, CardArt
from ..text.cards import card_title
from ..text.signs import unsigned
from .card_button import CardBorder, CardButton
from .surfaces import GREEN_CHALK, RED_CHALK

_EDGE = 3
_GAP = 3
_SMALLEST_CAPTION = 0.6
_LOWEST, HIGHEST = 4.5, 19  # a card's height, in ems
_LIFT = 0.7  # in ems, as the caption is
_CAPTION = 1.6
_BORDER = CardBorder(_EDGE, theme.FADED_INK, outline_width=2 * _EDGE - 1, focus_width=2)


class CardStrip(QWidget):
    """Cards side by side, which overlap when room is short.

    `lines` is a card's height in lines of text, until `fit` sets another.
    """

    chosen = Signal(str)

    def __init__(
        self, art: CardArt, cards: Sequence[Card], lines: float = 7, on_baize: bool = False
    ) -> None:
        super().__init__()
        self._on_baize, border = on_baize, _BORDER._replace(on_baize=on_baize)
        self.buttons = {card: CardButton(self, art, border, card) for card in cards}
        for card, button in self.buttons.items():
            button.setText(card_title(card))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(partial(self._choose, card))
        self.captions: Mapping[Card, str] | None = None
        self.rows = 1
        self._lines = lines
        self._ticks = False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def card_height(self) -> int:
        return round(theme.em() * self._lines)

    @property
    def columns(self) -> int:
        return ceil(len(self.buttons) / self.rows)

    @property
    def lift(self) -> int:
        return round(theme.em() * _LIFT * self._ticks)

    @property
    def ticked(self) -> frozenset[Card]:
        return frozenset(card for card, button in self.buttons.items() if button.isChecked())

    def offer(self, ticks: bool = False) -> None:
        """Lets the player choose a card, or with `ticks` several."""
        self._ticks = ticks
        for button in self.buttons.values():
            button.setCheckable(ticks)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)
        self._place_cards()

    def set_captions(self, captions: Mapping[Card, str]) -> None:
        """Writes under the cards. Empty captions keep the room for later ones."""
        self.captions = captions
        for card, caption in captions.items():
            self.buttons[card].setAccessibleDescription(unsigned(caption))
        self.updateGeometry()
        self._place_cards()

    def outline(self, cards: Collection[Card], colour: QColor) -> None:
        for card in self.buttons.keys() & cards:
            self.buttons[card].outline = colour
        self.update()

    def mark(self, right: Collection[Card], wrong: Collection[Card] = ()) -> None:
        """Shows the answer, and takes no more clicks."""
        self.outline(wrong, RED_CHALK if self._on_baize else theme.LOST)
        self.outline(right, GREEN_CHALK if self._on_baize else theme.WON)
        for button in self.buttons.values():
            button.setEnabled(False)
            button.unsetCursor()

    def keep_nameless(self) -> None:
        for button in self.buttons.values():
            button.setToolTip("")

    def fit(self, card_height: float) -> None:
        self._lines = max(_LOWEST, min(int(card_height) / theme.em(), HIGHEST))
        self.updateGeometry()
        self._place_cards()

    def fill(self, width: int, height: int) -> None:
        """Takes the number of full rows that makes the cards largest in this room."""
        count, trim = len(self.buttons), self._row_height() - self.card_height
        heights = {
            rows: min(height_abreast(count // rows, width), height / rows - trim)
            for rows in (1, 2)
            if rows == 1 or (count >= 4 and count % rows == 0)
        }
        self.rows = 2 if count > 5 and 2 in heights else max(heights, key=heights.__getitem__)
        self.fit(heights[self.rows])

    def sizeHint(self) -> QSize:
        return QSize(self._pitch() * self.columns, self._row_height() * self.rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_cards()

    def paintEvent(self, event: QPaintEvent) -> None:
        captions, font = self.captions or {}, self._caption_font()
        widest = max(map(QFontMetrics(font).horizontalAdvance, captions.values()), default=0)
        if widest > max(self._step() - _GAP, 0):
            shrink = max((self._step() - _GAP) / widest, _SMALLEST_CAPTION)
            font.setPixelSize(int(font.pixelSize() * shrink))
        with QPainter(self) as painter:
            painter.setFont(font)
            for card, caption in captions.items():
                button = self.buttons[card]
                area = QRectF(button.geometry()).translated(0, button.height())
                painter.setPen(button.outline or (theme.CHALK if self._on_baize else theme.INK))
                centred = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextDontClip
                painter.drawText(area, centred, caption)

    def _caption_font(self) -> QFont:
        return theme.font(1.1 if self._on_baize else 0.95, bold=True)

    def _choose(self, card: Card, *_: object) -> None:
        self.chosen.emit(card)

    def _place_cards(self) -> None:
        size, step = self._button_size(), self._step()
        left = (self.width() - size.width() - step * (self.columns - 1)) / 2
        for place, button in enumerate(self.buttons.values()):
            row, column = divmod(place, self.columns)
            button.move(round(left + column * step), row * self._row_height())
            button.resize(size)
            button.lift = self.lift
        self.update()

    def _button_size(self) -> QSize:
        height = self.card_height
        return QSize(round(height * ASPECT) + 2 * _EDGE, height + self.lift + 2 * _EDGE)

    def _row_height(self) -> int:
        caption = round(theme.em() * _CAPTION) if self.captions is not None else _GAP
        return self._button_size().height() + caption

    def _pitch(self) -> int:
        """From card to card: small cards stand apart to leave their captions room."""
        metrics = QFontMetrics(self._caption_font())
        widths = map(metrics.horizontalAdvance, (self.captions or {}).values())
        return max([self._button_size().width(), *(width + 2 * _GAP for width in widths)]) + _GAP

    def _step(self) -> float:
        if self.columns < 2:
            return self.width()
        cell = self.width() / self.columns
        tight = (self.width() - self._button_size().width()) / (self.columns - 1)
        return max(min(self._pitch(), cell, tight), 2 * _GAP)


def height_abreast(count: int, width: float) -> float:
    """The height of the largest cards that stand side by side in this width."""
    return (width / count - 2 * _EDGE - _GAP - 1) / ASPECT


def spare_height(area: QScrollArea) -> int:
    """What is left below the content; negative if it has to scroll."""
    content = area.widget()
    layout = content.layout() if content else None
    assert layout
    layout.invalidate()
    layout.activate()
    return area.height() - layout.totalHeightForWidth(area.width())
