"""The hand, the trick and the talon as lists, for screen readers, which cannot see a scene."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QFrame, QListView, QWidget

from ...widgets.rows import Index, RowsModel
from ..models.cards import Place, Zone
from .layout import Layout


class Entry(NamedTuple):
    text: str
    area: QRect

    def __str__(self) -> str:
        return self.text


class CardList(QListView):
    """Never painted or clicked. Its items report where their cards lie on the table."""

    def __init__(self, table: QWidget, name: str) -> None:
        super().__init__(table)
        self.entries: RowsModel[Entry] = RowsModel(self)
        self.setModel(self.entries)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setMask(QRegion(-1, -1, 1, 1))  # an empty mask would be no mask

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self.entries.set_rows(entries)
        whole = QRect()
        for entry in entries:
            whole |= entry.area
        self.setGeometry(whole)

    def visualRect(self, index: Index) -> QRect:
        if index.row() not in range(len(self.entries.rows)):
            return QRect()
        return self.entries.rows[index.row()].area.translated(-self.pos())

    def indexAt(self, point: QPoint) -> QModelIndex:
        rows = [self.entries.index(row) for row in range(len(self.entries.rows))]
        return next(
            (r for r in reversed(rows) if self.visualRect(r).contains(point)), QModelIndex()
        )


class CardLists(QObject):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self.hand = CardList(table, self.tr("Your cards"))
        self.trick = CardList(table, self.tr("The trick"))
        self.talon = CardList(table, self.tr("Talon"))

    def show(self, places: Sequence[Place], plan: Layout, names: Sequence[str]) -> None:
        hand, trick, talon = [], [], []
        for place in places:
            area = plan.pose(place).bounds()
            if place.zone is Zone.HAND and place.seat == plan.bottom_seat:
                hand.append(Entry(self._hand_text(place), area))
            elif place.zone is Zone.TRICK:
                trick.append(Entry(f"{names[place.seat or 0]}: {place.tip}", area))
            elif place.zone is Zone.STOCK and place.index == 0:
                text = self.tr("Cards face down: {count}").format(count=place.count)
                talon.append(Entry(text, area))
            elif place.zone in (Zone.UNDER, Zone.TOP, Zone.TURNED):
                talon.append(Entry(place.tip, area))
        for cards, entries in ((self.hand, hand), (self.trick, trick), (self.talon, talon)):
            cards.show_entries(entries)

    def _hand_text(self, place: Place) -> str:
        if place.legal is False:
            return self.tr("{card}; not allowed now").format(card=place.tip)
        return place.tip
