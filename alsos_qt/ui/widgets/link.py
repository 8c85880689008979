"""A link that wraps, for a narrow column."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from ..text.signs import unsigned
from .controls import Button, label


class Link(Button):
    """A push button shows one line only, so this one holds a label."""

    def __init__(self, text: str) -> None:
        super().__init__("", role="link")
        self.setAccessibleName(unsigned(text))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        caption = label(text, "link")
        caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(1, 1, 1, 1)
        self._column.addWidget(caption)

    def sizeHint(self) -> QSize:
        return self._column.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._column.minimumSize()
