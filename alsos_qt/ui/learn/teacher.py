"""The paper beside a lesson's table: what to do, the answers, and why one was wrong."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from ..art import theme
from ..widgets.card_strip import CardStrip, spare_height
from ..widgets.controls import Button, announce, label, scrolled
from ..widgets.input_gate import new_question
from .markup import Prose, unmarked

_WIDTH, _NARROWEST = 22, 17  # in ems
_TEXT = 1.17  # beside ordinary text
# The last bold sentence says what to do, and gets a paragraph of its own.
_TASK = re.compile(r" (\*\*[^*]+\*\*)$")


class TeacherPanel(QFrame):
    def __init__(self, title: str, steps: int) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.links, self.buttons = QHBoxLayout(), QHBoxLayout()
        self.counter = label(role="note", wrap=False)
        self._bar = QProgressBar(maximum=steps, textVisible=False)
        self._bar.setFixedHeight(7)
        self._bar.setAccessibleName(self.tr("Progress in the lesson"))
        self.praise = label("✓ " + self.tr("Well done"), "won")
        self.text, self.complaint = Prose(scale=_TEXT), Prose(scale=1)
        self.complaint.setStyleSheet(
            f"QLabel {{ background: {theme.BRIGHT_PAPER.name()}; padding: 5px;"
            f" border: 2px solid {theme.LOST.name()}; border-radius: 6px; }}"
        )
        self._extras: list[QWidget] = []
        self._body = QVBoxLayout(content := QWidget())
        self._body.setContentsMargins(0, 4, 0, 0)
        for widget in (self.praise, self.text, self.complaint):
            self._body.addWidget(widget)
        self._body.addStretch()
        self._area = scrolled(content)
        self._area.installEventFilter(self)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(12, 4, 10, 8)
        self.column.setSpacing(4)
        self.column.addLayout(self.links)
        self.column.addWidget(label(title, "heading"))
        self.column.addWidget(self._bar)
        self.column.addWidget(self._area, 1)
        self.column.addLayout(self.buttons)

    def take_room(self, page_width: int) -> None:
        """With large text in a small window, it narrows to leave the table its share."""
        ems = max(_NARROWEST, min(_WIDTH, page_width / 3 / theme.em()))
        self.setFixedWidth(round(theme.em() * ems))
        self.text.rescale(max(1, _TEXT * ems / _WIDTH))
        self._fit_cards()

    def add_link(self, text: str, run: Callable[[], object]) -> None:
        self.links.addWidget(Button(text, run, "link"))

    def tell(self, words: str, extras: Sequence[QWidget], steps_done: int, right: bool) -> None:
        """`extras` are cards and answers; they stand below the words."""
        for widget in self._extras:
            widget.hide()
            widget.deleteLater()
        self._extras = list(extras)
        for widget in extras:
            self._body.insertWidget(self._body.indexOf(self.complaint), widget)
            widget.show()
        self._bar.setValue(steps_done)
        self.praise.setVisible(right)
        self.complaint.hide()
        self.text.say(words if right else _TASK.sub(r"\n\n\1", words))
        self._fit_cards()
        self._area.verticalScrollBar().setValue(0)
        announce(self, unmarked(words))

    def complain(self, words: str) -> None:
        self.complaint.say(words)
        self.complaint.show()
        new_question(self)  # the cards shift to make room
        self._fit_cards()
        QTimer.singleShot(30, self, lambda: self._area.ensureWidgetVisible(self.complaint, 0, 0))
        announce(self, unmarked(words))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_cards()
        return False

    def _fit_cards(self) -> None:
        for strip in self._extras:
            if isinstance(strip, CardStrip):
                strip.fill(self._area.width(), spare_height(self._area) + strip.sizeHint().height())
