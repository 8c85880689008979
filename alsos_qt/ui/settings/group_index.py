"""The list of the groups of rules, beside their pages."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import (
    QListWidget,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ..art import theme
from ..text.settings import rules as words
from ..widgets.rows import Index

_CHANGES = Qt.ItemDataRole.UserRole
_LOWEST, _HIGHEST = 1.4, 2.8  # an entry, in ems
_INDENT, _BADGE = 0.7, 1.3


class GroupIndex(QListWidget):
    """A group with changes bears their number. The entries shrink, so that all stay in sight."""

    def __init__(self, titles: Sequence[str]) -> None:
        super().__init__()
        self.addItems(titles)
        self.setCurrentRow(0)
        self.setProperty("role", "index")
        self.setAccessibleName(words.GROUPS())
        self.setItemDelegate(_Entry(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_changes(self, counts: Sequence[int]) -> None:
        for row, count in enumerate(counts):
            item, text = self.item(row), words.CHANGES(count) if count else ""
            item.setData(_CHANGES, count)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, text)
            item.setToolTip(text)

    def sizeHint(self) -> QSize:
        titles = (self.item(row).text() for row in range(self.count()))
        widest = max(map(QFontMetrics(theme.font(bold=True)).horizontalAdvance, titles))
        trim = round((_INDENT + _BADGE + 0.7) * theme.em()) + 2 * self.frameWidth()
        return QSize(widest + trim, 0)


class _Entry(QStyledItemDelegate):
    def __init__(self, index: GroupIndex) -> None:
        super().__init__(index)
        self._list = index

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        share, em = self._list.viewport().height() // self._list.count(), theme.em()
        return QSize(0, int(max(_LOWEST * em, min(share, _HIGHEST * em))))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        em, area = theme.em(), QRectF(option.rect).adjusted(1, 1, -1, -1)
        shown = index.row() == self._list.currentRow()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if shown or option.state & QStyle.StateFlag.State_MouseOver:
            focused = shown and self._list.hasFocus()
            painter.setPen(QPen(theme.FOCUS, 2) if focused else Qt.PenStyle.NoPen)
            painter.setBrush(theme.PAPER if shown else theme.WALNUT.lighter(150))
            painter.drawRoundedRect(area, 0.3 * em, 0.3 * em)
        painter.setFont(theme.font(bold=shown))
        painter.setPen(theme.INK if shown else theme.CHALK)
        text = area.adjusted(_INDENT * em, 0, 0, 0)
        painter.drawText(text, Qt.AlignmentFlag.AlignVCenter, index.data())
        if changes := index.data(_CHANGES):
            size = _BADGE * em
            badge = QRectF(area.right() - size - 0.3 * em, area.center().y() - size / 2, size, size)
            painter.setPen(theme.BRASS)
            painter.setBrush(theme.GOLD)
            painter.drawEllipse(badge)
            painter.setPen(theme.INK)
            painter.setFont(theme.font(0.85, bold=True))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(changes))
        painter.restore()
