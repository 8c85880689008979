"""Where a section of the rule book is read."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QUrl
from PySide6.QtGui import QPainter, QPixmap, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from alsos_qt.coach.lessons.book import folded

from ..art import theme
from ..art.card_art import CORNER, CardArt


class BookBrowser(QTextBrowser):
    """Shows a section's rich text, and supplies its pictures of cards."""

    def __init__(self, art: CardArt) -> None:
        super().__init__(openLinks=False)
        self._art = art
        self.document().setDocumentMargin(theme.em())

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
