"""A part of the course, chalked on a slate."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from ..art import theme
from ..text.learn.course import part_standing
from ..widgets.controls import Button
from ..widgets.surfaces import faint_chalk


class PartButton(Button):
    """Its name, over a ring for each lesson, which is filled once that is `finished`."""

    def __init__(self, name: str, finished: Sequence[bool], run: Callable[[], object]) -> None:
        super().__init__(name, run)
        self._finished = finished
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setCheckable(True)
        self.setAccessibleDescription(part_standing(finished))
        self.setToolTip(part_standing(finished))
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def sizeHint(self) -> QSize:
        return QSize(theme.em() * 10, round(theme.em() * 2.9))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em() * 10, round(theme.em() * 1.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, area = theme.em(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        colour = theme.GOLD if self.isChecked() else theme.CHALK
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.GOLD, 2) if self.hasFocus() else Qt.PenStyle.NoPen)
            painter.setBrush(faint_chalk(30 if self.isChecked() else 16 * self.underMouse()))
            painter.drawRoundedRect(area, 4, 4)
            area.adjust(em / 2, 0, -em / 2, 0)
            painter.setPen(colour)
            painter.setFont(theme.chalk_font())
            if area.height() < em * 2.2:  # the rings give way to a count
                count = f"{sum(self._finished)}/{len(self._finished)}"
                middle = Qt.AlignmentFlag.AlignVCenter
                painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, count)
                painter.drawText(area, middle, self.text())
                return
            name = area.adjusted(0, 0, 0, -em * 0.9)
            painter.drawText(name, Qt.AlignmentFlag.AlignVCenter, self.text())
            pitch = min(em * 0.9, area.width() / len(self._finished))
            painter.setPen(QPen(colour, 1))
            for place, finished in enumerate(self._finished):
                painter.setBrush(colour if finished else Qt.BrushStyle.NoBrush)
                centre = QPointF(area.left() + pitch * (place + 0.35), area.bottom() - em * 0.6)
                painter.drawEllipse(centre, em * 0.26, em * 0.26)
