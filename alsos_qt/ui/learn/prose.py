"""A label for teaching text."""

from collections.abc import Callable
from math import ceil

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFont,
    QPainter,
    QPaintEvent,
    QPalette,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QSizePolicy

from ..art import theme
from .markup import inline_html, unmarked


class Prose(QLabel):
    """Shows marked-up text, at `scale` times the ordinary size, which follows the window's."""

    def __init__(
        self, words: str = "", scale: float = 1.1, face: Callable[[float], QFont] = theme.font
    ) -> None:
        super().__init__()
        self._face = face
        self.words, self._scale, self._document = words, scale, QTextDocument(self)
        self._document.setDocumentMargin(0)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.say(words)

    def say(self, words: str) -> None:
        self.words, font = words, self._face(self._scale)
        gap = f'<p style="margin:{font.pixelSize() // 2}px 0 0 0">'
        self._document.setDefaultFont(font)
        self._document.setHtml(inline_html(words).replace("<br><br>", gap))
        self.setAccessibleName(unmarked(words))
        self.updateGeometry()
        self.update()

    def rescale(self, scale: float) -> None:
        self._scale = scale
        self.say(self.words)

    def centre(self) -> None:
        self._document.setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))

    def line_width(self) -> int:
        """What it needs so that no line wraps."""
        self._document.setTextWidth(-1)
        return ceil(self._document.idealWidth())

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        frame = self.contentsMargins()
        self._document.setTextWidth(width - frame.left() - frame.right())
        return ceil(self._document.size().height()) + frame.top() + frame.bottom()

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 8, theme.em())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette.setColor(QPalette.ColorRole.Text, self.palette().windowText().color())
        self._document.setTextWidth(self.contentsRect().width())
        with QPainter(self) as painter:
            painter.translate(self.contentsRect().topLeft())
            self._document.documentLayout().draw(painter, context)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.say(self.words)
