"""A label for teaching text, with a suit's sign before its name."""

import re
from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QFontMetricsF,
    QPainter,
    QPaintEvent,
    QPalette,
    QTextDocument,
    QTextOption,
)
from PySide6.QtWidgets import QLabel, QSizePolicy

from alsos_qt.engine.cards import SUITS

from ..art import theme
from ..art.card_art import suit_icon
from ..text.cards import suit_name
from .markup import inline_html, unmarked

_SUIT_OF = {suit_name(suit): suit for suit in SUITS}
_SUIT_WORD = rf"({'|'.join(_SUIT_OF)})"
_NO_BREAK = "\N{NO-BREAK SPACE}"
_SIGN = 1.15  # of the text's size


class Prose(QLabel):
    """Shows marked-up text, at `scale` times the ordinary size, which follows the window's.

    Qt may break a line after any image, which would part a sign from its word. So unbreakable
    spaces keep room for the signs, and they are painted there.
    """

    def __init__(self, words: str = "", scale: float = 1.1) -> None:
        super().__init__()
        self.words, self._scale, self._document = words, scale, QTextDocument(self)
        self._document.setDocumentMargin(0)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.say(words)

    def say(self, words: str) -> None:
        self.words, font = words, theme.font(self._scale)
        spaces = font.pixelSize() * _SIGN / QFontMetricsF(font).horizontalAdvance(_NO_BREAK)
        room = _NO_BREAK * ceil(spaces + 0.3)
        html = inline_html(re.sub(rf"(?i)\b{_SUIT_WORD}", rf"{room}\1", words))
        gap = f'<p style="margin:{font.pixelSize() // 2}px 0 0 0">'
        self._document.setDefaultFont(font)
        self._document.setHtml(html.replace("<br><br>", gap))
        self.setAccessibleName(unmarked(words))
        self.updateGeometry()
        self.update()

    def rescale(self, scale: float) -> None:
        self._scale = scale
        self.say(self.words)

    def centre(self) -> None:
        self._document.setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))

    def signs(self) -> list[tuple[str, QRectF]]:
        """Each suit sign, and its place in the text."""
        self._document.setTextWidth(self.contentsRect().width())
        found, block = [], self._document.begin()
        side = self._document.defaultFont().pixelSize() * _SIGN
        while block.isValid():
            corner = self._document.documentLayout().blockBoundingRect(block).topLeft()
            for word in re.finditer(f"(?i){_NO_BREAK}+{_SUIT_WORD}", block.text()):
                line = block.layout().lineForTextPosition(word.start())
                left = line.cursorToX(word.start())[0]  # type: ignore[index]
                place = QRectF(left, line.y() + (line.height() - side) / 2, side, side)
                found.append((_SUIT_OF[word[1].lower()], place.translated(corner)))
            block = block.next()
        return found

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
        with QPainter(self) as painter:
            painter.translate(self.contentsRect().topLeft())
            for suit, place in self.signs():
                suit_icon(suit).paint(painter, place.toRect())
            self._document.documentLayout().draw(painter, context)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.say(self.words)
