"""The paper beside a lesson's table: what to do, the answers, and why one was wrong."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QFrame, QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from ..art import theme
from ..art.portraits import Mood
from ..text.learn import lesson as words
from ..widgets.card_strip import CardStrip, spare_height
from ..widgets.controls import Button, announce, label, scrolled
from ..widgets.input_gate import new_question
from ..widgets.kibic import KibicLine
from .markup import unmarked
from .order_offer import OrderOffer
from .prose import Prose

_WIDTH, _NARROWEST = 22, 17  # in ems
_TEXT = 1.17  # beside ordinary text
# The last bold sentence says what to do, and gets a paragraph of its own.
_TASK = re.compile(r" (\*\*[^*]+\*\*)$")


class TeacherPanel(QFrame):
    def __init__(self, title: str, steps: int) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.links, self.buttons = QHBoxLayout(), QHBoxLayout()
        self.counter = label(role="detail", wrap=False)
        self._bar = QProgressBar(maximum=steps, textVisible=False)
        self._bar.setFixedHeight(6)
        self._bar.setAccessibleName(words.PROGRESS())
        self.praise = label("✓ " + words.WELL_DONE(), "won")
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
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(12, 6, 10, 8)
        self._column.setSpacing(6)
        self.links.setSpacing(4)
        self._column.addLayout(self.links)
        self.kibic = KibicLine(label(title, "heading"), self.counter, self._bar, ems=4.2)
        self._column.addWidget(self.kibic)
        self._column.addWidget(self._area, 1)
        self._column.addLayout(self.buttons)

    def take_room(self, page_width: int) -> None:
        """Sets its width, narrower with large text in a small window, to leave the table room."""
        ems = max(_NARROWEST, min(_WIDTH, page_width / 3 / theme.em()))
        self.setFixedWidth(round(theme.em() * ems))
        self.text.rescale(max(1, _TEXT * ems / _WIDTH))
        self._back.setText(f"← {self._back.accessibleName()}" if ems >= _WIDTH else "←")
        self.fit_cards()

    def add_way_back(self, text: str, run: Callable[[], object]) -> None:
        self._back = Button("← " + text, run, "tool")
        self._back.setAccessibleName(text)
        self._back.setToolTip(text)
        self.links.addWidget(self._back)
        self.links.addStretch()

    def add_order(self, order: OrderOffer) -> None:
        """Under the words, which it must never push out of sight."""
        self.links.addWidget(order.button)
        self._body.addWidget(order)
        order.button.clicked.connect(self.fit_cards)

    def add_link(self, text: str, run: Callable[[], object]) -> None:
        self.links.addWidget(Button(text, run, "tool"))

    def add_above_buttons(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)

    def tell(self, text: str, extras: Sequence[QWidget], steps_done: int, right: bool) -> None:
        """Shows a task or its closing note, with `extras` (cards and answers) below it."""
        for widget in self._extras:
            widget.hide()
            widget.deleteLater()
        self._extras = list(extras)
        for widget in extras:
            self._body.insertWidget(self._body.indexOf(self.complaint), widget)
            widget.show()
        self._bar.setValue(steps_done)
        self.praise.setVisible(right)
        self.kibic.feel(Mood.PLEASED if right else Mood.CALM)
        self.complaint.hide()
        self.text.say(text if right else _TASK.sub(r"\n\n\1", text))
        self.fit_cards()
        self._area.verticalScrollBar().setValue(0)
        announce(self, unmarked(text))

    def complain(self, text: str) -> None:
        self.complaint.say(text)
        self.complaint.show()
        self.kibic.feel(Mood.THINKING)
        new_question(self)  # the cards shift to make room
        self.fit_cards()
        QTimer.singleShot(30, self, lambda: self._area.ensureWidgetVisible(self.complaint, 0, 0))
        announce(self, unmarked(text))

    def drop_complaint(self) -> None:
        self.complaint.hide()
        self.kibic.feel(Mood.CALM)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.fit_cards()
        return False

    def fit_cards(self) -> None:
        for strip in self._extras:
            if isinstance(strip, CardStrip):
                room = spare_height(self._area) + strip.sizeHint().height()
                strip.fill(self._area.width(), room - theme.em() // 2)
