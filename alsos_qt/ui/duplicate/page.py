"""The round of the day, a new round, a friend's code, and the earlier rounds."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.duplicate.codes import BadCode, RoundCode
from alsos_qt.duplicate.packs import DEALS
from alsos_qt.duplicate.ranking import sharers
from alsos_qt.storage.repositories.duplicates import FirstAttempt

from ..art import theme
from ..art.lettering import LEFT
from ..navigation import routes
from ..navigation.host import Host
from ..text import duplicate as words
from ..text.matches import day_and_hour
from ..widgets.controls import label, scrolled
from ..widgets.page import TitledPage
from ..widgets.surfaces import Cloth
from .chalk_table import ChalkColumn, Chalked, ChalkLine, ChalkTable
from .field_faces import FieldFaces
from .fields import Fields, own_rank
from .house import house_faces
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
        super().__init__(words.TODAY(), window.way_to(routes.StartScreen()))
        self._window, self._fields, self._open = window, fields, open_round
        self._day, self._waits = today(), False
        (house,) = house_faces(window.prefs, 2)
        self.daily = DaySlip(house, lambda: open_round(RoundCode.of_day(self._day)))
        self.friend = CodeSlip(open_round, self._progress)
        self.new = NewRoundSlip(window.prefs, new_round)
        self.earlier: ChalkTable | None = None
        self._column, self._lower = QVBoxLayout(), QWidget()
        self._column.addWidget(self.daily, 1)
        self._column.addWidget(self._lower, 1)
        side, row = QVBoxLayout(), QHBoxLayout(content := QWidget())
        side.addWidget(self.friend)
        side.addWidget(self.new)
        side.addStretch(1)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(theme.em() * 2 // 3)
        row.addLayout(self._column, 5)
        row.addLayout(side, 3)
        cloth = Cloth(window.prefs, scrolled(content))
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
        standing, button = self._progress(daily)
        if button == words.RANKING():
            standing, button = f"{standing}\n{words.TOMORROW()}", words.TO_RANKING()
        self.daily.show_day(
            daily, standing or words.table_text(daily.preset, daily.players), button
        )
        if self.friend.preview.text():
            self.friend.describe()
        columns = (
            ChalkColumn(words.YOUR_ROUNDS(), 6, LEFT),
            ChalkColumn("", 15, LEFT),
            ChalkColumn(words.PLACE(), 13),
        )
        lines = []
        for attempt in stored.attempts():
            with suppress(BadCode):
                code = RoundCode.of_any_release(attempt.code)
                cells = (
                    Chalked(day_and_hour(attempt.started)[0]),
                    Chalked(words.round_title(code), scale=0.9),
                    Chalked(self._standing(code, attempt, brief=True), theme.GOLD),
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

    def _progress(self, code: RoundCode) -> tuple[str, str]:
        """How the person stands, if the round is begun, and the word on its button."""
        if not (begun := self._window.store.duplicates.attempt(str(code))):
            return "", words.PLAY()
        button = words.RANKING if len(begun.lines.margins) == DEALS else words.RESUME
        return self._standing(code, begun), button()

    def _standing(self, code: RoundCode, attempt: FirstAttempt, brief: bool = False) -> str:
        margins = attempt.lines.margins
        if len(margins) < DEALS:
            text = words.DEALS_DONE(played=len(margins), deals=DEALS)
        elif ranked := self._fields.ranking(code, margins):
            own = own_rank(ranked)
            shared = sharers(ranked, own.rank) > 1
            text = (
                words.final_place(own.rank, shared)
                if brief
                else words.place_and_points(own, shared)
            )
        else:
            text, self._waits = words.FINISHED(), True
        return words.AS_PRACTICE(what=text) if attempt.helped else text
