"""A round of questions: a mark for each of them, and the result."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QSizePolicy

from alsos_qt.coach.rounds import RoundGrade, RoundTally

from ..art import theme
from ..art.materials import paint_slate
from ..text import rounds as words
from ..text.widgets import BACK
from .controls import Button, announce, label
from .input_gate import new_question
from .kibic import KibicNote, mood_after
from .surfaces import GREEN_CHALK, RED_CHALK, faint_chalk

# Strokes within a mark of radius 1.
_TICK = [[(-0.65, 0.05), (-0.2, 0.6), (0.7, -0.7)]]
_CROSS = [[(-0.5, -0.55), (0.55, 0.55)], [(-0.55, 0.55), (0.5, -0.55)]]


class RoundMarks(QLabel):
    """A slate with a tick or a cross for each answer, and a dot for each question to come."""

    def __init__(self, tally: RoundTally, ems: float = 1.3) -> None:
        super().__init__()
        self._ems = ems  # from one mark to the next, where there is the room
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_tally(tally)

    def show_tally(self, tally: RoundTally) -> None:
        self.tally = tally
        self.setAccessibleName(words.progress_text(tally))
        self.setToolTip(words.progress_text(tally))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        pitch, frame = theme.em() * self._ems, theme.em()
        return QSize(round(pitch * self.tally.length + 1.5 * frame), round(pitch + frame))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em() * 8, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        answers, count = self.tally.answers, max(1, self.tally.length)
        pitch = min((self.width() - theme.em() * 1.5) / count, theme.em() * self._ems * 1.3)
        with QPainter(self) as painter:
            paint_slate(painter, QRectF(self.rect()))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(self.tally.length):
                painter.resetTransform()
                painter.translate(QRectF(self.rect()).center())
                painter.translate(pitch * (place - (count - 1) / 2), 0)
                painter.scale(*[min(pitch, theme.em() * self._ems) / 2] * 2)
                if place < len(answers):
                    painter.rotate(place * 37 % 15 - 7)  # no hand writes two alike
                    _paint_answer(painter, answers[place])
                else:
                    present = place == len(answers)
                    painter.setPen(QPen(faint_chalk(255 if present else 130), 0.16))
                    painter.drawEllipse(QPointF(), *[0.5 if present else 0.1] * 2)


def _paint_answer(painter: QPainter, right: bool) -> None:
    pen = QPen(GREEN_CHALK if right else RED_CHALK, 0.24)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    for stroke in _TICK if right else _CROSS:
        painter.drawPolyline([QPointF(*point) for point in stroke])


class RoundResult(KibicNote):
    """The score of a finished round and the ways on.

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
        self.feel(mood_after(tally.grade is not RoundGrade.WEAK))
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
        for text in (self.score, self.grade, self.note):
            text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        for widget in (self.score, self.grade, RoundMarks(tally, 2.6), self.note):
            self.column.addWidget(widget)
        self.foot.addSpacing(theme.em() // 2)
        self.foot.addLayout(buttons)
        self.note.setVisible(bool(note))
        self.another.setVisible(another is not None)
        self.setFocusProxy(self.another if another else self.back)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            new_question(self)
            self.setFocus()
            announce(self, f"{self.score.text()}. {self.grade.text()} {self.note.text()}")
