"""One choice in a dialog: its name, what it commits to, and what it pays."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from ...art import theme
from ...art.card_art import suit_icon
from ...text.signs import unsigned
from ...widgets.controls import take_button_key

_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
_DETAIL = 0.9


class Tile(QAbstractButton):
    """A button, or with `tick` a check box. A `brief` one leaves its detail to the dialog."""

    noticed = Signal(str)  # its detail, when the pointer or the focus comes to it

    def __init__(
        self, title: str, detail: str = "", pays: str = "", suit: str = "", tick: bool = False
    ) -> None:
        super().__init__()
        if suit:  # it is there as a large picture
            title, detail = unsigned(title), unsigned(detail)
        self._title, self._detail, self._pays, self._suit = title, detail, pays, suit
        self.brief = False
        self.setCheckable(tick)
        self.setText(unsigned(title).replace("&", "&&"))
        self.setAccessibleDescription(unsigned(f"{detail} {pays}".strip()))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 18, round(theme.em() * 1.7))

    def heightForWidth(self, width: int) -> int:
        title, detail = self._text_areas(width)
        return round(title.height() + detail.height() + theme.em() * 0.4)

    def least_width(self) -> float:
        """Narrower than this, a word of the title would run into what it pays."""
        bold = QFontMetricsF(theme.font(bold=True))
        word = max(map(bold.horizontalAdvance, self._title.split()), default=0)
        return self._indent + word + bold.horizontalAdvance(self._pays) + theme.em()

    @property
    def _indent(self) -> float:
        return theme.em() * (2.9 if self._suit else 1.9 if self.isCheckable() else 0.7)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn) and self.brief:
            self.noticed.emit(self._detail)
        return super().event(event)

    def _text_areas(self, width: int) -> tuple[QRectF, QRectF]:
        em, left = theme.em(), self._indent
        room = width - left - em * 0.5
        bold = QFontMetricsF(theme.font(bold=True))
        title = QRectF(left, 0, room - bold.horizontalAdvance(self._pays) - em * 0.3, 0)
        title.setHeight(bold.boundingRect(title, _WRAPPED, self._title).height())
        detail = QRectF(left, title.bottom(), room, 0)
        if self._detail and not self.brief:
            small = QFontMetricsF(theme.font(_DETAIL))
            detail.setHeight(small.boundingRect(detail, _WRAPPED, self._detail).height())
        return title, detail

    def paintEvent(self, event: QPaintEvent) -> None:
        em, area = theme.em(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        title, detail = self._text_areas(self.width())
        drop = (self.height() - detail.bottom()) / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            warm = self.isChecked() or self.isDown()
            hot = self.underMouse() and self.isEnabled()
            painter.setBrush(theme.GOLD.lighter(122) if warm else theme.BRIGHT_PAPER)
            edge = theme.FOCUS if self.hasFocus() else theme.INK if hot else theme.RULE
            painter.setPen(QPen(edge, 2 if self.hasFocus() else 1))
            painter.drawRoundedRect(area, em * 0.4, em * 0.4)
            if self._suit:
                side = min(em * 2, area.height() - 2)
                icon = QRectF(em * 1.4 - side / 2, area.center().y() - side / 2, side, side)
                suit_icon(self._suit).paint(painter, icon.toRect())
            elif self.isCheckable():
                self._paint_box(painter, QRectF(em * 0.4, area.center().y() - em * 0.55, 0, 0))
            painter.setFont(theme.font(bold=True))
            painter.setPen(theme.INK)
            painter.drawText(title.translated(0, drop), _WRAPPED, self._title)
            painter.setPen(theme.WON)
            line = QRectF(0, drop, detail.right(), title.height())
            painter.drawText(line, Qt.AlignmentFlag.AlignRight, self._pays)
            painter.setFont(theme.font(_DETAIL))
            painter.setPen(theme.FADED_INK)
            if not self.brief:
                painter.drawText(detail.translated(0, drop), _WRAPPED, self._detail)

    def _paint_box(self, painter: QPainter, corner: QRectF) -> None:
        side = theme.em() * 1.1
        painter.setPen(QPen(theme.INK, 1.3))
        painter.setBrush(theme.BRIGHT_PAPER)
        painter.drawRoundedRect(corner.adjusted(0, 0, side, side), 2, 2)
        if self.isChecked():
            painter.setPen(QPen(theme.WON, side * 0.18, c=Qt.PenCapStyle.RoundCap))
            stroke = ((0.2, 0.52), (0.42, 0.76), (0.82, 0.24))
            painter.drawPolyline([corner.topLeft() + QPointF(x, y) * side for x, y in stroke])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not take_button_key(self, event, ticks=self.isCheckable()):
            super().keyPressEvent(event)
