"""Where a section of the rule book is read."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPaintEvent, QPixmap, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from alsos_qt.coach.lessons.book import folded

from ..art import theme
from ..art.card_art import CORNER, CardArt
from ..text.signs import SIGNS

_ROOM = "\N{NO-BREAK SPACE}"
# Qt's marks for paragraphs, lines, table cells and pictures.
_LINES = str.maketrans("\u2029\u2028\ufdd0\ufdd1", "\n" * 4, "\ufffc")


class BookBrowser(QTextBrowser):
    """Shows a section's rich text, and supplies its pictures of cards.

    A screen reader gets this text character by character, so it holds a wide space for each
    suit sign, and the sign is painted there.
    """

    def __init__(self, art: CardArt) -> None:
        super().__init__(openLinks=False)
        self._art = art
        self.signs: dict[int, str] = {}  # by their places in the text
        self.document().setDocumentMargin(theme.em())

    def show_html(self, html: str) -> None:
        self.setHtml(html)
        text, metrics = self.document().toPlainText(), QFontMetricsF(theme.font())
        self.signs = {place: sign for place, sign in enumerate(text) if sign in SIGNS.values()}
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for place, sign in self.signs.items():
            cursor.setPosition(place)
            cursor.setPosition(place + 1, QTextCursor.MoveMode.KeepAnchor)
            wide = cursor.charFormat()
            wide.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
            extra = metrics.horizontalAdvance(sign) - metrics.horizontalAdvance(_ROOM)
            wide.setFontLetterSpacing(extra)
            cursor.insertText(_ROOM, wide)
        cursor.endEditBlock()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        cursor, metrics = QTextCursor(self.document()), QFontMetricsF(theme.font())
        with QPainter(self.viewport()) as painter:
            painter.setFont(theme.font())
            for place, sign in self.signs.items():
                cursor.setPosition(place)
                line = self.cursorRect(cursor)
                painter.drawText(line.left(), round(line.bottom() - metrics.descent()) + 1, sign)

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.textCursor().selection().toRawText().replace(_ROOM, "").translate(_LINES))
        return data

    def loadResource(self, kind: int, name: QUrl | str) -> QPixmap | None:
        if QUrl(name).scheme() != "card":
            return None
        card, _, size = QUrl(name).path().partition("/")
        height = round(int(size) * self.devicePixelRatioF())
        face = self._art.face(card, height).copy()
        with QPainter(face) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.FADED_INK)
            painter.drawRoundedRect(face.rect(), height * CORNER, height * CORNER)
        return face

    def highlight(self, words: Sequence[str]) -> None:
        """Marks these folded words, and scrolls to the first that it finds."""
        document = self.document()
        text = folded(document.toPlainText())
        marks: list[QTextEdit.ExtraSelection] = []
        pattern = "|".join(map(re.escape, words))
        for match in re.finditer(pattern, text) if pattern else ():
            cursor = QTextCursor(document)
            cursor.setPosition(match.start())
            if not marks:
                self.setTextCursor(cursor)
            cursor.setPosition(match.end(), QTextCursor.MoveMode.KeepAnchor)
            mark = QTextEdit.ExtraSelection()
            mark.cursor = cursor
            mark.format.setBackground(theme.GOLD)
            marks.append(mark)
        self.setExtraSelections(marks)
