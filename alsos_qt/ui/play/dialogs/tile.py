"""One choice in a dialog, as a slip of paper: its picture, its name, its meaning and its stake."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ...art import theme
from ...text.play.dialog import PRESS_AGAIN
from ...text.signs import unsigned
from ...widgets.controls import announce, take_button_key
from .tile_picture import TilePicture

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_CENTRED = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.TextFlag.TextWordWrap
# In ems.
_PAD = 0.45
_LEADING = 0.26  # taken out between two texts, for the fonts leave more than a slip needs
LOW_PICTURE = 2.1
_TALL_PICTURE = 3


class Posture(Enum):
    UPRIGHT = auto()  # the picture above the words
    LYING = auto()  # beside them
    BRIEF = auto()  # beside the name and the stake; the dialog tells the meaning


class _Line(NamedTuple):
    area: QRectF
    flags: int
    text: str
    font: QFont
    colour: QColor


class Tile(QAbstractButton):
    """A button, or with `tick` a choice that is stamped when taken.

    One that is `hopeless` says why, and takes a second press to be ticked.
    """

    noticed = Signal(str)  # a brief tile's meaning, when the pointer or the focus comes to it

    def __init__(
        self,
        title: str,
        detail: str = "",
        pays: str = "",
        picture: TilePicture | None = None,
        tick: bool = False,
        owner: str = "",
        hopeless: str = "",
    ) -> None:
        super().__init__()
        if picture and picture.suit:  # the sign is there as a large picture
            title, detail = unsigned(title), unsigned(detail)
        self._title, self._detail, self.picture = title, detail, picture
        self.owner, self.hopeless = owner, hopeless
        self.posture, self._picture_ems, self._warned = Posture.LYING, LOW_PICTURE, False
        self.setCheckable(tick)
        self.setText(unsigned(title).replace("&", "&&"))
        if owner:
            self.setAccessibleName(unsigned(f"{title}, {owner}"))
        self.set_pays(pays)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_pays(self, pays: str) -> None:
        self._pays = pays
        words = filter(None, (self._detail, self.hopeless, pays))
        self.setAccessibleDescription(unsigned(" ".join(words)))
        self.update()

    def set_posture(self, posture: Posture, picture_ems: float) -> None:
        self.posture, self._picture_ems = posture, picture_ems
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 18, round(theme.em() * 1.7))

    def heightForWidth(self, width: int) -> int:
        picture, lines = self._arranged(width)
        return round(max(picture.bottom(), lines[-1].area.bottom()) + theme.em() * self._rim)

    def least_width(self, posture: Posture) -> float:
        em, metrics = theme.em(), QFontMetricsF(_title_font())
        word = max(map(metrics.horizontalAdvance, self._title.split()), default=0)
        if posture is Posture.UPRIGHT:
            return max(word + em, em * (8.8 if self._detail else 5))
        return em * (17 if posture is Posture.LYING else 11 if self._detail else 6.8)

    def nextCheckState(self) -> None:
        if self.hopeless and not self.isChecked() and not self._warned:
            self._warned = True
            announce(self, PRESS_AGAIN())
            self._tell()
            self.update()
        else:
            super().nextCheckState()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._tell()
        elif event.type() == QEvent.Type.FocusOut:
            self._warned = False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not take_button_key(self, event, ticks=self.isCheckable()):
            super().keyPressEvent(event)

    @property
    def _tall(self) -> bool:
        return self._picture_ems > _TALL_PICTURE and self.posture is not Posture.BRIEF

    @property
    def _rim(self) -> float:
        return 0.5 if self._tall else 0.3 if self._picture_ems > LOW_PICTURE else 0.12

    @property
    def _warning(self) -> str:
        return PRESS_AGAIN() if self._warned else self.hopeless

    def _tell(self) -> None:
        if self.posture is Posture.BRIEF:
            self.noticed.emit(f"{self._title}: {self._detail} {self._warning}".strip(": "))

    def _arranged(self, width: int) -> tuple[QRectF, list[_Line]]:
        """Where the picture and the words go, the lowest line last."""
        em = theme.em()
        upright, brief = self.posture is Posture.UPRIGHT, self.posture is Posture.BRIEF
        left, right, top = em * _PAD, width - em * _PAD, em * self._rim
        picture = QRectF(left, top, 0, 0)
        if self.picture:
            picture.setHeight(em * self._picture_ems)
            if upright:
                picture.setRight(right)
                top = picture.bottom() + em * 0.25
            else:
                most = width * (0.42 if self._tall else 0.27)
                if brief:  # the name keeps its size while the picture can give way
                    name = QFontMetricsF(_title_font()).horizontalAdvance(self._title)
                    most = max(width * 0.33, min(width * 0.5, width - name - em * 3 * _PAD - 3))
                picture.setWidth(min(self.picture.width(picture.height()), most))
                left = picture.right() + em * (0.8 if self._tall else _PAD)
        lines: list[_Line] = []

        def add(text: str, font: QFont, colour: QColor, spare: float = 0) -> None:
            if text:
                y = lines[-1].area.bottom() - em * _LEADING if lines else top
                flags, area = (
                    _CENTRED if upright else _LEFT,
                    QRectF(left, y, right - left - spare, 0),
                )
                whole = text if brief else max(text.split(), key=len)  # must not be broken
                font = _narrowed(font, whole, area.width())
                area.setHeight(QFontMetricsF(font).boundingRect(area, flags, text).height())
                lines.append(_Line(area, flags, text, font, colour))

        small, strong = theme.font(0.9), theme.font(0.9, bold=True)
        pays_colour = theme.FADED_INK if self.hopeless else theme.WON
        beside = QFontMetricsF(strong).horizontalAdvance(self._pays) + em * 0.4
        title = _title_font(1.35 if self._tall and not upright else 1.08)
        add(self._title, title, theme.INK, 0 if upright or brief else beside)
        if upright or brief:
            pays = f"{self.owner} · {self._pays}" if self.owner and brief else self._pays
            add(pays, strong, pays_colour)
        else:
            line = lines[0].area.adjusted(0, em * 0.1, beside, 0)
            lines.insert(0, _Line(line, _RIGHT, self._pays, strong, pays_colour))
        if not brief:
            add(self._detail, small, theme.FADED_INK)
            if self.hopeless:  # with room for either text, so that nothing moves between presses
                add(max(self.hopeless, PRESS_AGAIN(), key=len), small, theme.LOST)
                lines[-1] = lines[-1]._replace(text=self._warning)
        return picture, lines

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, lines = self._arranged(self.width())
        drop = 0.0
        if self.posture is not Posture.UPRIGHT:
            drop = (self.height() - lines[-1].area.bottom() - theme.em() * self._rim) / 2 - 1
            picture.moveTop((self.height() - picture.height()) / 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            self._paint_slip(painter)
            if self.picture:
                self.picture.paint(painter, picture)
            for line in lines:
                painter.setFont(line.font)
                painter.setPen(line.colour)
                painter.drawText(line.area.translated(0, drop), line.flags, line.text)
            if self.isChecked():
                side = theme.em() * (1.5 if self._tall else 1.05)
                top = 3 if self._tall else self.height() - side - 3  # clear of a chip's rank
                left = self.width() - side - 4 if self.posture is Posture.BRIEF else 3
                _paint_seal(painter, QRectF(left, top, side, side))

    def _paint_slip(self, painter: QPainter) -> None:
        area, corner = QRectF(self.rect()).adjusted(1, 1, -1, -2), theme.em() * 0.25
        flat = self.hopeless and not self.isChecked()
        if not flat:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(67, 42, 24, 60))
            painter.drawRoundedRect(area.translated(0.5, 2), corner, corner)
        warm = self.isChecked() or self.isDown()
        paper = theme.PAPER if flat else theme.BRIGHT_PAPER
        painter.setBrush(theme.GOLD.lighter(128) if warm else paper)
        hot = self.underMouse() and self.isEnabled()
        brass = warm or not self.isCheckable()  # one that answers at once looks like a button
        edge = QPen(theme.INK if hot else theme.BRASS if brass else theme.RULE, 1 + 0.6 * brass)
        edge.setStyle(Qt.PenStyle.DashLine if flat else Qt.PenStyle.SolidLine)
        painter.setPen(QPen(theme.FOCUS, 2) if self.hasFocus() else edge)
        painter.drawRoundedRect(area, corner, corner)


def _title_font(scale: float = 1.08) -> QFont:
    return theme.font(scale, bold=True, serif=True)


def _narrowed(font: QFont, text: str, width: float) -> QFont:
    """A little smaller, if the text then fits on one line."""
    fit, narrow = (width - 2) / QFontMetricsF(font).horizontalAdvance(text), QFont(font)
    narrow.setPixelSize(int(font.pixelSize() * min(1, max(0.72, fit))))
    return narrow


def _paint_seal(painter: QPainter, seal: QRectF) -> None:
    side = seal.width()
    painter.setPen(QPen(theme.BRIGHT_PAPER, side / 14))
    painter.setBrush(theme.WON)
    painter.drawEllipse(seal)
    painter.setPen(QPen(theme.BRIGHT_PAPER, side * 0.13, c=Qt.PenCapStyle.RoundCap))
    stroke = ((0.28, 0.53), (0.44, 0.69), (0.73, 0.34))
    painter.drawPolyline([seal.topLeft() + QPointF(x, y) * side for x, y in stroke])
