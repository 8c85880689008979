"""What the pages of this package share: a way back, a title, and Escape."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.storage.sitting import Sitting

from ..text.language import translate
from .controls import Button, label


class Page(QWidget):
    def __init__(self, title: str, back: Callable[[], object]) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.back = Button("← " + translate("Page", "Back"), back)
        self.back.setAccessibleName(translate("Page", "Back"))
        self.head = QHBoxLayout()
        self.head.setSpacing(10)
        self.head.addWidget(self.back)
        self.head.addWidget(label(title, "title", wrap=False))
        self.head.addStretch()
        self.body = QVBoxLayout(self)
        self.body.addLayout(self.head)

    def deal_shown(self) -> tuple[Sitting, int] | None:
        return None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.back.click()
        else:
            super().keyPressEvent(event)
