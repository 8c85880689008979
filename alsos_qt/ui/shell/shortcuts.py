"""The list of keys."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFormLayout, QWidget

from ..text.shell import about as words
from ..widgets.controls import label, scrolled
from ..widgets.input_gate import QUIET_KEY
from ..widgets.window_dialog import WindowDialog


class ShortcutsDialog(WindowDialog):
    def __init__(self, parent: QWidget, actions: Sequence[QAction]) -> None:
        content = QWidget()
        area = scrolled(content)
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        super().__init__(parent, words.SHORTCUTS_TITLE(), area, QSize(42, 42))
        self.rows = [
            ("← →", words.KEY_CHOOSES_CARD()),
            ("↑ ↓ ← →", words.KEY_CHOOSES_ANSWER()),
            (words.ENTER_KEY(), words.KEY_CONFIRMS()),
            (QKeySequence(QUIET_KEY).toString(), words.KEY_PASSES()),
            (words.SPACE_KEY(), words.KEY_PRESSES()),
            (words.TAB_KEY(), words.KEY_MOVES_FOCUS()),
            (words.ESCAPE_KEY(), words.KEY_GOES_BACK()),
        ]
        for action in actions:
            if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                self.rows.append((keys, action.text().replace("&", "")))
        form = QFormLayout(content)
        form.setHorizontalSpacing(24)
        for keys, meaning in self.rows:
            form.addRow(label(keys, "strong", wrap=False), label(meaning))
