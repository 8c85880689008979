"""The sheets of paper that the statistics are written on, and how they share the room."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from ..art import theme
from ..text import statistics as words
from ..widgets.controls import Button, label


def details_button(title: str, show: Callable[[], object], role: str = "link") -> Button:
    button = Button(words.DETAILS() + " ›", show, role)
    button.setAccessibleName(words.DETAILS_OF(topic=title))
    return button


def spoken(widget: QWidget) -> str:
    """All that is written on it, for a screen reader."""
    return " ".join(
        each.text().rstrip(".") + "." for each in widget.findChildren(QLabel) if each.text()
    )


def stacked(*widgets: QWidget) -> QVBoxLayout:
    """Lines that belong together."""
    column = QVBoxLayout()
    column.setSpacing(2)
    for widget in widgets:
        column.addWidget(widget)
    return column


class TopicSheet(QFrame):
    """One topic under its title. Its button leads to the exact numbers, and reads the sheet out."""

    def __init__(self, title: str, show_details: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setAccessibleName(title)
        self.details = details_button(title, show_details)
        head, em = QHBoxLayout(), theme.em()
        self.heading = label(title, "heading")
        head.addWidget(self.heading, 1)
        head.addWidget(self.details)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(em + 4, em, em + 4, em + 2)
        self.column.setSpacing(round(em * 0.6))
        self.column.addLayout(head)
        self._body: QWidget | None = None

    def renew_body(self) -> QVBoxLayout:
        """An empty column right under the title, in place of the last one."""
        if old := self._body:
            old.setParent(None)
            old.deleteLater()
        self._body = QWidget()
        column = QVBoxLayout(self._body)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(self.column.spacing())
        self.column.insertWidget(1, self._body)
        return column

    def add_row(self, picture: QWidget, *lines: QWidget) -> None:
        row, text = QHBoxLayout(), stacked(*lines)
        row.setSpacing(round(theme.em() * 0.7))
        row.addWidget(picture)
        row.addLayout(text, 1)
        row.setAlignment(text, Qt.AlignmentFlag.AlignVCenter)
        self.column.addLayout(row)

    def finish(self) -> "TopicSheet":
        self.column.addStretch(1)
        self.details.setAccessibleDescription(spoken(self))
        return self


class EvenColumns(QWidget):
    """Widgets in rows, in as many columns of at least `ems` as there is room for.

    With `fill`, no row is left with a gap: there are no more columns than widgets, the rows are
    equally long, and the last widget takes what is left of its row.
    """

    def __init__(self, widgets: Sequence[QWidget], ems: float, fill: bool = False) -> None:
        super().__init__()
        self._widgets, self._ems, self._fill, self._count = widgets, ems, fill, 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(round(theme.em() * 0.6))
        self._grid.setHorizontalSpacing(round(theme.em() * (0.6 if fill else 1.5)))
        self._grid.setSizeConstraint(QGridLayout.SizeConstraint.SetNoConstraint)
        self._lay(1)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())  # or it could never lose a column

    def resizeEvent(self, event: QResizeEvent) -> None:
        count = max(1, int(self.width() / (self._ems * theme.em())))
        if self._fill:
            rows = -(-len(self._widgets) // count)
            count = -(-len(self._widgets) // rows)
        if count != self._count:
            self._lay(count)

    def _lay(self, count: int) -> None:
        for column in range(max(count, self._count)):
            self._grid.setColumnStretch(column, int(column < count))
        self._count = count
        for place, widget in enumerate(self._widgets):
            row, column = divmod(place, count)
            span = count - column if self._fill and widget is self._widgets[-1] else 1
            self._grid.removeWidget(widget)
            self._grid.addWidget(widget, row, column, 1, span)
            if self._fill:  # a sheet is as long as what it says
                self._grid.setAlignment(widget, Qt.AlignmentFlag.AlignTop)
