"""A line of painted text that must keep to its place."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)


def write(
    painter: QPainter,
    area: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    side: Qt.AlignmentFlag = LEFT,
    least: float = 0.85,
) -> float:
    """Shrinks the text to `least` of its size to fit, and then cuts it short. Returns its width."""
    font, smallest = QFont(font), font.pixelSize() * least
    while QFontMetricsF(font).horizontalAdvance(text) > area.width():
        if font.pixelSize() - 1 < smallest:
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, area.width())
            break
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
    return QFontMetricsF(font).horizontalAdvance(text)
