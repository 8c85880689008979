"""The cards that the player has not seen yet, suit by suit."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from alsos_qt.coach.knowledge import ceilings, held_or_discarded, may_hold, surely_held, void_suits
from alsos_qt.engine import PACK, Card, View
from alsos_qt.engine.cards import RANKS, SUITS, in_order

from ..art import theme
from ..art.card_art import suit_icon
from ..play.side_sheet import SideSheet
from ..text.cards import card_list, card_title, unsigned
from ..text.coach import other_hands as words
from ..widgets.controls import label
from ..widgets.order_chart import TITLE_LINE, paint_rank, paint_title
from .hands_panel import by_suit

_ROW = 1.45  # ems


class UnseenGrid(QWidget):
    """A row of ranks for each suit, strongest first, with a gap where a card has been seen."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[Card]] = []
        self.unseen: tuple[Card, ...] = ()
        self.known: set[Card] = set()  # to be in another hand
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_view(self, view: View) -> None:
        self.rows = list(by_suit(PACK, view.table).values())
        others = (seat for seat in range(view.table.players) if seat != view.seat)
        self.known = {card for seat in others for card in surely_held(view, seat)}
        self.unseen = view.unseen
        self.setAccessibleName(unsigned(card_list(view.unseen)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * (TITLE_LINE + _ROW * len(SUITS))) + 1)

    def _cells(self) -> dict[Card, QRectF]:
        height, top = theme.em() * _ROW, theme.em() * TITLE_LINE
        width = (self.width() - height) / len(RANKS)
        return {
            card: QRectF(height + column * width, top + row * height, width - 1, height - 1)
            for row, cards in enumerate(self.rows)
            for column, card in enumerate(cards)
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        side, top = theme.em() * _ROW, theme.em() * TITLE_LINE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_title(painter, self.width(), words.UNSEEN_TITLE())
            for row, cards in enumerate(self.rows):
                sign = QRectF(0, top + row * side, side - 2, side - 2)
                suit_icon(cards[0][0]).paint(painter, sign.toRect())
            for card, cell in self._cells().items():
                if card in self.unseen:
                    paper = theme.GOLD if card in self.known else theme.BRIGHT_PAPER
                    paint_rank(painter, cell, card[1], paper)
                else:
                    painter.setPen(QPen(theme.RULE, 0.8, Qt.PenStyle.DotLine))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawRoundedRect(cell.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)

    def event(self, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ToolTip or not isinstance(event, QHelpEvent):
            return super().event(event)
        under = [card for card, cell in self._cells().items() if cell.contains(event.pos())]
        QToolTip.showText(
            event.globalPos(), card_title(under[0]) if under else words.UNSEEN_TIP(), self
        )
        return True


class UnseenPanel(SideSheet):
    """The grid of unseen cards, and what is known of each other hand."""

    def __init__(self) -> None:
        super().__init__()
        self.grid, self.voids = UnseenGrid(), label(role="detail")
        self.setAccessibleName(words.UNSEEN_TITLE())
        for widget in (self.grid, self.voids):
            self.column.addWidget(widget)

    def show_view(self, view: View, names: Sequence[str]) -> None:
        self.grid.show_view(view)
        others = [seat for seat in range(len(names)) if seat != view.seat and view.hand]
        lines = [line for seat in others for line in _known_of(view, seat, names[seat])]
        lines += [words.KNOWN_LEGEND()] * bool(self.grid.known)
        self.voids.setText("\n".join(lines))
        self.voids.setVisible(bool(lines))
        self.refit()


def _known_of(view: View, seat: int, name: str) -> Iterator[str]:
    if voids := void_suits(view.table, seat):
        yield words.void_text(name, voids)
    if highest := ceilings(view, seat):
        yield words.ceiling_text(name, highest)
    if doubtful := held_or_discarded(view, seat) & may_hold(view, seat):
        yield words.held_or_discarded_text(name, in_order(doubtful))
