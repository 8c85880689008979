"""The list of keys."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFormLayout, QWidget

from ..text.language import translate
from ..widgets.controls import label, scrolled
from ..widgets.window_dialog import WindowDialog


class ShortcutsDialog(WindowDialog):
    def __init__(self, parent: QWidget, actions: Sequence[QAction]) -> None:
        content = QWidget()
        area = scrolled(content)
        area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        super().__init__(parent, translate("Shortcuts", "Keyboard shortcuts"), area, QSize(42, 42))
        self.rows = [
            ("← →", self.tr("Choose a card")),
            ("↑ ↓ ← →", self.tr("Choose an answer")),
            ("Enter", self.tr("Play the card, confirm a dialog, or end a pause")),
            (self.tr("Space"), self.tr("Tick or press what has the blue frame")),
            ("Tab", self.tr("Move the blue frame")),
            (
                "Esc",
                self.tr("Put a dragged card back, or close the previous trick or the score sheet"),
            ),
        ]
        for action in actions:
            if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                self.rows.append((keys, action.text().replace("&", "")))
        form = QFormLayout(content)
        form.setHorizontalSpacing(24)
        for keys, meaning in self.rows:
            form.addRow(label(keys, "strong", wrap=False), label(meaning))
