"""The coffee house at dusk, from the street."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from ..art import theme
from ..art.materials import ramp
from ..art.room import drawing, paint_glow
from . import stage as at
from .stage import Staging

_SKY = "#121c34", "#1f3052", "#47506e", "#a97866", "#e8ac68"
_LAMPLIGHT = QColor(255, 186, 84)


def paint_front(painter: QPainter, stage: Staging, tagline: str) -> None:
    width, height, ground = stage.size.width(), stage.size.height(), stage.level(at.GROUND)
    sky = ramp(QPointF(0, stage.level(-70) / 2), QPointF(0, stage.level(250)), *_SKY)
    painter.fillRect(QRectF(0, 0, width, stage.level(250)), sky)
    painter.fillRect(QRectF(0, stage.level(214), width, ground - stage.level(214)), "#33354f")
    street = ramp(QPointF(0, ground), QPointF(0, stage.level(at.HEIGHT)), "#3a2f33", "#16121a")
    painter.fillRect(QRectF(0, ground, width, height - ground), street)
    painter.save()
    painter.setTransform(stage.transform, True)
    for lit in (at.LEFT_WINDOW, at.DOOR_PANEL, at.RIGHT_WINDOW):
        _light(painter, QPointF(lit.center().x(), at.GROUND + 10), 640, 90, 110)
    drawing("front").render(painter, at.STREET)
    for lantern in at.LANTERNS:
        _light(painter, lantern, 230, 260, 130)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _gild(painter, lettering("Alsós", at.SIGN, 140, bold=True))
    painter.fillPath(lettering(tagline, at.RIBBON, 27, bold=True), theme.WALNUT)
    painter.restore()


def lettering(text: str, area: QRectF, pixels: int, bold: bool = False) -> QPainterPath:
    """One line in the middle of `area`, smaller than `pixels` if it would not fit."""
    font, path = theme.font(bold=bold, serif=True), QPainterPath()
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(pixels)
    share = min(1, area.width() / max(QFontMetricsF(font).horizontalAdvance(text), 1))
    font.setPixelSize(max(1, int(pixels * share)))
    metrics = QFontMetricsF(font)
    start = QPointF(-metrics.horizontalAdvance(text), metrics.capHeight()) / 2
    path.addText(area.center() + start, font, text)
    return path


def _gild(painter: QPainter, letters: QPainterPath) -> None:
    box = letters.boundingRect()
    painter.fillPath(letters.translated(4, 5), QColor("#04181a"))
    leaf = "#fff4c2", theme.GOLD, theme.BRASS, "#f3cd68", "#b4842a"
    painter.fillPath(letters, ramp(box.topLeft(), box.bottomLeft(), *leaf))
    painter.strokePath(letters, QPen(QColor("#fff0b8"), 0.9, j=Qt.PenJoinStyle.RoundJoin))


def _light(painter: QPainter, middle: QPointF, width: float, height: float, alpha: int) -> None:
    area, colour = QRectF(0, 0, width, height), QColor(_LAMPLIGHT)
    area.moveCenter(middle)
    colour.setAlpha(alpha)
    paint_glow(painter, area, colour)
