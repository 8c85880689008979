"""The line beside the table that tells how its rules differ from the usual ones."""

from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen, QTextDocument
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.engine import Rules

from ..art import theme
from ..text.cards import capital
from ..text.people import preset_name
from ..text.play import side_panel as text
from ..text.rule_changes import differences, differences_text
from ..widgets.controls import label, plain_tip, scrolled, take_button_key
from ..widgets.window_dialog import WindowDialog

_SCALE, _MARGIN = 0.9, 3


class RulesLine(QAbstractButton):
    """As much of the differences as fits, and all of them when pressed; hidden if there are none.

    `shown` is what can be read on it.
    """

    def __init__(self) -> None:
        super().__init__()
        self.shown = ""
        self._rules: Rules | None = None
        self._title = ""
        self._room = (0, 0, 0)  # the width, the most lines, and the size of text
        self._document = QTextDocument(self)
        self._document.setDocumentMargin(_MARGIN)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(plain_tip(text.SHOW_ALL_CHANGES()))
        self.clicked.connect(self._list_all)
        self.hide()

    def show_rules(self, rules: Rules, name: str = "") -> None:
        title = name or text.CHANGED_RULES()
        if (rules, title) != (self._rules, self._title):
            self._rules, self._title = rules, title
            self.setAccessibleName(f"{title}: {differences_text(rules)}")
            self._write()

    def set_room(self, width: int, height: int) -> None:
        """It takes as many whole lines of this room as it needs, and hides if not one fits."""
        line = QFontMetrics(theme.font(_SCALE)).lineSpacing()
        room = (width, (height - 2 * _MARGIN) // line, theme.em())
        if room != self._room:
            self._room = room
            self._write()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not take_button_key(self, event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(theme.OLD_PAPER)
            painter.setPen(QPen(theme.FOCUS, 2) if self.hasFocus() else QPen(theme.RULE))
            painter.drawRoundedRect(self.rect().toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            self._document.drawContents(painter)

    def _write(self) -> None:
        """Drops words from the end until the rest fits, and then says how many rules differ."""
        width, most_lines, _ = self._room
        if not self._rules or not (count := len(differences(self._rules))) or most_lines < 1:
            self.hide()
            return
        self._document.setDefaultFont(theme.font(_SCALE))
        self._document.setTextWidth(width)
        words = differences_text(self._rules).split()
        fits = self._fits(self._title, " ".join(words))
        while words and not fits:
            words.pop()
            fits = self._fits(f"{self._title} ({count})", " ".join(words).rstrip(",;") + "…")
        if not fits:  # a long name, in little room
            self._fits(f"{text.CHANGED_RULES()} ({count})", "…")
        self.shown = self._document.toPlainText()
        self.setFixedHeight(round(self._document.size().height()))
        self.show()
        self.update()

    def _fits(self, link: str, rest: str) -> bool:
        self._document.setHtml(
            f"<span style='color:{theme.INK.name()}'>"
            f"<u style='color:{theme.FOCUS.name()}'>{escape(link)}</u>: {escape(rest)}</span>"
        )
        self._document.size()  # lays it out
        return self._document.firstBlock().layout().lineCount() <= self._room[1]

    def _list_all(self) -> None:
        assert self._rules
        lines = [capital(each) for each in differences(self._rules)]
        lead = text.CHANGES_LEAD(preset=preset_name(self._rules.name))
        content = QWidget()
        column = QVBoxLayout(content)
        column.addWidget(label(lead, "strong"))
        for line in lines:
            column.addWidget(label(f"• {line}"))
        column.addStretch(1)
        sheet = scrolled(content)
        sheet.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        sheet.setAccessibleName(" ".join([lead, "; ".join(lines)]))
        dialog = WindowDialog(self.window(), self._title, sheet, QSize(36, 8 + 2 * len(lines)))
        dialog.open()
