"""Labels on the cards of the hand: the one that was played, and the better one."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainterPath, QPen

from alsos_qt.engine import Action, Card, Verb

from ..art import theme
from ..art.card_art import ASPECT
from ..play.table.signs import Sign
from ..play.table.sprite import FLYING
from ..play.table.view import TableView
from ..text.coach import problems as words

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Verdict


class CardMark(NamedTuple):
    card: Card
    text: str
    right: bool


def marks_for(verdict: "Verdict", chosen_text: str = "") -> list[CardMark]:
    """The chosen card, and the better one if it was a fault."""
    chosen = [(verdict.chosen, chosen_text or words.PLAYED_TAG(), not verdict.loss)]
    better = [(verdict.advice.action, words.BETTER_TAG(), True)] * bool(verdict.loss)
    return [mark for each in (*chosen, *better) for mark in marks_on(*each)]


def marks_on(action: Action, text: str, right: bool) -> list[CardMark]:
    """None unless the action is a card."""
    is_card = action.verb in (Verb.PLAY, Verb.DISCARD)
    return [CardMark(action.what, words.marked(text, right), right)] * is_card


class _Tag(Sign):
    def show_mark(self, mark: CardMark, tip: QPointF, way: int) -> None:
        """Above the point `tip`, reaching out to the left or the right of it, or both for 0."""
        em, font = theme.em(), theme.font(bold=True)
        area = QRectF(0, 0, QFontMetricsF(font).horizontalAdvance(mark.text) + em, em * 1.7)
        area.moveCenter(tip + QPointF(way * (area.width() / 2 - em * 0.8), -em * 1.3))
        area.moveRight(min(area.right(), self.scene().width() - 2))
        shape, tail = QPainterPath(), QPainterPath(tip)
        shape.addRoundedRect(area, em * 0.35, em * 0.35)
        for side in (-1, 1):
            tail.lineTo(tip + QPointF(side * em * 0.5, -em * 0.6))
        shape = shape.united(tail)
        with self._drawing(shape.boundingRect(), mark.text) as painter:
            painter.setPen(QPen(theme.BRIGHT_PAPER if mark.right else theme.LOST, 2))
            painter.setBrush(theme.WON if mark.right else theme.BRIGHT_PAPER)
            painter.drawPath(shape)
            painter.setFont(font)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, mark.text)


class CardTags(QObject):
    """Tags at most two cards. The right one is also raised and lit."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self.marks: list[CardMark] = []
        self._tags = [_Tag(3 * FLYING) for _ in range(2)]
        for tag in self._tags:
            table.scene().addItem(tag)
        table.laid_out.connect(self._draw)
        table.cards.dataChanged.connect(self._draw)

    def show(self, marks: list[CardMark]) -> None:
        self.marks = marks
        self._table.light([mark.card for mark in marks if mark.right])
        self._draw()

    def _draw(self) -> None:
        poses = {sprite.card: sprite.target for sprite in self._table.scene().hand}
        marks = [mark for mark in self.marks if mark.card in poses]
        marks.sort(key=lambda mark: poses[mark.card].x)
        for tag in self._tags:
            tag.clear()
        for tag, mark, way in zip(self._tags, marks, (-1, 1), strict=False):
            pose, tag.ratio = poses[mark.card], self._table.devicePixelRatioF()
            # The next card covers its right side.
            tip = QPointF(pose.x - pose.height * ASPECT * 0.22, pose.y - pose.height * 0.49)
            tag.show_mark(mark, tip, way if len(marks) > 1 else 0)
