"""The curtain that hangs over the table while the screen is handed on."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEasingCurve, QMargins, QPoint, QPropertyAnimation, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QLayout, QVBoxLayout, QWidget

from alsos_qt.engine import Card, Table
from alsos_qt.engine.events import Event, TrickWon

from ...art import theme
from ...art.card_art import ASPECT, CardArt
from ...art.kept_picture import KeptPicture
from ...art.portraits import Mood
from ...art.velvet import paint_curtain
from ...text.cards import card_name
from ...text.play import curtain as text
from ...text.play.table import played_by
from ...text.signs import unsigned
from ...widgets.card_row import CardRow
from ...widgets.controls import Button, frame, label
from ...widgets.medallion import Medallion
from ..models.company import Company
from ..table.layout import Layout
from .paper import TableDialog

_CARD_HEIGHTS = (8.5, 7, 5.8, 4.6, 3.4)  # ems; the first that fits is taken
_USUAL_HEIGHT = 25  # ems; a paper of this height hangs in the middle of the window
_CENTRED = Qt.AlignmentFlag.AlignHCenter


class Curtain(TableDialog):
    """Calls whoever is to act, and tells them the `news`. It is given nothing but public things.

    It takes `glide` milliseconds to move a card's way, and somewhat longer to fall and to rise.
    """

    covers_trick = True
    widest = 34

    def __init__(
        self,
        table: Table,
        news: Sequence[Event],
        company: Company,
        people: Sequence[int],
        art: CardArt,
        lift: Callable[[], object],
        glide: int = 0,
    ) -> None:
        assert table.to_act is not None
        self.seat, name = table.to_act, company.names[table.to_act]
        super().__init__(text.TURN_OF(name=name))
        self._company, self._art, self._lift, self._time = company, art, lift, glide * 3 // 2
        self._velvet, self._paper = KeptPicture(), QRect()
        self._fall: QPropertyAnimation | None = None
        self.setProperty("role", "")
        warning = text.look_away([company.names[each] for each in people if each != self.seat])
        self._call(company.faces[self.seat], warning)
        words, tricks = text.news_lines(news, table, company.names), self._tricks(table, news)
        if words or tricks:
            self.body.addWidget(frame("rule"))
        if words:
            self.body.addWidget(lines := label("\n".join(words)))
            lines.setAlignment(_CENTRED)
        told = [warning, *words, *tricks]
        self.body.addLayout(self._cards)
        self.setAccessibleDescription(unsigned(" ".join(told)))
        self.default = Button(text.SHOW_MY_CARDS(), self._rise, "play")
        self.footer.addWidget(self.default, 0, _CENTRED)

    def lie_on(self, plan: Layout) -> None:
        em, rows = theme.em(), self.findChildren(CardRow)
        width = min(em * self.widest, plan.width - 2 * em)
        # The paper grows upwards from a fixed foot, so that its button is always in one place.
        below = max(em // 2, (self.window().height() - _USUAL_HEIGHT * em) // 2)
        side, room = (plan.width - width) // 2 + em, plan.height - below - 2 * em
        self._sheet.setContentsMargins(side, em, side, em)
        self._sheet.setSpacing(em // 2)
        self.show()
        for lines in _CARD_HEIGHTS:
            for row in rows:
                row.set_lines(min(lines, (width / em - 5) / len(rows) / ASPECT / 1.2))
            for layout in self.findChildren(QLayout):  # or they would learn of it only later
                layout.invalidate()
            if (height := self._height_at(plan.width, plan.height)) <= room:
                break
        height = min(height, plan.height - below - em // 2)
        self._paper = QRect((plan.width - width) // 2, plan.height - below - height, width, height)
        self._sheet.setContentsMargins(QMargins(side, self._paper.top() + em, side, below + em))
        self.resize(plan.width, plan.height)
        self._sheet.activate()  # or a frame could show the words where they were measured
        if self._time and not self._fall:
            self._fall = _slide(self, -plan.height, 0, self._time, QEasingCurve.Type.OutCubic)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._velvet.draw(painter, self.rect(), self._paint, self._paper)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        paint_curtain(painter, area)
        em, paper = theme.em(), QRectF(self._paper)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 34))
        for reach in (0.15, 0.35, 0.6):
            shadow = paper.adjusted(-em * reach, 0, em * reach, em * reach * 1.5)
            painter.drawRoundedRect(shadow, em * 0.8, em * 0.8)
        painter.setBrush(theme.PAPER)
        painter.setPen(QPen(theme.DARK_BRASS, 2))
        painter.drawRoundedRect(paper, em / 2, em / 2)
        painter.setPen(QPen(theme.BRASS, 1))
        painter.drawRoundedRect(paper.adjusted(em / 3, em / 3, -em / 3, -em / 3), em / 4, em / 4)

    def _call(self, face: str, warning: str) -> None:
        self.header.removeWidget(self.title)
        self.title.setProperty("role", "title")
        words = QVBoxLayout()
        words.setSpacing(0)
        words.addStretch(1)
        words.addWidget(self.title)
        words.addWidget(label(warning, "note"))
        words.addStretch(1)
        self.header.setSpacing(theme.em())
        self.header.addStretch(1)
        self.header.addWidget(Medallion(face, Mood.PLEASED, 6))
        self.header.addLayout(words, 4)

    def _tricks(self, table: Table, news: Sequence[Event]) -> list[str]:
        """Lays out a trick that was taken meanwhile and the one on the table, and words them."""
        self._cards, told = QHBoxLayout(), []
        self._cards.setSpacing(theme.em() * 3 // 2)
        self._cards.addStretch(1)
        if any(isinstance(event, TrickWon) for event in news):
            trick = table.tricks[-1]
            title = text.TAKEN_BY(name=self._company.short_names[trick.winner])
            told.append(self._lay(title, trick.leader, trick.cards, trick.card_of(trick.winner)))
        if table.trick:
            told.append(self._lay(text.ON_THE_TABLE(), table.leader, table.trick))
        self._cards.addStretch(1)
        return told

    def _lay(self, title: str, leader: int, cards: Sequence[Card], won: Card = "") -> str:
        grid, names, told = QGridLayout(), self._company.short_names, []
        grid.setSpacing(1)
        grid.addWidget(label(title, "strong", wrap=False), 0, 0, 1, len(cards), _CENTRED)
        for place, card in enumerate(cards):
            row, name = CardRow(self._art), names[(leader + place) % len(names)]
            row.set_cards([card], lit=[won])
            grid.addWidget(row, 1, place, _CENTRED)
            grid.addWidget(label(name, "detail", wrap=False), 2, place, _CENTRED)
            told.append(played_by(name, card_name(card)))
        self._cards.addLayout(grid)
        return f"{title}: {', '.join(told)}."

    def _rise(self) -> None:
        """Its picture goes up in its stead, for the table drops it as soon as it is lifted."""
        page = self.parentWidget()
        picture = self.grab() if self._time and page else None
        self._lift()
        if picture:
            cloth = QLabel(page)
            cloth.setPixmap(picture)
            cloth.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            cloth.resize(self.size())
            cloth.show()
            rise = _slide(cloth, 0, -self.height(), self._time, QEasingCurve.Type.InQuad)
            rise.finished.connect(cloth.deleteLater)


def _slide(
    widget: QWidget, start: int, end: int, time: int, easing: QEasingCurve.Type
) -> QPropertyAnimation:
    motion = QPropertyAnimation(widget, b"pos", widget)
    motion.setStartValue(QPoint(0, start))
    motion.setEndValue(QPoint(0, end))
    motion.setDuration(time)
    motion.setEasingCurve(easing)
    motion.start()
    return motion
