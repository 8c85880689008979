"""The end of a review: one thing to remember."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout

from alsos_qt.coach.ideas import lesson_for
from alsos_qt.coach.key_moments import to_remember

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..text.coach import review as words
from ..text.coach.decisions import summary_text
from ..widgets.controls import Button, label
from ..widgets.kibic import KibicNote, mood_after
from ..widgets.surfaces import SlateBoard
from .review_graph import ReviewGraph
from .review_state import ReviewState

_WIDEST, _LOW = 42, 38  # in ems; a lower window has no room for the graph


class ReviewEnding(KibicNote):
    def __init__(self, window: Host, state: ReviewState, again: Callable[[], object]) -> None:
        super().__init__(_WIDEST)
        moment = to_remember(state.moments)
        self.feel(mood_after(not moment or moment.played.right))
        lines = [(summary_text(state.reviews), "note" if moment else "heading")]
        if moment:
            name, maxim = words.lesson_of(moment)
            lead = words.KEEP_DOING() if moment.played.right else words.TO_REMEMBER()
            lines[:0] = [(lead, "strong"), (name, "title"), (maxim, "heading")]
            lines += [(words.WILL_COME_BACK(), "note")] * (not moment.played.right)
        self.text = " ".join(text for text, _ in lines)
        for text, role in lines:
            self.column.addWidget(line := label(text, role))
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        if (
            window.height() >= _LOW * theme.em()
            and len(state.reviews) == 1
            and state.reviews[0].decisions
        ):
            self.column.addWidget(SlateBoard(graph := ReviewGraph()))
            graph.show_review(state.reviews[0])
            graph.setEnabled(False)  # only a picture here
            graph.unsetCursor()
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
        self.foot.addLayout(buttons)
        self.setFocusProxy(done)
