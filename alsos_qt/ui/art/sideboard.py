"""The walnut sideboard that stands beside the table."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from . import theme
from .materials import ramp, walnut

_EDGE = 3  # pixels of brass


def paint_sideboard(painter: QPainter, area: QRectF) -> None:
    """Lit from above, with a brass edge towards the table."""
    painter.fillRect(area, walnut(area))
    light = ramp(area.topLeft(), area.bottomLeft(), "#1affc878", "#28140a00", "#820e0700")
    painter.fillRect(area, light)
    edge = QRectF(area.left(), area.top(), _EDGE, area.height())
    painter.fillRect(edge, ramp(edge.topLeft(), edge.topRight(), theme.BRASS, "#3d2c0a"))
