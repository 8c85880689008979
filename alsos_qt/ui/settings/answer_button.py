"""One answer to a question, as a tile that is easy to hit."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from ..art import theme
from ..text.settings import rules as words

_TEXT = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
# In ems: the room above the tile for the tag of the usual answer, and that around the text.
_TOP, _LEFT, _PADDING = 0.55, 2.3, 0.55
_TAG_SIZE = 0.85


class AnswerButton(QRadioButton):
    """A radio button whose text wraps. The `usual` one bears a tag."""

    def __init__(self, text: str, usual: bool) -> None:
        super().__init__(text)
        self.usual = usual
        self.setAccessibleName(f"{text} ({words.USUAL()})" if usual else text)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def heightForWidth(self, width: int) -> int:
        room = self._text_area(QRect(0, 0, width, 0))
        needed = QFontMetrics(theme.font()).boundingRect(
            QRect(0, 0, room.width(), 0), _TEXT, self.text()
        )
        return needed.height() - room.height()

    def sizeHint(self) -> QSize:
        return QSize(0, self.heightForWidth(100 * theme.em()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        em, chosen = theme.em(), self.isChecked()
        tile = QRectF(self.rect()).adjusted(1, round(_TOP * em), -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setBrush(theme.GOLD.lighter(125) if chosen else theme.BRIGHT_PAPER)
            painter.setPen(self._border())
            painter.drawRoundedRect(tile, 0.4 * em, 0.4 * em)

            centre = QPointF(_LEFT * em / 2, tile.center().y())
            painter.setBrush(theme.BRIGHT_PAPER)
            painter.setPen(QPen(theme.INK, 1))
            painter.drawEllipse(centre, 0.55 * em, 0.55 * em)
            if chosen:
                painter.setBrush(theme.INK)
                painter.drawEllipse(centre, 0.28 * em, 0.28 * em)
            painter.setFont(theme.font())
            painter.drawText(self._text_area(self.rect()), _TEXT, self.text())
            if self.usual:
                self._paint_tag(painter, tile)

    def _border(self) -> QPen:
        if self.hasFocus():
            return QPen(theme.FOCUS, 2)
        if self.isChecked():
            return QPen(theme.BRASS.darker(115), 2)
        return QPen(theme.FADED_INK if self.underMouse() and self.isEnabled() else theme.RULE, 1)

    @staticmethod
    def _text_area(whole: QRect) -> QRect:
        top, left, padding = (round(ems * theme.em()) for ems in (_TOP, _LEFT, _PADDING))
        return whole.adjusted(left, top + padding, -padding, -padding)

    @staticmethod
    def _paint_tag(painter: QPainter, tile: QRectF) -> None:
        em = theme.em()
        painter.setFont(theme.font(_TAG_SIZE))
        width = painter.fontMetrics().horizontalAdvance(words.USUAL()) + em
        tag = QRectF(tile.right() - width - 0.6 * em, 0, width, 2 * tile.top())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.WALNUT)
        painter.drawRoundedRect(tag, tile.top(), tile.top())
        painter.setPen(theme.CHALK)
        centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        painter.drawText(tag, centred, words.USUAL())
