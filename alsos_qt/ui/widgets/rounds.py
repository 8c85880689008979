"""A round of questions: a mark for each of them, and the result."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from alsos_qt.coach.rounds import RoundTally

from ..art import theme
from ..text import rounds as words
from ..text.widgets import BACK
from .controls import Button, announce, label
from .input_gate import new_question

_PITCH = 1.2  # from one mark to the next, in their diameters
# Strokes within a mark of radius 1.
_TICK = [[(-0.45, 0.05), (-0.12, 0.38), (0.45, -0.32)]]
_CROSS = [[(-0.35, -0.35), (0.35, 0.35)], [(-0.35, 0.35), (0.35, -0.35)]]


class RoundMarks(QLabel):
    """A tick or a cross for each answer, and a ring for each question to come, `ems` high."""

    def __init__(self, tally: RoundTally, ems: float = 1.15) -> None:
        super().__init__()
        self._ems = ems
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_tally(tally)

    def show_tally(self, tally: RoundTally) -> None:
        self.tally = tally
        self.setAccessibleName(words.progress_text(tally))
        self.setToolTip(words.progress_text(tally))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        pitch = theme.em() * self._ems * _PITCH
        return QSize(round(pitch * self.tally.length), round(pitch))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        radius, answers = theme.em() * self._ems / 2, self.tally.answers
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(self.tally.length):
                painter.resetTransform()
                painter.translate(radius * _PITCH * (2 * place + 1), self.height() / 2)
                painter.scale(radius, radius)
                if place < len(answers):
                    _paint_answer(painter, answers[place])
                else:
                    painter.setBrush(theme.BRIGHT_PAPER)
                    painter.setPen(QPen(theme.RULE, 0.16))
                    painter.drawEllipse(QPointF(), 0.92, 0.92)


def _paint_answer(painter: QPainter, right: bool) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.WON if right else theme.LOST)
    painter.drawEllipse(QPointF(), 1, 1)
    pen = QPen(theme.BRIGHT_PAPER, 0.22)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in _TICK if right else _CROSS:
        painter.drawPolyline([QPointF(*point) for point in stroke])


class RoundResult(QWidget):
    """The score of a finished round and the ways on, for a paper ground.

    Without `another` there is only the way back. A `note` stands under the score.
    """

    def __init__(
        self,
        tally: RoundTally,
        another: Callable[[], object] | None,
        back: Callable[[], object],
        note: str = "",
    ) -> None:
        super().__init__()
        self.setProperty("role", "bare")
        self.score = label(words.score_text(tally), "title")
        self.grade = label(words.grade_text(tally), "heading")
        self.note = label(note, "note")
        self.back = Button(BACK(), back, "" if another else "primary")
        self.another = Button(words.ANOTHER_ROUND(), another, "primary")
        buttons = QHBoxLayout()
        buttons.addStretch()
        buttons.addWidget(self.back)
        buttons.addWidget(self.another)
        buttons.addStretch()
        column = QVBoxLayout(self)
        column.setSpacing(theme.em())
        column.addStretch(2)
        column.addWidget(RoundMarks(tally, 2.2), 0, Qt.AlignmentFlag.AlignHCenter)
        for text in (self.score, self.grade, self.note):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(text)
        column.addLayout(buttons)
        column.addStretch(3)
        self.note.setVisible(bool(note))
        self.another.setVisible(another is not None)
        self.setFocusProxy(self.another if another else self.back)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            new_question(self)
            self.setFocus()
            announce(self, f"{self.score.text()}. {self.grade.text()} {self.note.text()}")
