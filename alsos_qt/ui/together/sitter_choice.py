"""The sheet on which a chair's sitter is chosen by face."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from alsos_qt.storage.sitting import GUEST, REGULARS, Computer, Occupant, Person

from ..art import theme
from ..art.lettering import CENTRE, write
from ..art.portraits import CHARACTERS, Mood, paint_medallion
from ..play.faces import REGULAR_FACES
from ..play.profiles import Profile, shown_name
from ..text import together as words
from ..text.people import difficulty_name
from ..widgets.controls import Button, label
from .party import NEW

_COLUMNS = len(REGULARS)
_WIDTH, _PICTURE, _LINE = 6.0, 4.4, 1.3  # ems


def paint_sitter(painter: QPainter, area: QRectF, face: str, sign: str, mood: Mood) -> None:
    """A face in its frame, or else an empty frame with a sign in it."""
    if face:
        paint_medallion(painter, area, face, mood)
        return
    painter.setBrush(theme.OLD_PAPER)
    painter.setPen(QPen(theme.DARK_BRASS, 2, Qt.PenStyle.DashLine))
    painter.drawEllipse(area.adjusted(2, 2, -2, -2))
    font = theme.font(area.height() / theme.em() / 2, serif=True)
    write(painter, area, sign, font, theme.FADED_INK, CENTRE)


class _Sitter(Button):
    def __init__(self, name: str, face: str = "", note: str = "", sign: str = "") -> None:
        super().__init__(", ".join(filter(None, (name, note))))
        self._name, self._face, self._note, self._sign = name, face, note, sign

    def sizeHint(self) -> QSize:
        height = _PICTURE + 0.7 + _LINE * (1 + bool(self._note))
        return QSize(round(theme.em() * _WIDTH), round(theme.em() * height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, area, lit = theme.em(), QRectF(self.rect()), self.hasFocus() or self.underMouse()
        side = round(em * _PICTURE)
        picture = QRectF((self.width() - side) // 2, em // 3, side, side)
        line = QRectF(2, picture.bottom() + 2, area.width() - 4, em * _LINE)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lit:
                painter.setBrush(theme.FOCUS_TINT)
                painter.setPen(QPen(theme.FOCUS, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), em * 0.4, em * 0.4)
            mood = Mood.PLEASED if lit else Mood.CALM
            paint_sitter(painter, picture, self._face, self._sign, mood)
            write(painter, line, self._name, theme.font(1.05, True, True), theme.INK, CENTRE, 0.75)
            line.translate(0, line.height())
            write(painter, line, self._note, theme.font(0.86), theme.FADED_INK, CENTRE, 0.75)


class SitterChoice(QFrame):
    """The profiles, a new person, a guest and the regulars, and nobody if the chair `may_empty`."""

    picked = Signal(object)  # an Occupant, or None

    def __init__(self, chair: QWidget, profiles: Iterable[Profile], may_empty: bool) -> None:
        super().__init__(chair, Qt.WindowType.Popup)
        self.setProperty("role", "paper")
        self.setAccessibleName(words.WHO_SITS_HERE())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        self._grid = QGridLayout(self)
        self._grid.setSpacing(1)
        people: list[tuple[_Sitter, Occupant | None]] = [
            (_Sitter(shown_name(each), each.face), Person("", each.number)) for each in profiles
        ]
        people.append((_Sitter(words.NEW_PERSON(), sign="+"), Person("", NEW)))
        people.append((_Sitter(words.GUEST(), sign="?"), Person("", GUEST)))
        if may_empty:
            people.append((_Sitter(words.EMPTY()), None))
        self._add(words.PEOPLE(), people)
        regulars = (
            (_Sitter(CHARACTERS[face], face, difficulty_name(level)), Computer(level))
            for level, face in REGULAR_FACES.items()
        )
        self._add(words.COMPUTER(), regulars)
        self._open_over(chair)
        people[0][0].setFocus(Qt.FocusReason.PopupFocusReason)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setPen(QPen(theme.WALNUT, 6))
            painter.drawRect(self.rect())

    def _add(self, title: str, sitters: Iterable[tuple[_Sitter, Occupant | None]]) -> None:
        top = self._grid.rowCount()
        self._grid.addWidget(label(title, "section"), top, 0, 1, _COLUMNS)
        for place, (button, who) in enumerate(sitters):
            self._grid.addWidget(button, top + 1 + place // _COLUMNS, place % _COLUMNS)
            button.clicked.connect(partial(self._pick, who))

    def _pick(self, who: Occupant | None) -> None:
        self.close()
        self.picked.emit(who)

    def _open_over(self, chair: QWidget) -> None:
        """Below the chair's face, so that the second half of a double click picks nobody."""
        self.ensurePolished()
        place = QRect(QPoint(), self.sizeHint())
        place.moveCenter(chair.window().geometry().center())
        place.moveTop(chair.mapToGlobal(QPoint(0, chair.height())).y())
        for room in (chair.window().geometry(), chair.screen().availableGeometry()):
            place.moveRight(min(place.right(), room.right()))
            place.moveBottom(min(place.bottom(), room.bottom()))
            place.moveTo(max(place.left(), room.left()), max(place.top(), room.top()))
        self.setGeometry(place)
        self.show()
