"""The sheet of paper that holds the start screen's menu."""

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QVBoxLayout, QWidget

from ..art import theme
from ..widgets.controls import frame, scrolled

_AROUND = QSize(36, 28)


class MenuSheet(QWidget):
    """As large as its content at any moment, if there is room; otherwise it scrolls."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        sheet = frame("paper")
        QVBoxLayout(sheet).addWidget(scrolled(content))
        around = QVBoxLayout(self)
        around.setContentsMargins(0, 0, 0, 0)
        around.addWidget(sheet)
        content.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a scroll area does not pass it on
            self.updateGeometry()
        return False

    def sizeHint(self) -> QSize:
        return self._content.sizeHint().expandedTo(QSize(theme.em() * 23, 0)) + _AROUND

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 100)
