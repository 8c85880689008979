"""Paints how far a bet has got: its cards, its bar or its tricks, and a few words."""

from typing import assert_never

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ...art import theme
from ...art.card_chips import chips_width, paint_chips
from ...art.lettering import LEFT, RIGHT, write
from ..models.bets import LiveBet
from ..models.gauges import CardsGauge, ContestGauge, Gauge, PointsGauge, TricksGauge
from .marks import verdict_colour

_FILL, _RIVAL = QColor("#2f7a4c"), QColor("#dba98a")
_WORDS = 0.86  # ems


def paint_progress(painter: QPainter, area: QRectF, bet: LiveBet) -> None:
    """The gauge, with the bet's words beside or under it."""
    em, gauge = theme.em(), bet.gauge
    rest = QRectF(area)
    if isinstance(gauge, CardsGauge):
        paint_gauge(painter, area, gauge)
        rest.setLeft(area.left() + chips_width(len(gauge.cards), area.height()) + em * 0.35)
    elif gauge:
        upper = QRectF(area.left(), area.top(), area.width(), area.height() - em * 1.1)
        if isinstance(gauge, TricksGauge) and gauge.card:
            _paint_card(painter, area, gauge)
            rest.setLeft(area.left() + chips_width(1, area.height()) + em * 0.4)
            _paint_tricks(painter, upper.intersected(rest), gauge)
        else:
            paint_gauge(painter, upper, gauge, _figures(gauge, bet.pool))
        rest.setTop(upper.bottom())
    font = theme.font(_WORDS, bold=bet.made is not None)
    colour = theme.FADED_INK if bet.made is None else verdict_colour(bet.made)
    painter.setFont(font)
    painter.setPen(colour)
    wrapped = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
    needed = painter.boundingRect(rest, wrapped, bet.progress)
    cards = isinstance(gauge, CardsGauge)
    if (cards or not gauge) and needed.width() <= rest.width() and needed.height() < em * 2.6:
        painter.drawText(rest, wrapped | Qt.TextFlag.TextDontClip, bet.progress)
    elif not cards:  # which can say it alone
        write(painter, rest, bet.progress, font, colour)


def gauge_width(gauge: Gauge, height: float) -> float:
    """What it needs without its words."""
    cards = isinstance(gauge, CardsGauge) and len(gauge.cards)
    return chips_width(cards, height) if cards else theme.em() * 3.6


def paint_gauge(
    painter: QPainter, area: QRectF, gauge: Gauge, figures: tuple[str, str] = ("", "")
) -> None:
    """`figures` stand at the ends of a bar."""
    match gauge:
        case CardsGauge():
            paint_chips(painter, area, gauge.cards, gauge.lit, gauge.lost)
        case PointsGauge():
            _paint_bar(painter, _between(painter, area, figures), gauge.have / gauge.need)
        case ContestGauge():
            total, bar = gauge.have + gauge.rival, _between(painter, area, figures)
            _paint_bar(painter, bar, gauge.have / (total or 1), _RIVAL if total else None)
            painter.setPen(QPen(theme.INK, 1.2))
            reach = QPointF(0, theme.em() * 0.45)
            painter.drawLine(bar.center() - reach, bar.center() + reach)
        case TricksGauge():
            rest = QRectF(area)
            if gauge.card:
                _paint_card(painter, area, gauge)
                rest.setLeft(area.left() + chips_width(1, area.height()) + 2)
            _paint_tricks(painter, rest, gauge)
        case _:
            assert_never(gauge)


def _figures(gauge: Gauge, pool: str) -> tuple[str, str]:
    if isinstance(gauge, ContestGauge):
        return str(gauge.have), pool or str(gauge.rival)
    return (str(gauge.have), str(gauge.need)) if isinstance(gauge, PointsGauge) else ("", "")


def _between(painter: QPainter, area: QRectF, figures: tuple[str, str]) -> QRectF:
    """Writes the figures at both ends, and returns the room between them."""
    if not any(figures):
        return area
    gap = theme.em() * 0.3
    left = write(painter, area, figures[0], theme.font(0.93, bold=True), theme.INK, LEFT)
    right = write(painter, area, figures[1], theme.font(0.93), theme.INK, RIGHT)
    return area.adjusted(left + gap, 0, -right - gap, 0)


def _paint_bar(painter: QPainter, area: QRectF, share: float, rest: QColor | None = None) -> None:
    height = theme.em() * 0.5
    bar = QRectF(area.left(), area.center().y() - height / 2, area.width(), height)
    outline, filled = QPainterPath(), QPainterPath()
    outline.addRoundedRect(bar, height / 2, height / 2)
    filled.addRect(QRectF(bar.left(), bar.top(), bar.width() * min(share, 1), height))
    painter.fillPath(outline, rest or theme.BRIGHT_PAPER)
    painter.fillPath(outline.intersected(filled), _FILL)
    painter.strokePath(outline, QPen(theme.FADED_INK, 0.8))


def _paint_card(painter: QPainter, area: QRectF, gauge: TricksGauge) -> None:
    cards = [gauge.card] if gauge.card else []
    paint_chips(painter, area, cards, () if gauge.lost else cards, cards if gauge.lost else ())


def _paint_tricks(painter: QPainter, area: QRectF, gauge: TricksGauge) -> None:
    """A tiny card for each trick, filled once it is past. The one for the card is gilt."""
    step = min(area.width() / gauge.count, theme.em() * 0.8)
    height = min(area.height() - 1, theme.em() * 0.8)
    for place in range(gauge.count):
        mark = QRectF(area.left() + place * step, area.center().y() - height / 2, step, height)
        deciding = gauge.card and place == gauge.count - 1
        ahead = theme.GOLD if deciding else theme.BRIGHT_PAPER
        painter.setPen(QPen(theme.FADED_INK, 0.8))
        painter.setBrush(_FILL if place < gauge.done else ahead)
        painter.drawRoundedRect(mark.adjusted(0, 0, -step * 0.3, 0), 1, 1)
