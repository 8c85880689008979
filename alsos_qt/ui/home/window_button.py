"""The left window of the coffee house, which leads in to the regulars."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ..art import theme
from ..widgets.controls import Button


class WindowButton(Button):
    """Lies over the painted window, and lights it up under the pointer and in focus."""

    def __init__(self, parent: QWidget, action: QAction) -> None:
        super().__init__(action.iconText(), action.trigger)
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus() or self.underMouse():
            corner = theme.em() * 0.4
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.FOCUS_TINT if self.hasFocus() else theme.GOLD, 4))
                painter.setBrush(QColor(255, 230, 150, 36))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(2, 2, -2, -2), corner, corner)
