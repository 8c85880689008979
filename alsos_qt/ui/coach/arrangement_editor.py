"""The places of a deal, and the pack from which they are filled."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from alsos_qt.coach.arranging import Arrangement, Slot, SlotKind, slots
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import PACK, Card
from alsos_qt.engine.dealing import FIRST_CARDS

from ..art import theme
from ..art.card_art import ASPECT, CardArt
from ..text.cards import card_title
from ..text.coach import set_up as words
from ..widgets.card_button import CardBorder, CardButton

_COLUMNS = 16
_GAP = 0.6  # between groups, in cards
_SHARING = 0.8  # the size of the places of two seats in one row
_BORDER = CardBorder(2, theme.RULE, outline_width=3, focus_width=3)


class ArrangementEditor(QWidget):
    """Edits an arrangement: a card of the pack goes to the marked place, a placed one back."""

    def __init__(self, art: CardArt, arrangement: Arrangement, names: Sequence[str]) -> None:
        super().__init__()
        self._arrangement, self._names = arrangement, names
        self.marked = arrangement.next_empty()
        self.pack = {card: self._button(art) for card in PACK}
        self.places = {slot: self._button(art) for slot in slots(arrangement.rules.players)}
        self._captions: list[tuple[QRect, str]] = []
        for card, button in self.pack.items():
            button.clicked.connect(partial(self._take, card))
        for slot, button in self.places.items():
            button.clicked.connect(partial(self._mark, slot))
        self.refresh()

    def refresh(self) -> None:
        placed = self._arrangement.cards
        for card, button in self.pack.items():
            button.show_card(None if card in placed.values() else card)
            button.setAccessibleName(card_title(card))
        for slot, button in self.places.items():
            held = placed.get(slot)
            button.show_card(held)
            button.setAccessibleName(words.slot_text(slot, held, self._names))
            button.outline = theme.INK if slot == self.marked else None

    def clear(self) -> None:
        self._arrangement.cards.clear()
        self.marked = self._arrangement.next_empty()
        self.refresh()

    def _button(self, art: CardArt) -> CardButton:
        button = CardButton(self, art, _BORDER)
        button.setCursor(Qt.CursorShape.PointingHandCursor)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def _take(self, card: Card, *_: object) -> None:
        placed = self._arrangement.cards
        if where := next((slot for slot, each in placed.items() if each == card), None):
            self._mark(where)
        elif self.marked:
            placed[self.marked] = card
            self.marked = self._arrangement.next_empty(self.marked)
            self.refresh()

    def _mark(self, slot: Slot, *_: object) -> None:
        self._arrangement.cards.pop(slot, None)
        self.marked = slot
        self.refresh()

    def _cell(self, slot: Slot) -> tuple[int, float, float]:
        """A place's row, column and scale. The talon ends the first row; opponents share a row."""
        if slot.kind in (SlotKind.INDICATOR, SlotKind.TOP):
            return 0, _COLUMNS - (1.7 if slot.kind is SlotKind.TOP else 3.5), 1
        players = self._arrangement.rules.players
        column = slot.place + (FIRST_CARDS[players] + _GAP) * (slot.kind is SlotKind.PACKET)
        from_learner = (slot.seat - LEARNER) % players
        if from_learner == 0 or players == 2:
            return from_learner, column, 1
        return 1, (from_learner - 1) * (_COLUMNS + _GAP) / 2 + column * _SHARING, _SHARING

    def resizeEvent(self, event: QResizeEvent) -> None:
        line = round(theme.em() * 1.5)
        height = int(min((self.height() - line * 3.4) / 4, self.width() / _COLUMNS / ASPECT))
        width = round((height - 4) * ASPECT) + 4
        step = min(self.width() / _COLUMNS, width * 1.25)
        left = (self.width() - step * _COLUMNS) / 2
        self._captions.clear()

        def place(button: CardButton, column: float, top: int, scale: float = 1) -> None:
            size = QSize(min(width, int(step)), height) * scale
            button.setGeometry(QRect(QPoint(round(left + column * step), top), size))

        for slot, button in self.places.items():
            row, column, scale = self._cell(slot)
            place(button, column, line + row * (height + line), scale)
            if slot.place == 0:
                cards = {SlotKind.FIRST: 6, SlotKind.PACKET: 3.4}.get(slot.kind, 1.75) * scale
                box = QRect(button.x() + 2, button.y() - line, round(cards * step), line)
                self._captions.append((box, words.slot_caption(slot, self._names)))
        top = 2 * (height + line) + round(line * 1.4)
        for index, button in enumerate(self.pack.values()):
            place(button, index % _COLUMNS, top + index // _COLUMNS * height)
        box = QRect(round(left) + 2, top - line, self.width(), line)
        self._captions.append((box, words.PACK_CAPTION()))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(0.95, bold=True))
            for box, text in self._captions:
                elided = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, box.width()
                )
                painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, elided)
