"""The end of a review: one thing to remember."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.coach.ideas import lesson_for
from alsos_qt.coach.key_moments import to_remember

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..text.coach import review as words
from ..text.coach.decisions import summary_text
from ..widgets.controls import Button, frame, label, scrolled
from .review_state import ReviewState

_WIDEST = 42  # in ems


class ReviewEnding(QWidget):
    def __init__(self, window: Host, state: ReviewState, again: Callable[[], object]) -> None:
        super().__init__()
        moment, paper = to_remember(state.moments), frame("paper")
        paper.setMaximumWidth(theme.em() * _WIDEST)
        column = QVBoxLayout(paper)
        column.setContentsMargins(*[theme.em() * 3 // 2] * 4)
        column.setSpacing(theme.em() * 2 // 3)
        lines = [(summary_text(state.reviews), "note" if moment else "heading")]
        if moment:
            name, maxim = words.lesson_of(moment)
            lead = words.KEEP_DOING() if moment.played.right else words.TO_REMEMBER()
            lines[:0] = [(lead, "strong"), (name, "title"), (maxim, "heading")]
            lines += [(words.WILL_COME_BACK(), "note")] * (not moment.played.right)
        self.text = " ".join(text for text, _ in lines)
        for text, role in lines:
            column.addWidget(line := label(text, role))
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        buttons = QHBoxLayout()
        buttons.addStretch()
        if moment:
            buttons.addWidget(Button(words.ONCE_MORE(), again))
        if moment and moment.advice.idea:
            lesson = lesson_for(moment.advice.idea, moment.advice.view)
            buttons.addWidget(
                Button(
                    words.OPEN_LESSON(),
                    lambda: window.go(routes.LessonNamed(lesson, window.way_back())),
                )
            )
        buttons.addWidget(done := Button(words.DONE(), state.back, "primary"))
        buttons.addStretch()
        column.addLayout(buttons)
        row = QHBoxLayout()
        row.addStretch(1)
        row.addWidget(paper, 100)
        row.addStretch(1)
        around = QVBoxLayout(content := QWidget())
        around.addStretch(2)
        around.addLayout(row)
        around.addStretch(3)
        QVBoxLayout(self).addWidget(scrolled(content))
        self.setFocusProxy(done)
