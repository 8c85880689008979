"""Tiles spread over the baize, as large as they can be without scrolling."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..art import theme
from .controls import label
from .entry_tile import DONE, FAN_HEIGHT, FAN_WIDTH, EntryTile
from .surfaces import faint_chalk

_LEAST, _FAIR, _MOST = 3.5, 6, 12  # a card's height, in ems
_HEADING, _BEND = 2.2, 1.0  # in ems: a heading's line, and the room at each side for the path
_WORTH_TELLING = 0.8  # the lines about the tiles may cost the cards a fifth of their height
_FAN_SHARE = 0.88  # of a tile's width


class _Plan(NamedTuple):
    columns: int
    tells: bool  # whether the tiles have room for their line about themselves
    words: list[int]  # the height of the words in each row
    widest_card: float  # the height of the largest card that the tile's width allows


def _rows(tiles: Sequence[EntryTile], most: int) -> list[Sequence[EntryTile]]:
    """As few as hold at `most` so many each, and of like length."""
    length = ceil(len(tiles) / ceil(len(tiles) / most))
    return [tiles[first : first + length] for first in range(0, len(tiles), length)]


class Spread(QWidget):
    """Groups of tiles under their headings, for a scroll area.

    With `path` the rows turn back at each end, and a line leads from tile to tile.
    """

    def __init__(self, groups: Mapping[str, Sequence[EntryTile]], path: bool = False) -> None:
        super().__init__()
        self._path, self._groups = path, list(groups.values())
        self._tiles = [tile for tiles in self._groups for tile in tiles]
        self._headings = [label(text, "chalked", wrap=False) for text in groups]
        self._plans: dict[int, list[_Plan]] = {}  # at the latest width
        for heading, tiles in zip(self._headings, self._groups, strict=True):
            heading.setAlignment(Qt.AlignmentFlag.AlignCenter)
            for widget in (heading, *tiles):
                widget.setParent(self)
        self.setProperty("role", "bare")
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        """The least that will do."""
        fan = theme.em() * _LEAST * FAN_HEIGHT
        rows = min(len(plan.words) * fan + sum(plan.words) for plan in self._plans_for(width))
        return ceil(rows) + self._headings_height()

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 20, theme.em() * 10)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange:
            self._plans = {}
            self.updateGeometry()
            self._lay_out()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._path:
            return
        em, cap = theme.em(), Qt.PenCapStyle.RoundCap
        walked = QPen(theme.BRASS, em / 3.5, c=cap)
        ahead = QPen(faint_chalk(170), em / 4, c=cap)
        ahead.setDashPattern([0.01, 2.6])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for tile, following in pairwise(self._tiles):
                pen = walked if tile.standing == DONE else ahead
                painter.strokePath(self._way(tile, following), pen)

    def _way(self, tile: EntryTile, following: EntryTile) -> QPainterPath:
        start, end = (each.fan_centre() + each.pos() for each in (tile, following))
        way = QPainterPath(start)
        if start.y() == end.y():
            sway = QPointF((end.x() - start.x()) / 2, theme.em() * 1.5)
            way.cubicTo(start + sway, end - sway, end)
        else:  # round the outside of the title
            outward = 1 if start.x() >= self.width() / 2 else -1
            bend = QPointF(outward * (tile.width() / 2 + theme.em() * _BEND * 0.7) * 4 / 3, 0)
            way.cubicTo(start + bend, end + bend, end)
        return way

    def _headings_height(self) -> int:
        return sum(bool(each.text()) for each in self._headings) * round(theme.em() * _HEADING)

    def _cell(self, width: int, columns: int) -> int:
        return int((width - 2 * theme.em() * _BEND * self._path) / columns)

    def _plans_for(self, width: int) -> list[_Plan]:
        if width in self._plans:
            return self._plans[width]
        plans, tried = [], set()
        for columns in range(1, max(map(len, self._groups)) + 1):
            cell = self._cell(width, columns)
            rows = sum(ceil(len(tiles) / columns) for tiles in self._groups)
            if rows in tried:  # narrower tiles would save no row
                continue
            tried.add(rows)
            for tells in (True, False):
                sizes = [
                    [tile.words_size(cell, tells) for tile in row]
                    for tiles in self._groups
                    for row in _rows(tiles, columns)
                ]
                if columns == 1 or all(size.width() <= cell for row in sizes for size in row):
                    words = [max(size.height() for size in row) for row in sizes]
                    plans.append(_Plan(columns, tells, words, cell * _FAN_SHARE / FAN_WIDTH))
        self._plans = {width: plans}
        return plans

    def _card_height(self, plan: _Plan) -> float:
        fan = (self.height() - self._headings_height() - sum(plan.words)) / len(plan.words)
        return min(fan / FAN_HEIGHT, plan.widest_card, theme.em() * _MOST)

    def _lay_out(self) -> None:
        plans = self._plans_for(self.width())
        largest = max(map(self._card_height, plans))

        def merit(plan: _Plan) -> tuple[bool, float, int]:
            height = self._card_height(plan)
            least = max(_FAIR * theme.em(), *plan.words, largest * _WORTH_TELLING)
            return plan.tells and height >= least, height, -len(plan.words)

        plan = max(plans, key=merit)
        card, cell = max(1, int(self._card_height(plan))), self._cell(self.width(), plan.columns)
        heights = [int(card * FAN_HEIGHT) + words for words in plan.words]
        gap = max(0, (self.height() - self._headings_height() - sum(heights)) // (len(heights) + 1))
        top = gap // 2
        for heading, tiles in zip(self._headings, self._groups, strict=True):
            line = round(theme.em() * _HEADING) * bool(heading.text())
            heading.setGeometry(0, top, self.width(), line)
            top += line + gap // (2 * len(self._groups))
            rows = _rows(tiles, plan.columns)
            for row, abreast in enumerate(rows):
                columns, height = len(rows[0]), heights.pop(0)
                count = columns if self._path else len(abreast)
                width = cell if self._path else min(self.width() // columns, cell * 5 // 4)
                for place, tile in enumerate(abreast):
                    column = count - 1 - place if self._path and row % 2 else place
                    left = (self.width() - count * width) // 2 + column * width
                    tile.setGeometry(left, top, width, height)
                    tile.fit(card, plan.tells)
                top += height + gap
        self.update()
