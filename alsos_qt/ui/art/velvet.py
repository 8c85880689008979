"""The coffee house's curtain: wine-red velvet under a pelmet, with a fringe of gold."""

import random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from . import theme
from .materials import paint_rail, ramp
from .room import paint_glow

_FOLD = "#2c070d", "#5e121e", "#8c2230", "#a5323c", "#741825", "#2c070d"


def paint_curtain(painter: QPainter, area: QRectF) -> None:
    em = theme.em()
    painter.save()
    painter.setClipRect(area)
    _paint_folds(painter, area, em * 4.4)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    paint_glow(painter, area, QColor(255, 190, 120, 70))
    shade = "#a0100204", "#10100204", "#00100204", "#10100204", "#80100204"
    painter.fillRect(area, ramp(area.topLeft(), area.bottomLeft(), *shade))
    _paint_hem(painter, QRectF(area.left(), area.bottom() - em * 1.5, area.width(), em * 1.5))
    swags = max(3, round(area.width() / em / 13)) | 1
    width, depth = area.width() / swags, min(em * 4.0, area.height() / 9)
    for swag in range(swags):
        _paint_swag(painter, QRectF(area.left() + swag * width, area.top(), width, depth))
    for swag in range(1, swags):
        _paint_tassel(painter, QPointF(area.left() + swag * width, area.top()), depth * 1.25)
    paint_rail(painter, QRectF(area.left(), area.top(), area.width(), em * 0.7))
    painter.restore()


def _paint_folds(painter: QPainter, area: QRectF, usual: float) -> None:
    chance, left = random.Random(1910), area.left()
    while left < area.right():
        fold = QRectF(left, area.top(), round(usual * chance.uniform(0.6, 1.3)), area.height())
        painter.fillRect(fold, ramp(fold.topLeft(), fold.topRight(), *_FOLD))
        left = fold.right()


def _paint_hem(painter: QPainter, area: QRectF) -> None:
    braid = QRectF(area.left(), area.top(), area.width(), area.height() * 0.3)
    shine = theme.DARK_BRASS, theme.GOLD, theme.DARK_BRASS
    step = area.height() / 7
    for thread in range(round(area.width() / step) + 1):
        x = area.left() + thread * step
        painter.setPen(QPen(theme.BRASS if thread % 2 else theme.DARK_BRASS, step * 0.6))
        painter.drawLine(QLineF(x, braid.bottom(), x, area.bottom() - step * (thread % 3) / 2))
    painter.fillRect(braid, ramp(braid.topLeft(), braid.bottomLeft(), *shine))


def _paint_swag(painter: QPainter, area: QRectF) -> None:
    """Arcs of cloth one inside the other, the outermost edged with braid."""
    em = theme.em()
    for share in (1, 0.78, 0.56, 0.34):
        drop, arc = area.height() * share, QPainterPath(area.topLeft())
        low = QPointF(0, drop * 4 / 3)
        inward = QPointF(area.width() * 0.08, 0)
        arc.cubicTo(area.topLeft() + low + inward, area.topRight() + low - inward, area.topRight())
        foot = area.topLeft() + QPointF(0, drop)
        if share == 1:
            painter.strokePath(arc.translated(0, em / 4), QPen(QColor(0, 0, 0, 90), em * 0.7))
        painter.fillPath(arc, ramp(area.topLeft(), foot, "#4a0d17", "#5e121e", "#a5323c"))
        edge = QPen(theme.BRASS, em / 4) if share == 1 else QPen(QColor("#3a0a12"), em / 9)
        painter.strokePath(arc, edge)


def _paint_tassel(painter: QPainter, hook: QPointF, length: float) -> None:
    em = theme.em()
    knot = hook + QPointF(0, length - em * 1.5)
    painter.setPen(QPen(theme.BRASS, em / 7))
    painter.drawLine(hook, knot)
    skirt = QPainterPath(knot)
    skirt.lineTo(knot + QPointF(-em * 0.5, em * 1.5))
    skirt.quadTo(knot + QPointF(0, em * 1.75), knot + QPointF(em * 0.5, em * 1.5))
    across = QPointF(em / 2, 0)
    gold = ramp(knot - across, knot + across, theme.DARK_BRASS, theme.GOLD, theme.DARK_BRASS)
    painter.fillPath(skirt, gold)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(gold)
    painter.drawEllipse(knot + QPointF(0, em * 0.2), em * 0.3, em * 0.3)
