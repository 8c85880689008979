"""The people behind the windows: the next match's opponents, and two of the regulars."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from ..art.portraits import Mood, portrait
from ..play.faces import REGULAR_FACES, seat_faces
from ..play.match_setup import PLAYERS, chosen_names
from ..preferences import Preferences
from ..text import home as words
from . import stage as at
from .front import lettering
from .stage import Staging

_APART = 184  # between two who share a table
_REGULARS = ("margit", "kalman", *REGULAR_FACES.values())


class Guests(NamedTuple):
    """The opponents are in the order in which the player faces them, from left to right."""

    names: tuple[str, ...]
    faces: tuple[str, ...]
    regulars: tuple[str, ...]


def guests_of(prefs: Preferences) -> Guests:
    names = chosen_names(prefs, prefs[PLAYERS])
    faces = seat_faces(prefs, names, 0)
    others = [face for face in dict.fromkeys(_REGULARS) if face not in faces]
    return Guests(names[:0:-1], faces[:0:-1], tuple(others[:2]))


def paint_guests(painter: QPainter, stage: Staging, guests: Guests, sign: str) -> None:
    """The `sign` is on the awning over the opponents."""
    _seat(painter, stage, at.LEFT_WINDOW, guests.regulars, (Mood.PLEASED, Mood.THINKING))
    _seat(painter, stage, at.RIGHT_WINDOW, guests.faces, (Mood.CALM, Mood.CALM))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(stage.transform, True)
    for awning, text in zip(at.AWNINGS, (words.REGULARS() + " »", sign), strict=True):
        painter.fillPath(lettering(text, awning, 29, bold=True), QColor("#f6dc94"))
    painter.restore()


def _seats(window: QRectF, count: int) -> list[QPointF]:
    middle = window.center().x()
    return [QPointF(middle + (n - (count - 1) / 2) * _APART, window.bottom()) for n in range(count)]


def _seat(
    painter: QPainter, stage: Staging, window: QRectF, faces: Sequence[str], moods: Sequence[Mood]
) -> None:
    height, ratio = (
        max(round(window.height() * stage.scale), 2),
        painter.device().devicePixelRatioF(),
    )
    for face, mood, seat in zip(faces, moods, _seats(window, len(faces)), strict=False):
        picture, foot = portrait(face, mood, height, ratio), stage.transform.map(seat)
        corner = foot - QPointF(picture.deviceIndependentSize().width() / 2, height)
        painter.drawPixmap(corner.toPoint(), picture)
