"""A row of cards with captions, which can be clicked or ticked."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from alsos_qt.engine import Card

from .. import theme
from ..card_art import ASPECT, CORNER, CardArt
from ..widgets import is_enter
from ..words.cards import card_title, rank_name, suit_name

_EDGE = 3
_LIFT = 0.7  # in ems, as the caption is
_CAPTION = 1.5


class CardButton(QAbstractButton):
    def __init__(self, strip: "CardStrip", art: CardArt, card: Card) -> None:
        super().__init__(strip)
        self.card, self._art, self._strip = card, art, strip
        self.outline: QColor | None = None
        self.setText(card_title(card))
        self.setToolTip(card_title(card))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.clicked.connect(self._choose)

    def _choose(self) -> None:
        self._strip.chosen.emit(self.card)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, top = self._strip.card_height, _EDGE + self._strip.lift * (not self.isChecked())
        area = QRectF(_EDGE, top, round(height * ASPECT), height)
        face = self._art.face(self.card, round(height * self.devicePixelRatioF()))
        outline = self.outline or (theme.BRASS if self.isChecked() else None)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(area, face, QRectF(face.rect()))
            painter.setPen(QPen(outline or theme.FADED_INK, 2 * _EDGE - 1 if outline else 1))
            painter.drawRoundedRect(area, height * CORNER, height * CORNER)
            if self.hasFocus():
                painter.setPen(QPen(theme.FOCUS, 2))
                painter.drawRoundedRect(area, height * CORNER, height * CORNER)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not self.isCheckable():
            self.click()
        else:
            super().keyPressEvent(event)


class CardStrip(QWidget):
    """`lines` is a card's height in lines of text. Cards overlap when room is short."""

    chosen = Signal(str)

    def __init__(self, art: CardArt, cards: Sequence[Card], lines: float = 7) -> None:
        super().__init__()
        self.buttons = {card: CardButton(self, art, card) for card in cards}
        self._lines = lines
        self._captions: Mapping[Card, str] | None = None
        self._ticks = False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    @property
    def card_height(self) -> int:
        return round(theme.em() * self._lines)

    @property
    def lift(self) -> int:
        return round(theme.em() * _LIFT * self._ticks)

    @property
    def ticked(self) -> frozenset[Card]:
        return frozenset(card for card, button in self.buttons.items() if button.isChecked())

    def offer(self, ticks: bool = False) -> None:
        self._ticks = ticks
        for button in self.buttons.values():
            button.setCheckable(ticks)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_captions(self, captions: Mapping[Card, str]) -> None:
        """Empty captions keep the room for later ones."""
        self._captions = captions
        for card, caption in captions.items():
            self.buttons[card].setAccessibleDescription(caption)
        self.updateGeometry()
        self.update()

    def mark(self, right: Collection[Card], wrong: Collection[Card] = ()) -> None:
        """Shows the answer, and takes no more clicks."""
        for card, button in self.buttons.items():
            button.outline = theme.WON if card in right else theme.LOST if card in wrong else None
            button.setEnabled(False)
            button.unsetCursor()
        self.update()

    def keep_nameless(self) -> None:
        for button in self.buttons.values():
            button.setToolTip("")

    def sizeHint(self) -> QSize:
        caption = round(theme.em() * _CAPTION) * (self._captions is not None)
        size = self._button_size()
        return QSize(self._pitch() * len(self.buttons), size.height() + caption)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size, gaps = self._button_size(), len(self.buttons) - 1
        step = min(self._pitch(), (self.width() - size.width()) / max(gaps, 1))
        left = (self.width() - size.width() - step * gaps) / 2
        for place, button in enumerate(self.buttons.values()):
            button.setGeometry(round(left + place * step), 0, size.width(), size.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(theme.font(0.95, bold=True))
            for card, caption in (self._captions or {}).items():
                button = self.buttons[card]
                area = QRectF(button.geometry()).translated(0, button.height())
                painter.setPen(button.outline or theme.INK)
                centred = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextDontClip
                painter.drawText(area, centred, caption)

    def _button_size(self) -> QSize:
        height = self.card_height
        return QSize(round(height * ASPECT) + 2 * _EDGE, height + self.lift + 2 * _EDGE)

    def _pitch(self) -> int:
        return self._button_size().width() + 2


def captioned_rows(art: CardArt, cards: Sequence[Card]) -> list[CardStrip]:
    """For a narrow panel: four cards a row, each with its rank, or its suit if the ranks agree."""
    by_suit = len(cards) > 1 and len({card[1] for card in cards}) == 1
    size = 3 if len(cards) == 6 else 4
    rows = [cards[start : start + size] for start in range(0, len(cards), size)]
    strips = [CardStrip(art, row, {1: 10, 2: 10, 3: 9}.get(len(cards), 6.8)) for row in rows]
    for row, strip in zip(rows, strips, strict=True):
        strip.set_captions({c: suit_name(c[0]) if by_suit else rank_name(c[1]) for c in row})
    return strips
