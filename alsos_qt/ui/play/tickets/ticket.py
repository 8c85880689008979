"""A bet's paper ticket, in sizes from the whole of it down to a token."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from ...art import theme
from ...art.lettering import CENTRE, write
from ...art.portraits import Mood, paint_medallion
from ..models.bets import LiveBet
from .marks import paint_coin, paint_seals, paint_stamps, paint_verdict, seals_width
from .progress import gauge_width, paint_gauge, paint_progress

_STUB, _STAMPS = 3.5, 1.35  # ems: the stub's width, and the height that kontras add
_WIDEST_STUB = 4.9
_OWN_STUB, _SPENT = QColor("#ecd596"), QColor("#d8ccb2")


class Cut(Enum):
    """The sizes of a ticket, each with its height in ems, the gap under it included."""

    ROOMY = 5.0
    SNUG = 4.0
    STRIP = 2.15
    LINE = 1.7
    TOKEN = 1.5

    @property
    def columns(self) -> int:
        return 2 if self is Cut.TOKEN else 1

    def height(self, bet: LiveBet) -> int:
        stamped = self is Cut.ROOMY and bool(bet.kontras)
        return round(theme.em() * (self.value + _STAMPS * stamped))


def paint_ticket(painter: QPainter, area: QRectF, bet: LiveBet, cut: Cut) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    whole = cut in (Cut.ROOMY, Cut.SNUG)
    gap = theme.em() * {Cut.ROOMY: 0.4, Cut.SNUG: 0.25}.get(cut, 0.14)
    paper = area.adjusted(0.5, 0.5, -0.5 - gap * (cut.columns - 1), -gap)
    stub = QRectF(paper)
    stub.setWidth(_stub_width(bet.owner) if whole else paper.height() + 1)
    _paint_paper(painter, paper, stub, bet, notched=whole)
    body = paper.adjusted(stub.width(), 0, 0, 0)
    if whole:
        _paint_owner(painter, stub, bet)
        _paint_whole(painter, body, bet, cut)
    else:
        paint_medallion(painter, stub.adjusted(1, 0.5, -1, -0.5), bet.face, _mood(bet))
        _paint_strip(painter, body, bet, cut)


def _stub_width(owner: str) -> float:
    """It widens for a long name, which is also written smaller."""
    needed = QFontMetricsF(theme.font(0.72)).horizontalAdvance(owner) + 5
    return min(max(theme.em() * _STUB, needed), theme.em() * _WIDEST_STUB)


def _mood(bet: LiveBet) -> Mood:
    return {None: Mood.CALM, True: Mood.PLEASED, False: Mood.VEXED}[bet.made]


def _paint_paper(
    painter: QPainter, paper: QRectF, stub: QRectF, bet: LiveBet, notched: bool
) -> None:
    """The stub of the viewer's own side is yellow, and a lost bet's paper has greyed."""
    em, shape, left = theme.em(), QPainterPath(), QPainterPath()
    shape.addRoundedRect(paper, em / 5, em / 5)
    for end in (stub.topRight(), stub.bottomRight()) * notched:
        notch = QPainterPath()
        notch.addEllipse(end, em / 4, em / 4)
        shape = shape.subtracted(notch)
    painter.fillPath(shape.translated(0, em / 10), QColor(0, 0, 0, 70))
    painter.fillPath(shape, _SPENT if bet.made is False else theme.PAPER)
    left.addRect(stub)
    if bet.made is not False:
        painter.fillPath(shape.intersected(left), _OWN_STUB if bet.own else theme.OLD_PAPER)
    painter.strokePath(shape, QPen(theme.RULE.darker(115), 0.8))
    if notched:
        painter.setPen(QPen(theme.RULE.darker(115), 1, Qt.PenStyle.DotLine))
        inset = QPointF(0, em * 0.4)
        painter.drawLine(stub.topRight() + inset, stub.bottomRight() - inset)


def _paint_owner(painter: QPainter, stub: QRectF, bet: LiveBet) -> None:
    em = theme.em()
    side = min(em * 2.7, stub.height() - em * 1.5)
    top = stub.center().y() - (side + em * 1.05) / 2
    face = QRectF(stub.center().x() - side / 2, top, side, side)
    paint_medallion(painter, face, bet.face, _mood(bet))
    name = QRectF(stub.left() + 2, face.bottom(), stub.width() - 4, em * 1.05)
    write(painter, name, bet.owner, theme.font(0.86), theme.INK, CENTRE, least=0.72)


def _paint_whole(painter: QPainter, body: QRectF, bet: LiveBet, cut: Cut) -> None:
    em, roomy = theme.em(), cut is Cut.ROOMY
    pad = em * (0.3 if roomy else 0.15)
    inner = body.adjusted(em * 0.5, pad, -em * 0.35, -pad)
    head = QRectF(inner.left(), inner.top(), inner.width(), em * (1.65 if roomy else 1.4))
    coin = em * (1.85 if roomy else 1.5)
    paint_coin(painter, QRectF(head.right() - coin, head.top() - pad / 4, coin, coin), bet.stake)
    head.setRight(head.right() - coin - em * 0.15)
    rest = QRectF(inner.left(), head.bottom() + pad, inner.width(), 0)
    rest.setBottom(inner.bottom())
    if roomy and bet.kontras:
        stamps = QRectF(inner.left(), head.bottom() + em * 0.1, inner.width(), em * 1.1)
        if len(bet.kontras) == 1:
            stamps.setRight(head.right())
        else:
            stamps.translate(0, em * 0.2)  # clear of the coin
        paint_stamps(painter, stamps, bet.kontras)
        rest.setTop(rest.top() + em * _STAMPS)
    else:
        _seal(painter, head, bet.kontras)
    _paint_title(painter, head, bet, theme.font(1.14 if roomy else 1.05, bold=True, serif=True))
    paint_progress(painter, rest, bet)


def _paint_strip(painter: QPainter, body: QRectF, bet: LiveBet, cut: Cut) -> None:
    """One line: the name, the gauge where there is room for it, the kontras and the stake."""
    em = theme.em()
    line = body.adjusted(em * 0.25, 1, -em * 0.15, -1)
    coin = min(line.height() - 1, em * 1.5)
    top = line.center().y() - coin * 0.55
    paint_coin(painter, QRectF(line.right() - coin, top, coin, coin), bet.stake)
    line.setRight(line.right() - coin - em * 0.2)
    _seal(painter, line, bet.kontras[-1:] if cut is Cut.TOKEN else bet.kontras)
    font = theme.font(0.86 if cut is Cut.TOKEN else 1, bold=True, serif=True)
    if bet.gauge and bet.made is None and cut is not Cut.TOKEN:
        title = QFontMetricsF(font).horizontalAdvance(bet.title)
        needed = gauge_width(bet.gauge, line.height())
        width = min(needed, line.width() - min(title * 0.9, em * 5.5) - em * 0.3)
        if width > needed * 0.55:
            paint_gauge(painter, line.adjusted(line.width() - width, 0, 0, 0), bet.gauge)
            line.setRight(line.right() - width - em * 0.25)
    _paint_title(painter, line, bet, font)


def _seal(painter: QPainter, line: QRectF, kontras: Sequence[str]) -> None:
    """Puts the kontras' seals at the right end of the line, and shortens it by them."""
    if kontras:
        side = theme.em() * 1.15
        width = seals_width(len(kontras), side)
        seals = QRectF(line.right() - width, line.center().y() - side / 2, width, side)
        paint_seals(painter, seals, kontras)
        line.setRight(seals.left() - 2)


def _paint_title(painter: QPainter, line: QRectF, bet: LiveBet, font: QFont) -> None:
    """Ticked if the bet is made; crossed and struck through if it is lost."""
    if bet.made is not None:
        side = theme.em() * 0.85
        mark = QRectF(line.left(), line.center().y() - side / 2, side, side)
        paint_verdict(painter, mark, bet.made)
        line = line.adjusted(side * 1.15, 0, 0, 0)
    font.setStrikeOut(bet.made is False)
    ink = theme.FADED_INK if bet.made is False else theme.INK
    write(painter, line, bet.title, font, ink, least=0.8)
