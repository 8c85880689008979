"""The places of a deal, and the pack from which they are filled."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from alsos_qt.coach.arranging import Arrangement, Slot, slots
from alsos_qt.engine import PACK, Card

from ..art import theme
from ..art.card_art import CardArt
from ..text.cards import card_title
from ..text.coach import set_up as words
from ..widgets.card_button import CardBorder, CardButton
from ..widgets.surfaces import faint_chalk
from .place_plan import place_plan

_BORDER = CardBorder(2, faint_chalk(120), outline_width=3, focus_width=3, on_baize=True)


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
            button.outline = theme.GOLD if slot == self.marked else None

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

    def resizeEvent(self, event: QResizeEvent) -> None:
        line = round(min(theme.em() * 1.7, self.height() / 14))
        plan = place_plan(self.size(), self._arrangement.rules.players, line)
        for slot, button in self.places.items():
            button.setGeometry(plan.places[slot])
        for card, button in self.pack.items():
            button.setGeometry(plan.pack[card])
        self._captions = [
            *((box, words.slot_caption(slot, self._names)) for slot, box in plan.captions.items()),
            (plan.pack_caption, words.PACK_CAPTION()),
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.CHALK)
            for box, text in self._captions:
                most = box.height() / theme.em() / 1.7
                usual = QFontMetrics(theme.chalk_font()).horizontalAdvance(text)
                painter.setFont(theme.chalk_font(min(most, max(0.6, 0.95 * box.width() / usual))))
                elided = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, box.width()
                )
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, elided)
