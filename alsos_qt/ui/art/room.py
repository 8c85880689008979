"""The room around the card table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from . import theme
from .baize import paint_baize


def paint_room(
    painter: QPainter, area: QRectF, colour_name: str, rim: float, far_edge: float
) -> None:
    """The lamplit wall down to y = `far_edge`, and from there the table with its rim."""
    painter.fillRect(area, theme.WALNUT.darker(140))
    paint_baize(painter, area.adjusted(0, far_edge - area.top(), 0, 0), colour_name, rim)


def paint_cup(painter: QPainter, area: QRectF) -> None:
    """A cup of coffee on its saucer, seen from above, within the square `area`."""
    painter.setBrush(theme.BRIGHT_PAPER)
    painter.drawEllipse(area)
