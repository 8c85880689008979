"""What the course and a drill share: the baize, and beside it Móric's column."""

from collections.abc import Callable

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from ..art import theme
from ..art.card_art import CardArt
from ..preferences import Preferences
from ..widgets.controls import scrolled
from ..widgets.kibic import KibicNote
from ..widgets.page import TitledPage
from ..widgets.surfaces import Cloth

_WIDTH, _MOST_SHARE = 21, 0.3  # of the column: in ems, and of the page


class ColumnPage(TitledPage):
    """The `area` lies on the baize. Under his `note`, the `column` has room for more."""

    def __init__(self, prefs: Preferences, title: str, back: Callable[[], object]) -> None:
        super().__init__(title, back)
        self.art, self.area, self.note = CardArt(prefs), scrolled(QWidget()), KibicNote(99, False)
        self.column = QVBoxLayout(side := QWidget())
        self.column.addWidget(self.note, 1)
        row = QHBoxLayout(table := QWidget())
        row.addWidget(Cloth(prefs, self.area), 1)
        row.addWidget(side)
        row.setSpacing(theme.em() * 2 // 3)
        for layout in (row, self.column):
            layout.setContentsMargins(0, 0, 0, 0)
        self._side, self.table = side, table
        self.body.addWidget(table, 1)

    def lay(self, content: QWidget) -> None:
        """Puts it on the baize, in place of what lay there."""
        if old := self.area.takeWidget():
            old.deleteLater()
        self.area.setWidget(content)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            self._fit()

    def _fit(self) -> None:
        self._side.setFixedWidth(round(min(theme.em() * _WIDTH, self.width() * _MOST_SHARE)))
