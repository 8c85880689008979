"""One chair at the table that is being seated."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout

from alsos_qt.storage.sitting import LONGEST_NAME, Computer, Occupant

from ..art import theme
from ..art.lettering import CENTRE, write
from ..art.portraits import Mood
from ..text import together as words
from ..text.people import difficulty_name
from ..widgets.controls import Button, label
from ..widgets.face_gallery import FaceButton
from .party import is_guest, is_new
from .sitter_choice import paint_sitter

_LINE = 1.6  # ems


class _Seat(Button):
    """The sitter's face, as large as there is room for, over the invitation to change it."""

    face = ""

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 12, theme.em() * 12)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em() * 6, theme.em() * 5)

    def paintEvent(self, event: QPaintEvent) -> None:
        em, area = theme.em(), QRectF(self.rect())
        side = round(min(area.width(), area.height() - em * (_LINE + 0.6)))
        picture = QRectF((self.width() - side) // 2, em // 3, side, side)
        line = QRectF(0, picture.bottom(), area.width(), em * _LINE)
        lit = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit:
                painter.setBrush(theme.FOCUS_TINT)
                painter.setPen(QPen(theme.FOCUS, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), em * 0.4, em * 0.4)
            paint_sitter(painter, picture, self.face, "+", Mood.PLEASED if lit else Mood.CALM)
            font = theme.font(0.95)
            font.setUnderline(True)
            write(painter, line, words.WHO_SITS_HERE(), font, theme.FOCUS, CENTRE)


class Chair(QFrame):
    """A place card: the face, and the name or a field for it."""

    named = Signal(str)
    portrayed = Signal(str)

    def __init__(self, number: int) -> None:
        super().__init__()
        self._number = number
        self.setProperty("role", "paper")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.seat, self.field = _Seat(""), QLineEdit()
        self.seat.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.name, self.note = label(role="title", wrap=False), label(role="detail", wrap=False)
        self.portrait = FaceButton(words.PORTRAIT(), "lili", 2.5)
        self.portrait.picked.connect(self.portrayed)
        self.field.setMaxLength(LONGEST_NAME)
        self.field.setAccessibleName(words.CHAIR(number=number, name=words.NAME()))
        self.field.textEdited.connect(self.named)
        line = QHBoxLayout()
        for each in (self.name, self.field, self.note):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for widget in (self.name, self.field, self.portrait):
            line.addWidget(widget)
        self._line = line
        column = QVBoxLayout(self)
        column.setSpacing(2)
        column.addWidget(self.seat, 1)
        column.addLayout(line)
        column.addWidget(self.note)

    def show_sitter(self, chosen: Occupant | None, seated: Occupant | None, typed: bool) -> None:
        """`seated` is the `chosen` one with a name and a face. The name may be `typed` here."""
        name = seated.name if seated else words.EMPTY()
        new = chosen is not None and is_new(chosen)
        self._line.addStrut(round(theme.em() * 2.6))
        self.seat.face = seated.face if seated else ""
        self.seat.setText(words.CHAIR(number=self._number, name=name).replace("&", "&&"))
        self.seat.setAccessibleDescription(words.WHO_SITS_HERE())
        self.seat.update()
        self.name.setText(name)
        self.name.setVisible(not typed)
        self.field.setVisible(typed)
        self.field.setPlaceholderText(words.NAME() if new else name)
        if chosen and self.field.text() != chosen.name:
            self.field.setText(chosen.name)
        self.portrait.setVisible(new or (chosen is not None and is_guest(chosen)))
        if seated:
            self.portrait.show_face(seated.face)
        self.note.setText(_note(chosen))


def _note(chosen: Occupant | None) -> str:
    if chosen is None:
        return words.FOR_A_THIRD()
    if isinstance(chosen, Computer):
        return words.COMPUTER_AT(difficulty=difficulty_name(chosen.level))
    return words.NOT_KEPT() if is_guest(chosen) else words.KEPT()
