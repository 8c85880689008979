"""The choice of a portrait: a gallery of them all, and a medallion that opens it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy, QWidget

from ..art import theme
from ..art.portraits import CHARACTERS, PEOPLES_FACES, Mood, paint_medallion
from ..text import faces as words
from .controls import Button
from .kibic import KIBIC

# In ems.
_PICTURE, _NAME, _DESCRIPTION, _MARGIN = 5.8, 1.5, 1.3, 0.4
_SMALL = 0.86


def _introduced(face: str) -> str:
    return words.NAMED(name=CHARACTERS[face], description=words.DESCRIPTIONS[face]())


class _Choice(Button):
    """One of the people, who smiles when pointed at."""

    def __init__(self, face: str, note: str) -> None:
        super().__init__(_introduced(face))
        self._face, self._note = face, note
        self.setAccessibleDescription(note)
        self.setCheckable(True)

    def sizeHint(self) -> QSize:
        metrics, em = QFontMetrics(theme.font(_SMALL)), theme.em()
        widest = max(metrics.horizontalAdvance(each()) for each in words.DESCRIPTIONS.values())
        height = em * (_PICTURE + _NAME + _DESCRIPTION * (1 + bool(self._note)) + 2 * _MARGIN)
        return QSize(round(max(widest, em * _PICTURE) + em * _MARGIN), round(height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, area = theme.em(), QRectF(self.rect())
        side, chosen = round(em * _PICTURE), self.isChecked()
        picture = QRectF((self.width() - side) // 2, round(em * _MARGIN), side, side)
        name = QRectF(0, picture.bottom(), area.width(), em * _NAME)
        description = QRectF(0, name.bottom(), area.width(), em * _DESCRIPTION)
        lit = self.hasFocus() or self.underMouse()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen or lit:
                dark = theme.FOCUS if self.hasFocus() else theme.WALNUT
                painter.setBrush(dark if chosen else theme.FOCUS_TINT)
                painter.setPen(QPen(theme.FOCUS, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
                painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), em * 0.4, em * 0.4)
            paint_medallion(painter, picture, self._face, Mood.PLEASED if lit else Mood.CALM)
            painter.setFont(theme.font(1.1, bold=True, serif=True))
            painter.setPen(theme.GOLD if chosen else theme.INK)
            painter.drawText(name, Qt.AlignmentFlag.AlignCenter, CHARACTERS[self._face])
            painter.setFont(theme.font(_SMALL))
            painter.setPen(theme.PAPER if chosen else theme.FADED_INK)
            text = words.DESCRIPTIONS[self._face]()
            painter.drawText(description, Qt.AlignmentFlag.AlignCenter, text)
            painter.setFont(theme.font(_SMALL, bold=True))
            note = description.translated(0, description.height())
            painter.drawText(note, Qt.AlignmentFlag.AlignCenter, self._note)


class FaceGallery(QFrame):
    """A sheet of paper with two rows of people. The arrow keys go among them.

    `offered` gives each face a note. Without it, all but the kibic are offered, the people's
    own faces first.
    """

    picked = Signal(str)

    def __init__(
        self, chosen: str, parent: QWidget | None = None, offered: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(parent)
        self.setProperty("role", "paper")
        self.setAccessibleName(words.GALLERY())
        everybody = *PEOPLES_FACES, *CHARACTERS
        offered = offered or {face: "" for face in everybody if face != KIBIC or face == chosen}
        self.choices = {face: _Choice(face, note) for face, note in offered.items()}
        grid = QGridLayout(self)
        grid.setSpacing(2)
        for place, (face, choice) in enumerate(self.choices.items()):
            grid.addWidget(choice, *divmod(place, (len(offered) + 1) // 2))
            choice.setChecked(face == chosen)
            choice.clicked.connect(partial(self._pick, face))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.isWindow():  # paper over paper needs an edge
            with QPainter(self) as painter:
                painter.setPen(QPen(theme.WALNUT, 6))
                painter.drawRect(self.rect())

    def _pick(self, face: str) -> None:
        for each, choice in self.choices.items():
            choice.setChecked(each == face)
        self.picked.emit(face)


class FaceButton(Button):
    """A medallion, `ems` across. It goes on showing its face until it is given another."""

    picked = Signal(str)

    def __init__(self, title: str, face: str, ems: float = 4.6) -> None:
        super().__init__(title)
        self._ems = ems
        self.offered: Mapping[str, str] | None = None  # as in a `FaceGallery`
        self.setAutoDefault(False)
        self.setToolTip(title)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_face(face)
        self.clicked.connect(self._open)

    def show_face(self, face: str) -> None:
        self.face = face
        self.setAccessibleDescription(_introduced(face))
        self.update()

    def sizeHint(self) -> QSize:
        side = round(theme.em() * self._ems)
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, radius = QRectF(self.rect()), theme.em() * 0.66
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mood = Mood.PLEASED if self.underMouse() else Mood.CALM
            paint_medallion(painter, area.adjusted(3, 3, -3, -3), self.face, mood)
            if self.hasFocus():
                painter.setPen(QPen(theme.FOCUS, 3))
                painter.drawEllipse(area.adjusted(2, 2, -2, -2))
            # The arrow of a list, for a picture alone does not look as if it could be pressed.
            painter.translate(area.bottomRight() - QPointF(radius + 1, radius + 1))
            painter.scale(radius, radius)
            painter.setBrush(theme.BRIGHT_PAPER)
            painter.setPen(QPen(theme.FADED_INK, 1 / radius))
            painter.drawEllipse(QPointF(), 1, 1)
            painter.setPen(QPen(theme.INK, 0.2))
            painter.drawPolyline([QPointF(-0.4, -0.15), QPointF(0, 0.3), QPointF(0.4, -0.15)])

    def _open(self) -> None:
        gallery = FaceGallery(self.face, self, self.offered)
        gallery.setWindowFlags(Qt.WindowType.Popup)
        gallery.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        gallery.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)
        gallery.setAccessibleName(self.text())
        gallery.picked.connect(gallery.close)
        gallery.picked.connect(self.picked)
        gallery.ensurePolished()
        gallery.setGeometry(self._place(gallery.sizeHint()))
        gallery.show()
        first = next(iter(gallery.choices.values()))
        gallery.choices.get(self.face, first).setFocus(Qt.FocusReason.PopupFocusReason)

    def _place(self, size: QSize) -> QRect:
        """Under the button, as far as its window and the screen allow."""
        place = QRect(self.mapToGlobal(QPoint(0, self.height())), size)
        for room in (self.window().geometry(), self.screen().availableGeometry()):
            place.moveRight(min(place.right(), room.right()))
            place.moveBottom(min(place.bottom(), room.bottom()))
            place.moveTo(max(place.left(), room.left()), max(place.top(), room.top()))
        return place
