"""A whole pack at a glance: a row for each suit, and the back."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QImage, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from alsos_qt.engine import PACK

from ..art import theme
from ..art.card_art import CORNER, suit_icon
from ..art.pack_names import BACK
from ..art.pack_pictures import card_size, scaled
from ..art.packs import FoundPack
from ..text.cards import card_name, suit_title
from ..text.settings import cards as words
from ..text.signs import unsigned
from ..widgets.rows import Index

_CARD = Qt.ItemDataRole.UserRole
_RANKS = 8


class PackGrid(QTableWidget):
    def __init__(self, found: FoundPack) -> None:
        super().__init__(len(PACK) // _RANKS, _RANKS + 1)
        self.found = found
        self.setAccessibleName(words.GRID_NAME())
        self.setItemDelegate(_Cell(self))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setIconSize(QSize(24, 24) * (theme.em() / 14))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
            header.setSectionsClickable(False)
        self.horizontalHeader().hide()
        for row, card in enumerate(PACK[::_RANKS]):
            sign, blank = QTableWidgetItem(suit_icon(card[0]), ""), QTableWidgetItem()
            sign.setToolTip(suit_title(card[0]))
            self.setVerticalHeaderItem(row, sign)
            blank.setFlags(Qt.ItemFlag.NoItemFlags)
            self.setItem(row, _RANKS, blank)
        for place, card in enumerate(PACK):
            self._add(card, unsigned(card_name(card)), *divmod(place, _RANKS))
        self._add(BACK, words.BACK(), 0, _RANKS)

    @property
    def card(self) -> str:
        """The chosen card, or BACK."""
        return str(self.currentIndex().data(_CARD) or BACK)

    def choose(self, card: str) -> None:
        self.setCurrentCell(*divmod(PACK.index(card), _RANKS))

    def lack(self, card: str) -> str:
        """Why the card has no picture, in a word."""
        if card in self.found.pictures:
            return ""
        return words.UNREADABLE() if card in self.found.unreadable else words.MISSING()

    def _add(self, card: str, name: str, row: int, column: int) -> None:
        item = QTableWidgetItem(name)
        item.setData(_CARD, card)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{name} {self.lack(card)}".strip())
        self.setItem(row, column, item)


class _Cell(QStyledItemDelegate):
    def __init__(self, grid: PackGrid) -> None:
        super().__init__(grid)
        self._grid = grid
        self._reduced: dict[str, QImage] = {}

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (card := index.data(_CARD)):
            return
        cell = option.rect.adjusted(2, 3, -2, -1)
        caption = QRect(cell)
        caption.setTop(cell.bottom() - min(round(theme.em() * 1.3), cell.height() // 5))
        room = QSize(cell.width() - 4, caption.top() - cell.top())
        size = card_size(80).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        place = QRect(cell.topLeft(), size)
        place.moveBottom(caption.top() - 1)
        place.translate((cell.width() - place.width()) // 2, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if lack := self._grid.lack(card):
            painter.setPen(QPen(theme.LOST, 2, Qt.PenStyle.DashLine))
            corner = place.height() * CORNER
            painter.drawRoundedRect(place.adjusted(1, 1, -1, -1), corner, corner)
            band = caption.translated(0, place.center().y() - caption.center().y())
            painter.fillRect(band, theme.LOST)
            painter.setPen(theme.BRIGHT_PAPER)
            _write(painter, band, lack)
        else:
            painter.drawImage(place, self._picture(card, size))
            painter.setPen(theme.RULE)
            painter.drawRect(place)
        painter.setPen(theme.LOST if lack else theme.INK)
        _write(painter, caption, index.data())
        if card == self._grid.card:
            painter.setPen(QPen(theme.FOCUS if self._grid.hasFocus() else theme.RULE, 2))
            painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 4, 4)
        painter.restore()

    def _picture(self, card: str, size: QSize) -> QImage:
        pixels = size * self._grid.devicePixelRatioF()
        if card not in self._reduced or self._reduced[card].size() != pixels:
            self._reduced[card] = scaled(self._grid.found.pictures[card].image, pixels)
        return self._reduced[card]


def _write(painter: QPainter, box: QRect, text: str) -> None:
    """In type that is made smaller rather than cut off."""
    metrics = QFontMetrics(theme.font())
    fit = min((box.width() - 4) / metrics.horizontalAdvance(text), box.height() / metrics.height())
    painter.setFont(theme.font(max(0.4, min(0.93, fit - 0.03))))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
