"""The round of the day, a new round, a friend's code, and the earlier rounds."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QWidget

from alsos_qt.duplicate.codes import BadCode, RoundCode
from alsos_qt.duplicate.field import DEALS
from alsos_qt.storage.repositories.duplicates import FirstAttempt

from ..art import theme
from ..art.lettering import LEFT
from ..navigation import routes
from ..navigation.host import Host
from ..play.dialogs.chalk_lines import DIM_CHALK
from ..text import duplicate as words
from ..text.matches import day_and_hour
from ..widgets.controls import label
from ..widgets.page import TitledPage
from ..widgets.surfaces import Cloth
from .chalk_table import ChalkColumn, Chalked, ChalkLine, ChalkTable
from .field_faces import FieldFaces
from .fields import Fields, own_rank
from .slips import CodeSlip, DaySlip, NewRoundSlip

_GLANCE = 5000  # milliseconds between two looks at the date


def today() -> date:
    return date.today()


class RoundsPage(TitledPage):
    def __init__(
        self,
        window: Host,
        fields: Fields,
        open_round: Callable[[RoundCode], object],
        new_round: Callable[[str, int, str], object],
    ) -> None:
        super().__init__(words.TITLE(), window.way_to(routes.StartScreen()))
        self._window, self._fields, self._open = window, fields, open_round
        self._day, self._waits = today(), False
        self.daily = DaySlip(lambda: open_round(RoundCode.of_day(self._day)))
        self.new, self.friend = NewRoundSlip(window.prefs, new_round), CodeSlip(open_round)
        cloth, slips = Cloth(window.prefs), QHBoxLayout()
        for slip in (self.daily, self.new, self.friend):
            slips.addWidget(slip, 1)
        slips.setSpacing(theme.em() * 2 // 3)
        cloth.column.addLayout(slips)
        cloth.column.setSpacing(theme.em() * 2 // 3)
        self.earlier: ChalkTable | None = None
        self._lower = QWidget()
        cloth.column.addWidget(self._lower, 1)
        self._column = cloth.column
        self.body.addWidget(label(words.ABOUT()))
        self.body.addWidget(cloth, 1)
        self.setFocusProxy(self.daily.button)
        self.clock = QTimer(self, interval=_GLANCE)
        self.clock.timeout.connect(self._follow_day)
        self.clock.start()
        fields.changed.connect(self._follow_fields)
        self._fill()

    def close_page(self) -> None:
        self.clock.stop()
        self._waits = False

    def _follow_day(self) -> None:
        if today() != self._day:
            self._day = today()
            self._fill()

    def _follow_fields(self) -> None:
        if self._waits:
            self._fill()

    def _fill(self) -> None:
        self._waits, stored = False, self._window.store.duplicates
        daily = RoundCode.of_day(self._day)
        begun = stored.attempt(str(daily))
        over = bool(begun and len(begun.lines.margins) == DEALS)
        button = words.TO_RANKING if over else words.RESUME if begun else words.PLAY
        standing = self._standing(daily, begun) if begun else ""
        self.daily.show_day(self._day, standing or words.terms(daily), button())
        columns = (
            ChalkColumn(words.YOUR_ROUNDS(), 7, LEFT),
            ChalkColumn("", 17, LEFT),
            ChalkColumn(words.CODE(), 9),
            ChalkColumn(words.PLACE(), 13),
        )
        lines = []
        for attempt in stored.attempts():
            with suppress(BadCode):
                code = RoundCode.of_any_release(attempt.code)
                cells = (
                    Chalked(day_and_hour(attempt.started)[0]),
                    Chalked(
                        words.round_title(code) if code.daily else words.terms(code), scale=0.9
                    ),
                    Chalked(str(code), DIM_CHALK, printed=True),
                    Chalked(self._standing(code, attempt), theme.GOLD),
                )
                lines.append(ChalkLine(columns, cells, partial(self._open, code)))
        self.earlier = ChalkTable(columns, lines, tallest=3) if lines else None
        lower = self.earlier or FieldFaces()
        if self._lower.isAncestorOf(self.window().focusWidget()):
            self.setFocus()
        self._column.replaceWidget(self._lower, lower)
        self._lower.hide()
        self._lower.deleteLater()
        self._lower = lower

    def _standing(self, code: RoundCode, attempt: FirstAttempt) -> str:
        margins = attempt.lines.margins
        if len(margins) < DEALS:
            text = words.DEALS_DONE(played=len(margins), deals=DEALS)
        elif ranked := self._fields.ranking(code, margins):
            text = words.place_and_points(own_rank(ranked).rank, own_rank(ranked).total)
        else:
            text, self._waits = words.FINISHED(), True
        return words.AS_PRACTICE(what=text) if attempt.helped else text
