"""Pictures of the table's lettering: name plates, the trump sign, bubbles and the prompt."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
)
from PySide6.QtWidgets import QGraphicsPixmapItem

from ...art import theme
from ...art.card_art import suit_icon
from ...text.play.table import in_two_lines
from ..models.seats import NamePlate
from .seat_layout import Speech

_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SHADE = QColor(0, 0, 0, 105)


class Sign(QGraphicsPixmapItem):
    """A piece of lettering, drawn once into a picture. `text` is what it says at present."""

    def __init__(self, z: float) -> None:
        super().__init__()
        self.text = ""
        self.ratio = 1.0
        self.setZValue(z)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def clear(self) -> None:
        self.text = ""
        self.setPixmap(QPixmap())

    @contextmanager
    def _drawing(self, area: QRectF, text: str) -> Iterator[QPainter]:
        """Paints in the scene's coordinates."""
        bounds = area.adjusted(-3, -3, 3, 3).toAlignedRect()
        pixmap = QPixmap(bounds.size() * self.ratio)
        pixmap.setDevicePixelRatio(self.ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.translate(-bounds.topLeft())
            yield painter
        self.text = text
        self.setPixmap(pixmap)
        self.setPos(bounds.topLeft())

    def show_plate(self, area: QRectF, plate: NamePlate) -> None:
        """Polished brass for whoever is to act, and dark for the others."""
        em, lit = theme.em(), plate.to_act
        with self._drawing(area, str(plate)) as painter:
            paint_plaque(painter, area, lit)
            pad = em * (0.55 if area.width() > em * 7 else 0.3)
            inner = area.adjusted(pad, em * 0.12, -pad, -em * 0.16)
            name, small = theme.font(1.12, bold=True, serif=True), theme.font(0.93)
            taken = plate.taken if area.width() > em * 9 else plate.count
            used = QFontMetricsF(small).horizontalAdvance(taken) + 4 if taken else 0
            # The points make way for a long name, and go to the second line.
            wanted = QFontMetricsF(name).horizontalAdvance(plate.name) * 0.85
            below = bool(taken) and wanted > inner.width() - used
            if below and plate.roles:
                taken = plate.count
                used = QFontMetricsF(small).horizontalAdvance(taken) + 4
            upper = inner.adjusted(0, 0, 0, -inner.height() * 0.43 * bool(plate.roles or below))
            lower = inner.adjusted(0, inner.height() * 0.54, 0, 0)
            painter.setPen(theme.INK if lit else theme.PAPER)
            painter.setFont(small)
            beside = lower if below else upper
            painter.drawText(beside, _RIGHT | Qt.TextFlag.TextDontClip, taken)
            beside.setRight(beside.right() - used)
            _fitted(painter, upper, plate.name, name, least=0.55)
            if plate.declarer and not lit:
                painter.setPen(theme.GOLD)
            _fitted(painter, lower, plate.roles, theme.font(0.86, bold=plate.declarer))

    def show_trumps(self, area: QRectF, text: str, suit: str | None) -> None:
        if not text:
            return self.clear()
        with self._drawing(area, text) as painter:
            painter.setPen(QPen(theme.BRASS, 1.5))
            painter.setBrush(theme.PAPER)
            painter.drawRoundedRect(area, theme.em() * 0.4, theme.em() * 0.4)
            inner, lines = area.adjusted(4, 2, -4, -2), in_two_lines(text, has_trumps=bool(suit))
            side = inner.height() * 0.9 if suit else 0
            font = _shrunk(theme.font(bold=True, serif=True), lines, inner.width() - side * 1.2)
            if suit:
                spare = inner.width() - side * 1.2 - QFontMetricsF(font).size(0, lines).width()
                inner.adjust(max(0, spare / 2), 0, -max(0, spare / 2), 0)
                icon = QRectF(inner.left(), inner.center().y() - side / 2, side, side)
                suit_icon(suit).paint(painter, icon.toRect())
                inner.setLeft(inner.left() + side * 1.2)
            painter.setPen(theme.INK)
            painter.setFont(font)
            painter.drawText(inner, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, lines)
        return None

    def show_caption(self, area: QRectF, text: str) -> None:
        with self._drawing(area, text) as painter:
            painter.setPen(theme.CHALK)
            painter.setFont(_shrunk(theme.font(serif=True), text, area.width()))
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    def show_prompt(self, foot: QPointF, text: str, width: float, urgent: bool) -> None:
        if not text:
            return self.clear()
        font = theme.font(1.07, bold=urgent)
        area = QRectF(QPointF(), _measured(text, font, width))
        area.moveCenter(foot - QPointF(0, area.height() / 2))
        with self._drawing(area, text) as painter:
            painter.setPen(QPen(theme.LOST, 2) if urgent else Qt.PenStyle.NoPen)
            painter.setBrush(theme.BRIGHT_PAPER if urgent else theme.PAPER)  # for the suit signs
            painter.drawRoundedRect(area, theme.em() * 0.8, theme.em() * 0.8)
            _written(painter, area, text, font, theme.LOST if urgent else theme.INK)
        return None

    def show_bubble(self, rooms: Sequence[Speech], text: str) -> None:
        """Near the mouth, in the first room that holds it, if need be in smaller letters."""
        em = theme.em()
        for (room, mouth), scale in product(rooms, (1.0, 0.88)):  # noqa: B007
            font = theme.font(scale, bold=True)
            area = QRectF(QPointF(), _measured(text, font, min(room.width(), em * 26)))
            if area.height() <= room.height() and area.width() <= room.width() + 3:
                break
        area.moveCenter(mouth)
        area.moveLeft(max(room.left(), min(area.left(), room.right() - area.width())))
        area.moveTop(max(room.top(), min(area.top(), room.bottom() - area.height())))
        core = area.adjusted(em * 0.75, em * 0.75, -em * 0.75, -em * 0.75)
        root = QPointF(
            min(max(mouth.x(), core.left()), core.right()),
            min(max(mouth.y(), core.top()), core.bottom()),
        )
        across = QLineF(root, mouth).normalVector().unitVector()
        half = QPointF(across.dx(), across.dy()) * em * 0.6
        shape, tail = QPainterPath(), QPainterPath()
        shape.addRoundedRect(area, em * 0.7, em * 0.7)
        tail.addPolygon([mouth, root + half, root - half, mouth])
        shape = shape.united(tail)
        with self._drawing(shape.boundingRect(), text) as painter:
            painter.setPen(QPen(theme.INK, 1.2))
            painter.setBrush(theme.BRIGHT_PAPER)
            painter.drawPath(shape)
            _written(painter, area, text, font, theme.INK)

    def show_label(self, foot: QPointF, text: str, room: QRectF) -> None:
        """A slip of paper over a card, as near to it as its room allows."""
        font = theme.font(1.07, bold=True)
        area = QRectF(QPointF(), _measured(text, font, room.width()))
        area.moveCenter(foot)
        area.moveBottom(max(foot.y(), area.height()))
        area.moveLeft(max(room.left(), min(area.left(), room.right() - area.width())))
        with self._drawing(area, text) as painter:
            painter.setPen(QPen(theme.BRIGHT_PAPER, 2))
            painter.setBrush(theme.FOCUS)
            painter.drawRoundedRect(area, theme.em() * 0.5, theme.em() * 0.5)
            _written(painter, area, text, font, theme.BRIGHT_PAPER)


def paint_plaque(painter: QPainter, area: QRectF, polished: bool) -> None:
    """A brass plate with an engraved border; unpolished, it is dark."""
    corner, metal = theme.em() * 0.3, QLinearGradient(area.topLeft(), area.bottomLeft())
    shine = (theme.GOLD.lighter(122), theme.GOLD, theme.BRASS)
    patina = (theme.BRASS.darker(250), theme.BRASS.darker(330), theme.BRASS.darker(430))
    for stop, colour in zip((0, 0.45, 1), shine if polished else patina, strict=True):
        metal.setColorAt(stop, colour)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(_SHADE)
    painter.drawRoundedRect(area.translated(0, 2), corner, corner)
    painter.setPen(QPen(theme.BRASS.darker(170 if polished else 110), 1.3))
    painter.setBrush(metal)
    painter.drawRoundedRect(area, corner, corner)
    painter.setPen(QPen(theme.BRASS.darker(120 if polished else 210), 0.8))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(2.5, 2.5, -2.5, -2.5), corner / 2, corner / 2)


def _measured(text: str, font: QFont, width: float) -> QSizeF:
    em = theme.em()
    bounds = QFontMetricsF(font).boundingRect(QRectF(0, 0, width - em * 1.4, 0), _CENTRED, text)
    return bounds.size() + QSizeF(em * 1.4 + 2, em * 0.5)


def _written(painter: QPainter, area: QRectF, text: str, font: QFont, colour: QColor) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    painter.drawText(area.adjusted(theme.em() * 0.7, 0, -theme.em() * 0.7, 0), _CENTRED, text)


def _shrunk(font: QFont, text: str, width: float, least: float = 0.7) -> QFont:
    natural = QFontMetricsF(font).size(0, text).width()
    if natural > width:
        font.setPixelSize(int(font.pixelSize() * max(least, width / natural)))
    return font


def _fitted(painter: QPainter, area: QRectF, text: str, font: QFont, least: float = 0.7) -> None:
    painter.setFont(_shrunk(font, text, area.width(), least))
    shown = painter.fontMetrics().elidedText(
        text, Qt.TextElideMode.ElideRight, int(area.width()) + 2
    )
    painter.drawText(area, _LEFT | Qt.TextFlag.TextDontClip, shown)
