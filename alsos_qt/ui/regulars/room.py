"""The coffee house from the window to the back room, with a regular in each chair."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from alsos_qt.storage.repositories.accounts import Account
from alsos_qt.storage.sitting import REGULARS

from ..art import theme
from ..art.baize import paint_baize
from ..art.kept_picture import KeptPicture
from ..art.lettering import CENTRE, write
from ..art.materials import walnut
from ..art.portraits import PORTRAIT_ASPECT, Mood, paint_medallion, portrait
from ..art.room import paint_glow
from ..play.faces import REGULAR_FACES
from ..play.table.signs import paint_plaque
from ..text import regulars as words
from ..text.people import REGULAR_NAMES, difficulty_name
from ..widgets.controls import Button, plain_tip
from ..widgets.surfaces import chalk_for, faint_chalk
from .house import HOUSE, Ascent, HouseTable, table_of
from .scenery import paint_scenery

# In ems.
_TABLE, _SIGN, _POST = 6.4, 2.0, 0.35


def _table_height(room_height: float) -> int:
    return round(max(theme.em() * _TABLE, min(room_height * 0.27, theme.em() * _TABLE * 1.3)))


class _Chair(Button):
    """A regular behind the table, and on it the name, the wins that count, and the account."""

    focused, unfocused = Signal(), Signal()

    def __init__(self, level: str, account: Account, ascent: Ascent) -> None:
        super().__init__(words.introduced(level, REGULAR_FACES[level]))
        self.level, self._account, self._wanted = level, account, table_of(level).wins
        self._passed = passed = REGULARS.index(level) < ascent.passed
        self._wins = ascent.wins[level]
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        wins = words.PASSED() if passed else words.wins_text(self._wins, self._wanted)
        marks = f"{wins} {words.account_text(account)}"
        self.setToolTip(plain_tip(marks))
        self.setAccessibleDescription(f"{difficulty_name(level)}. {words.HABITS[level]()} {marks}")

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.unfocused.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, chosen = QRectF(self.rect()), self.isChecked()
        edge = area.height() - _table_height(self.parentWidget().height())  # type: ignore[union-attr]
        height = round(min(edge, area.width() / PORTRAIT_ASPECT))
        mood = Mood.PLEASED if chosen or self.underMouse() else Mood.CALM
        picture = portrait(REGULAR_FACES[self.level], mood, height, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if chosen:
                glow = QRectF(0, edge - height * 1.15, area.width(), height * 1.15)
                for _ in range(3):
                    paint_glow(painter, glow, theme.GOLD)
            corner = QPointF((area.width() - height * PORTRAIT_ASPECT) / 2, edge - height)
            painter.drawPixmap(corner.toPoint(), picture)
            self._paint_place(painter, area.adjusted(0, edge, 0, 0))

    def _paint_place(self, painter: QPainter, place: QRectF) -> None:
        scale = place.height() / (_TABLE * theme.em())
        unit, chosen = theme.em() * scale, self.isChecked()

        def line(top: float, height: float) -> QRectF:
            return QRectF(unit * 0.5, place.top() + unit * top, place.width() - unit, unit * height)

        plate = line(0.1, 2.9).adjusted(-unit * 0.15, 0, unit * 0.15, 0)
        paint_plaque(painter, plate, chosen)
        if self.hasFocus():
            painter.setPen(QPen(theme.BRIGHT_PAPER, 3))
            painter.drawRoundedRect(plate.adjusted(-2, -2, 2, 2), unit * 0.4, unit * 0.4)
        ink = theme.INK if chosen else theme.PAPER
        name = theme.font(1.2 * scale, bold=True, serif=True)
        write(painter, line(0.25, 1.5), REGULAR_NAMES[self.level], name, ink, CENTRE, 0.7)
        how_hard = difficulty_name(self.level)
        write(painter, line(1.6, 1.2), how_hard, theme.font(0.86 * scale), ink, CENTRE, 0.7)
        self._paint_wins(painter, line(3.4, 0.9).center(), unit)
        if (account := self._account).deals:
            colour = chalk_for(account.units)
            font = theme.font(0.9 * scale)
            write(painter, line(4.4, 1.5), words.short_account(account), font, colour, CENTRE, 0.6)

    def _paint_wins(self, painter: QPainter, middle: QPointF, unit: float) -> None:
        """A coin for each win, a ring for each that is wanted, and a tick once it is all done."""
        if self._passed:
            painter.setPen(QPen(theme.GOLD, unit * 0.2, c=Qt.PenCapStyle.RoundCap))
            tick = (-0.45, 0), (-0.12, 0.33), (0.5, -0.35)
            painter.drawPolyline([middle + QPointF(x, y) * unit for x, y in tick])
            return
        for win in range(self._wanted):
            offset = QPointF((win - (self._wanted - 1) / 2) * unit * 1.1, 0)
            painter.setPen(QPen(theme.GOLD if win < self._wins else faint_chalk(150), 1.5))
            painter.setBrush(theme.GOLD if win < self._wins else QColor(0, 0, 0, 60))
            painter.drawEllipse(middle + offset, unit * 0.36, unit * 0.36)


class CoffeeRoom(QWidget):
    """The sign over the player's table is polished, and bears their `face`."""

    def __init__(
        self, accounts: Mapping[str, Account], ascent: Ascent, face: str, baize: str
    ) -> None:
        super().__init__()
        self._ascent, self._face, self._baize = ascent, face, baize
        self._picture = KeptPicture()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.chairs = {
            each: _Chair(each, accounts.get(each, Account()), ascent) for each in REGULARS
        }
        for chair in self.chairs.values():
            chair.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(theme.em() * (_TABLE + _SIGN + 4)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.draw(painter, self.rect(), self._paint)

    def _bay(self, table: HouseTable) -> QRectF:
        post = theme.em() * _POST
        width = (self.width() - post) / len(HOUSE)
        return QRectF(post + HOUSE.index(table) * width, 0, width - post, self.height())

    def _arrange(self) -> None:
        top = round(theme.em() * (_SIGN + 0.5))
        for table in HOUSE:
            bay = self._bay(table).toRect()
            width = bay.width() // len(table.levels)
            for place, level in enumerate(table.levels):
                left = bay.left() + place * width
                self.chairs[level].setGeometry(QRect(left, top, width, bay.height() - top))

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        em, edge = theme.em(), area.height() - _table_height(area.height())
        painter.fillRect(area, walnut(area))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for table in HOUSE:
            bay = self._bay(table)
            paint_scenery(painter, QRectF(bay.left(), 0, bay.width(), edge), table.name)
            paint_baize(painter, bay.adjusted(0, edge, 0, -em * 0.1), self._baize, em * 0.35)
            width = min(bay.width() - em * 0.6, em * 14)
            sign = QRectF(bay.center().x() - width / 2, em * 0.45, width, em * _SIGN)
            self._paint_sign(painter, sign, table)

    def _paint_sign(self, painter: QPainter, sign: QRectF, table: HouseTable) -> None:
        em, yours = theme.em(), table == self._ascent.table
        paint_plaque(painter, sign, yours)
        if yours:
            side = sign.height() + em * 0.7
            paint_medallion(painter, QRectF(sign.left() - 2, em * 0.1, side, side), self._face)
            sign = sign.adjusted(side - em * 0.3, 0, 0, 0)
        font, ink = theme.font(1.1, bold=True, serif=True), theme.INK if yours else theme.PAPER
        text = words.TABLES[table.name]()
        write(painter, sign.adjusted(em * 0.4, 0, -em * 0.4, 0), text, font, ink, CENTRE, 0.65)
