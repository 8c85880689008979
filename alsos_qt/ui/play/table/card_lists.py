"""The hand, the trick and the talon as lists, for screen readers, which cannot see a scene."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QRegion
from PySide6.QtWidgets import QFrame, QListView, QWidget

from ...text.play import table as text
from ...widgets.rows import Index, RowsModel
from ..models.cards import Place, Zone
from .layout import Layout


class Entry(NamedTuple):
    text: str
    area: QRect

    def __str__(self) -> str:
        return self.text


class CardList(QListView):
    """A list whose items report where their cards lie. It is never painted or clicked."""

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
        self.hand = CardList(table, text.HAND_LIST())
        self.trick = CardList(table, text.TRICK_LIST())
        self.talon = CardList(table, text.TALON_LIST())

    def show(self, places: Sequence[Place], plan: Layout, names: Sequence[str]) -> None:
        hand, trick, talon = [], [], []
        for place in places:
            area = plan.pose(place).bounds()
            if place.zone is Zone.HAND and place.seat == plan.viewer and place.card:
                hand.append(Entry(self._hand_text(place), area))
            elif place.zone is Zone.TRICK and place.seat is not None:
                trick.append(Entry(text.played_by(names[place.seat], place.tip), area))
            elif place.zone is Zone.STOCK and place.index == 0:
                talon.append(Entry(text.FACE_DOWN(place.count), area))
            elif place.zone in (Zone.UNDER, Zone.TOP, Zone.TURNED):
                talon.append(Entry(place.tip, area))
        for cards, entries in ((self.hand, hand), (self.trick, trick), (self.talon, talon)):
            cards.show_entries(entries)

    def _hand_text(self, place: Place) -> str:
        if place.legal is False:
            return text.NOT_ALLOWED(card=place.tip)
        return place.tip
