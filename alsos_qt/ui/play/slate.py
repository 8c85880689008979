"""The slate on which the match's score is chalked."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from alsos_qt.engine import Match

from ..art import theme
from ..art.kept_picture import KeptPicture
from ..art.lettering import CENTRE, write
from ..art.materials import paint_slate
from ..text.play import side_panel as text
from ..text.play.score import match_goal
from ..widgets.controls import plain_tip, take_button_key
from .models.seats import seats_from

_TALL, _LOW = 6.3, 4.7  # ems
_FAINT = QColor(242, 239, 228, 70)


class ScoreSlate(QAbstractButton):
    """A column a player, the viewer's first, over the match's `goal`."""

    def __init__(self) -> None:
        super().__init__()
        self.columns: tuple[tuple[str, int], ...] = ()
        self.goal = ""
        self._low = False
        self._picture = KeptPicture()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_match(self, match: Match, viewer: int, names: Sequence[str], goal: str = "") -> None:
        standing, seats = match.standing, seats_from(viewer, len(names))
        columns = tuple((names[seat], standing.totals[seat]) for seat in seats)
        if (columns, goal := goal or match_goal(match)) != (self.columns, self.goal):
            self.columns, self.goal = columns, goal
            pairs = zip(seats, columns, strict=True)
            scores = (text.score_text(*each, own=seat == viewer) for seat, each in pairs)
            self.setAccessibleName(text.spoken((*scores, goal)))
            self.update()

    def lead_to(self, show_sheet: Callable[[], object]) -> None:
        """Makes it the button for the whole score sheet."""
        self.clicked.connect(lambda: show_sheet())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(plain_tip(text.OPEN_SCORE_SHEET()))

    def set_low(self, low: bool) -> None:
        if low != self._low:
            self._low = low
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * (_LOW if self._low else _TALL)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not take_button_key(self, event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.draw(painter, self.rect(), self._chalk, (self.columns, self.goal))
            if self.hasFocus():
                painter.setPen(QPen(theme.FOCUS.lighter(150), 2))
                painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 4, 4)

    def _chalk(self, painter: QPainter, area: QRectF) -> None:
        em = theme.em()
        paint_slate(painter, area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = em * (0.4 if self._low else 0.55)
        face = area.adjusted(em * 0.6, edge, -em * 0.6, -edge)
        line = em * (1.15 if self._low else 1.35)
        foot = QRectF(face.left(), face.bottom() - line, face.width(), line)
        write(painter, foot, self.goal, theme.chalk_font(0.86), theme.OLD_PAPER, CENTRE, least=0.7)
        for place, (name, total) in enumerate(self.columns):
            width = face.width() / len(self.columns)
            column = QRectF(face.left() + place * width, face.top(), width, face.height() - line)
            if place:
                painter.setPen(QPen(_FAINT, em / 12, c=Qt.PenCapStyle.RoundCap))
                x = column.left()
                painter.drawLine(QLineF(x, column.top() + em / 4, x, column.bottom() - 3))
            head = QRectF(column.left() + 3, column.top(), width - 6, line)
            write(painter, head, name, theme.chalk_font(1), theme.GOLD, CENTRE, least=0.7)
            figure = column.adjusted(3, line, -3, 0)
            font = theme.chalk_font(1.45 if self._low else 1.95)
            write(painter, figure, str(total), font, theme.CHALK, CENTRE, least=0.4)
