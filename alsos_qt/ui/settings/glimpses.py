"""Glimpses of the table as the settings would make it, for the room that a tab has to spare."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ..art import theme
from ..art.baize import paint_baize
from ..art.portraits import PORTRAIT_ASPECT, Mood, portrait
from ..art.room import paint_cup, paint_room
from ..play.faces import chosen_faces
from ..play.match_setup import PLAYERS
from ..preferences import BAIZE, Preferences
from ..widgets.card_row import CardRow

# In ems.
_RIM, _LEAST_ROOM, _LEAST_CLOTH, _LARGEST_CARD = 0.5, 6, 9, 16


class _Glimpse(QWidget):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self.baize = prefs[BAIZE]

    def show_baize(self, name: str) -> None:
        self.baize = name
        self.update()


class CompanyAtTable(_Glimpse):
    """The opponents, as the player faces them. It asks for no room, and is blank in too little."""

    def __init__(self, prefs: Preferences) -> None:
        super().__init__(prefs)
        self._prefs = prefs
        prefs.changed.connect(self._follow)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < _LEAST_ROOM * theme.em():
            return
        faces = chosen_faces(self._prefs)[self._prefs[PLAYERS] - 1 : 0 : -1]
        edge, rim = round(self.height() * 0.7), _RIM * theme.em()
        height = round(edge * 0.97)
        width, cup = height * PORTRAIT_ASPECT, (self.height() - edge) * 0.9
        with QPainter(self) as painter:
            # The table runs out of the picture on three sides.
            area = QRectF(self.rect()).adjusted(-4 * rim, 0, 4 * rim, edge)
            paint_room(painter, area, self.baize, rim, edge)
            for place, face in enumerate(faces):
                middle = self.width() / 2 + (place - (len(faces) - 1) / 2) * width * 1.3
                picture = portrait(face, Mood.CALM, height, self.devicePixelRatioF())
                painter.drawPixmap(QPointF(middle - width / 2, edge - height).toPoint(), picture)
            paint_cup(painter, QRectF(self.width() * 0.78, edge, cup, cup))
            painter.setPen(theme.DARK_BRASS)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _follow(self) -> None:
        self.update()


class CardsOnBaize(_Glimpse):
    """The cards are as large as the cloth allows."""

    def __init__(self, prefs: Preferences, cards: CardRow) -> None:
        super().__init__(prefs)
        self._cards = cards
        cards.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_CLOTH * theme.em())

    def resizeEvent(self, event: QResizeEvent) -> None:
        em = theme.em()
        self._cards.set_lines(min(self.height() / em - 2.2, _LARGEST_CARD))
        height = self._cards.sizeHint().height()
        self._cards.setGeometry(em, (self.height() - height) // 2, self.width() - 2 * em, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_baize(painter, QRectF(self.rect()), self.baize, _RIM * theme.em())
