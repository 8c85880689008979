"""A page that shows one thing at a time under its head: a wait, a question, a result."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from ..art import theme
from ..art.portraits import Mood
from ..widgets.controls import Button, announce, label
from ..widgets.input_gate import new_question
from ..widgets.job import Job
from ..widgets.kibic import KibicNote
from ..widgets.page import TitledPage
from .problem_board import ProblemBoard


class Notice(KibicNote):
    """A line from Móric, over its buttons and a bar that starts hidden."""

    def __init__(self, text: str, *buttons: Button) -> None:
        super().__init__(32)
        self.feel(Mood.THINKING)
        self.line, self.progress = label(text, "heading"), QProgressBar()
        self.line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.progress.setTextVisible(False)
        self.progress.setAccessibleName(text)
        self.progress.setFixedHeight(theme.em() * 2 // 3)
        row = QHBoxLayout()
        row.addStretch()
        for button in buttons:
            row.addWidget(button)
            self.setFocusProxy(button)
        row.addStretch()
        self.column.addWidget(self.line)
        self.column.addWidget(self.progress)
        self.foot.addLayout(row)
        self.progress.hide()


class BoardPage(TitledPage):
    """Its `job` prepares what the `board` is to ask. Any other content is dropped when left."""

    board: ProblemBoard

    def __init__(self, title: str, back: Callable[[], object]) -> None:
        super().__init__(title, back)
        self.job = Job(self)
        self.content: QWidget | None = None
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(0)
        self.head.setContentsMargins(9, 4, 9, 4)

    def close_page(self) -> None:
        self.job.stop()
        self.board.stop()

    def put(self, content: QWidget, spoken: str = "") -> None:
        old, self.content = self.content, content
        if old is content:
            return
        self.body.addWidget(content, 1)
        self.setFocusProxy(content)
        if old:
            self.body.removeWidget(old)
            old.hide()
        if old is self.board:
            self.board.play.close_page()
            self.board.controller.leave_match()
        elif old:
            old.deleteLater()
        content.show()
        self.setFocus()
        new_question(content)
        announce(content, spoken)
