"""What the lists of cards beside the table share."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayoutItem, QSizePolicy, QVBoxLayout, QWidget

from ..widgets.controls import scrolled


def height_at(item: QLayoutItem | QWidget, width: int) -> int:
    """The height that it asks for, whether or not that depends on its width."""
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()


class SideSheet(QWidget):
    """A `column` that takes the height that it needs, and scrolls where that is not to be had."""

    def __init__(self) -> None:
        super().__init__()
        self.column = QVBoxLayout(content := QWidget())
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(1)
        around = QVBoxLayout(self)
        around.setContentsMargins(0, 0, 0, 0)
        around.addWidget(area := scrolled(content))
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        area.setMinimumHeight(1)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        inner = self.contentsRect()
        return QSize(0, self.height() - inner.height() + height_at(self.column, inner.width()))

    def minimumSizeHint(self) -> QSize:
        """A long hint beside it must not squeeze it to a sliver."""
        side = self.parentWidget()
        return QSize(0, min(self.sizeHint().height(), side.height() // 5 if side else 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def refit(self) -> None:
        """Call it when the content has changed."""
        self.column.invalidate()
        self.updateGeometry()
