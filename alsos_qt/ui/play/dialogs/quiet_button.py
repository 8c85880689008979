"""The answer that says nothing: the same size and look on every sheet, with its key on it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from ...art import theme
from ...text.play.dialog import WITH_KEY
from ...text.signs import unsigned
from ...widgets.controls import Button, plain_tip
from ...widgets.input_gate import QUIET_KEY

_KEY_NAME = QKeySequence(QUIET_KEY).toString()


class QuietButton(Button):
    def __init__(self, text: str, run: Callable[[], object], meaning: str = "") -> None:
        super().__init__(text, run)
        self.setAccessibleDescription(unsigned(f"{meaning} {WITH_KEY(key=_KEY_NAME)}".strip()))
        self.setToolTip(plain_tip(self.accessibleDescription()))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(round(theme.em() * 8.8), round(theme.em() * 2.3))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, area = theme.em(), QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        key = QRectF(area.right() - em * 1.65, area.center().y() - em * 0.62, em * 1.24, em * 1.24)
        words = QRectF(area.left() + em * 0.35, area.top(), 0, area.height())
        words.setRight(key.left() - em * 0.25)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            light = 100 if self.isDown() else 175 if self.underMouse() else 135
            painter.setBrush(theme.WALNUT.lighter(light))
            painter.setPen(QPen(theme.FOCUS.lighter(125), 3) if self.hasFocus() else theme.WALNUT)
            painter.drawRoundedRect(area, em * 0.4, em * 0.4)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(theme.BRASS)
            painter.drawRoundedRect(key, em * 0.22, em * 0.22)
            painter.setFont(theme.font(0.8, bold=True))
            painter.setPen(theme.GOLD)
            painter.drawText(key, Qt.AlignmentFlag.AlignCenter, _KEY_NAME)
            needed = QFontMetricsF(theme.font(bold=True)).horizontalAdvance(self.text())
            painter.setFont(theme.font(min(1, 0.97 * words.width() / needed), bold=True))
            painter.setPen(theme.CHALK)
            painter.drawText(words, Qt.AlignmentFlag.AlignCenter, self.text())
