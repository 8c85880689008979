"""Shows the regulars' remarks on the wall beside them. Play never waits for one."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPen

from alsos_qt.storage.sitting import Sitting

from ..art import theme
from ..play.page import PlayPage
from ..play.table.seat_layout import Speech
from ..play.table.signs import Sign
from ..preferences import REMARKS_ON, Preferences
from ..text import regulars as words
from ..text.people import REGULAR_NAMES, seat_names
from ..widgets.controls import announce
from .remarks import Chatter, Remark

_SHOWN_MS = 6000
_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_GROUND = QColor(24, 13, 8, 225)


def speakers(prefs: Preferences, sitting: Sitting) -> dict[int, str]:
    """The levels, by seat, of the regulars who play under their own names against one person."""
    if not prefs[REMARKS_ON] or sitting.shared:
        return {}
    names = seat_names(sitting.names, sitting.first_person, sitting.levels)
    seats = enumerate(sitting.levels)
    return {seat: level for seat, level in seats if names[seat] == REGULAR_NAMES.get(level)}


class Murmur(Sign):
    """Slanted and light on dark, where a word of the game is bold on a white bubble."""

    def show_murmur(self, speech: Speech, text: str) -> None:
        """It stays unsaid if its room is too small."""
        (room, mouth), em = speech, theme.em()
        margins = QSizeF(em * 0.9, em * 0.4)
        for scale in (1.15, 1.0, 0.88, 0.76):
            font = theme.font(scale, serif=True)
            font.setItalic(True)
            widest = QRectF(0, 0, min(room.width(), em * 22) - margins.width(), 0)
            size = QFontMetricsF(font).boundingRect(widest, _WRAPPED, text).size() + margins
            if size.width() <= room.width() and size.height() <= room.height():
                break
        else:
            return
        area = QRectF(QPointF(), size)
        area.moveCenter(mouth)
        area.moveLeft(max(room.left(), min(area.left(), room.right() - area.width())))
        area.moveTop(max(room.top(), min(area.top(), room.bottom() - area.height())))
        with self._drawing(area, text) as painter:
            painter.setPen(QPen(theme.DARK_BRASS, 1))
            painter.setBrush(_GROUND)
            painter.drawRoundedRect(area, em * 0.5, em * 0.5)
            painter.setPen(theme.PAPER)
            painter.setFont(font)
            inset = margins.width() / 2 - 1
            painter.drawText(area.adjusted(inset, 0, -inset, 0), _WRAPPED, text)


class TableTalk(QObject):
    """Follows the cards as they are shown, so a remark comes when its trick is gathered."""

    def __init__(self, page: PlayPage, chatter: Chatter) -> None:
        super().__init__(page)
        self._table, self._controller, self._chatter = page.table, page.controller, chatter
        self._tricks: int | None = None  # how many have been gathered on the screen
        self.murmur = Murmur(0.4)
        self._table.scene().addItem(self.murmur)
        self._timer = QTimer(self, singleShot=True, interval=_SHOWN_MS)
        self._timer.timeout.connect(self._hush)
        self._table.laid_out.connect(self._hush)
        self._table.cards.dataChanged.connect(self._follow_cards)
        self._controller.jumped.connect(self._follow_jump)

    def _hush(self) -> None:
        self.murmur.clear()

    def _follow_jump(self) -> None:
        self._tricks = None
        self._hush()

    def _follow_cards(self) -> None:
        frame, sitting = self._table.frame, self._controller.sitting
        if not frame or not sitting or frame.trick_stays:
            return
        if any(bubble.text for bubble in self._table.scene().bubbles):
            self._hush()  # a word of the game comes first
        table = frame.view.table
        before, self._tricks = self._tricks, len(table.tricks)
        if before == self._tricks - 1:
            if self._tricks == 1:
                self._chatter.next_deal()
            present = speakers(self._controller.prefs, sitting)
            if remark := self._chatter.after_trick(table, present):
                self._say(remark)

    def _say(self, remark: Remark) -> None:
        scene, line = self._table.scene(), remark.line()
        if scene.bubbles[remark.seat].text or scene.plan.open_hands:  # they need the room
            return
        self.murmur.ratio = scene.ratio
        self.murmur.show_murmur(scene.plan.seat(remark.seat).speech[0], words.QUOTED(line=line))
        self._timer.start()
        announce(self._table, words.REMARKED(name=self._controller.names[remark.seat], line=line))
