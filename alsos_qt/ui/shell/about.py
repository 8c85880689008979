"""About the program, with the licences of its parts."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QVBoxLayout, QWidget

from alsos_qt import __version__
from alsos_qt.paths import resource

from ..text.shell import about as words
from ..widgets.controls import label
from ..widgets.window_dialog import WindowDialog


class AboutDialog(WindowDialog):
    def __init__(self, parent: QWidget) -> None:
        content = QWidget()
        super().__init__(parent, words.ABOUT_ALSOS(), content, QSize(52, 38))
        self.parts, self.notice = QComboBox(), QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.parts.setAccessibleName(words.LICENCES())
        self.notice.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        column = QVBoxLayout(content)
        column.addWidget(label(f"Alsós {__version__}", "title"))
        about = words.ABOUT()
        for widget in (label(about), self.parts, self.notice):
            column.addWidget(widget)
        self.parts.currentTextChanged.connect(self._show)
        names = [path.stem for path in resource("licences").glob("*.txt")]
        self.parts.addItems(
            sorted(names, key=lambda n: (not n.startswith(("Alsos", "Qt")), n.lower()))
        )

    def _show(self, name: str) -> None:
        self.notice.setPlainText(resource("licences", f"{name}.txt").read_text("utf-8"))
