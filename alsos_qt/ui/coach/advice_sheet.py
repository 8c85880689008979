"""A column of advice: what to do, why that and not another, and what each choice is worth."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QLabel, QScrollArea, QVBoxLayout, QWidget

from alsos_qt.coach.ideas import lesson_for

from ..navigation import routes
from ..navigation.host import Host
from ..text.coach import explanations as words
from ..text.coach.choices import sentences, value_meaning
from ..text.coach.ideas import idea_maxim
from ..text.play.side_panel import SHOW_NUMBERS
from ..widgets.controls import Button, frame, label, plain_tip, scrolled
from ..widgets.link import Link
from .value_tables import options_table, parts_table

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Advice, Verdict
    from alsos_qt.engine import Action


class AdviceSheet(QWidget):
    """Paragraphs and tables, added from the top. It scrolls when it is long.

    Its links lead to a lesson and to Show me, and from there back to the page that it is on.
    """

    unfolded = Signal()

    def __init__(self, window: Host) -> None:
        super().__init__()
        self._window = window
        self._area: QScrollArea = scrolled(QWidget())
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._area.setMinimumHeight(1)
        around = QVBoxLayout(self)
        around.setContentsMargins(0, 0, 0, 0)
        around.addWidget(self._area)
        self.clear()

    @property
    def text(self) -> str:
        return sentences([each.text() for each in self._content.findChildren(QLabel)])

    def height_at(self, width: int) -> int:
        """What it needs so as not to scroll, even from where its scroll bar has narrowed it."""
        bar = self._area.verticalScrollBar().sizeHint().width()
        return self._column.totalHeightForWidth(width - bar)

    def least_width(self) -> int:
        """What its tables need, beside a scroll bar."""
        bar = self._area.verticalScrollBar().sizeHint().width()
        return self._column.totalMinimumSize().width() + bar

    def clear(self) -> None:
        self.lesson: Link | None = None
        self.show_me: Button | None = None
        self.numbers: Link | None = None
        self._content = QWidget()
        self._content.setProperty("role", "bare")
        self._column = QVBoxLayout(self._content)
        self._column.setContentsMargins(0, 0, 2, 0)
        self._column.setSpacing(4)
        self._column.addStretch(1)
        self._area.setWidget(self._content)

    def add_text(self, text: str, role: str = "") -> None:
        if text:
            self._add(label(text, role))

    def add_advice(self, advice: "Advice", names: Sequence[str]) -> None:
        self.add_text(words.advised_text(advice, names), "strong")
        self.add_explanation(advice, names)
        self.add_values(advice, names)

    def add_verdict(self, verdict: "Verdict", names: Sequence[str]) -> None:
        """What was better and why; or of a good choice, why it is."""
        advice, faulted = verdict.advice, verdict.advice.rival == verdict.chosen
        if faulted:
            self.add_text(words.better_text(verdict), "strong")
        self.add_explanation(advice, names, headed=not faulted)
        self.add_values(advice, names, verdict.chosen)

    def add_explanation(self, advice: "Advice", names: Sequence[str], headed: bool = True) -> None:
        self.add_reasons(advice, names, headed)
        if advice.rival:
            self.add_show_me(advice, names)

    def add_reasons(self, advice: "Advice", names: Sequence[str], headed: bool = True) -> None:
        self.add_text(words.rival_heading(advice) * headed, "note")
        for line in words.reason_lines(advice, names):
            self.add_text(line)
        self.add_text(words.equals_text(advice), "note")
        if advice.idea:
            name = lesson_for(advice.idea, advice.view)
            self.lesson = Link(words.idea_text(advice))
            self.lesson.setToolTip(plain_tip(f"{idea_maxim(advice.idea)}\n{words.LESSON_TIP()}"))
            self.lesson.clicked.connect(lambda: self._open_lesson(name))
            self._add(self.lesson)

    def add_show_me(self, advice: "Advice", names: Sequence[str]) -> None:
        self.show_me = Button(words.SHOW_ME(), lambda: self.demonstrate(advice, names), "tool")
        self.show_me.setToolTip(plain_tip(words.SHOW_ME_TIP()))
        self._add(self.show_me)

    def add_values(
        self,
        advice: "Advice",
        names: Sequence[str],
        chosen: "Action | None" = None,
        folded: bool = False,
    ) -> None:
        """The two choices part by part, and any others worth a look; if `folded`, behind a link."""
        parts = parts_table(advice, names)
        tables = [each for each in (parts, options_table(advice, chosen, bool(parts))) if each]
        if not tables:
            return
        column = QVBoxLayout(values := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(self._column.spacing())
        for table in tables:
            column.addWidget(frame("rule"))
            column.addWidget(table)
        column.addWidget(label(value_meaning(advice.view.table.players), "detail"))
        self._add(values)
        if folded:
            values.hide()
            self.numbers = link = Link(SHOW_NUMBERS())
            link.clicked.connect(lambda: self._unfold(link, values))
            self._add(link)

    def _unfold(self, link: Link, values: QWidget) -> None:
        self._area.setFocus()
        link.hide()
        values.show()
        self.unfolded.emit()
        bar = self._area.verticalScrollBar()
        QTimer.singleShot(0, values, lambda: bar.setValue(values.y()))  # once it is laid out

    def _open_lesson(self, name: str) -> None:
        self._window.go(routes.LessonNamed(name, self._window.way_back()))

    def demonstrate(self, advice: "Advice", names: Sequence[str]) -> None:
        self._window.go(routes.ShowMe(advice, tuple(names), self._window.way_back()))

    def _add(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.count() - 1, widget)
        widget.show()  # at once, so that `height_at` counts it
