"""Starts and resumes rounds, keeps the first attempt, and leads from the table to the results."""

import secrets
import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from alsos_qt.ai import solver_problem
from alsos_qt.duplicate import attempts
from alsos_qt.duplicate.codes import SEEDS, RoundCode
from alsos_qt.duplicate.packs import DEALS, SEAT
from alsos_qt.engine import Deal, Match
from alsos_qt.storage.repositories.duplicates import FirstAttempt
from alsos_qt.storage.sitting import Computer, Occupant, Person, Sitting

from ..art.portraits import CHARACTERS
from ..navigation.host import Host
from ..play.conditions import Conditions, Onward
from ..play.match_setup import NAMES
from ..text import duplicate as words
from ..widgets.messages import tell
from .fields import Fields
from .house import house_faces
from .page import RoundsPage
from .results_page import ResultsPage, ResultsState


class Director:
    def __init__(self, window: Host) -> None:
        self._window, self._store = window, window.store
        self.fields = Fields(window)
        self._counting = ""  # the key of a counted attempt, while it is at the table

    def show_rounds(self) -> None:
        window = self._window
        window.open_page(partial(RoundsPage, window, self.fields, self.open, self.new_round))

    def show_results(self, code: RoundCode, sitting: Sitting, tab: int) -> None:
        state = ResultsState(code, sitting, tab)
        go_on, again = partial(self._go_on, code, sitting), partial(self.practise, code)
        window = self._window
        window.open_page(partial(ResultsPage, window, self.fields, state, go_on, again))

    def new_round(self, preset: str, players: int, opponent: str) -> None:
        code = RoundCode(preset, players, opponent, False, secrets.randbelow(SEEDS))
        while self._store.duplicates.attempt(str(code)):
            code = replace(code, seed=(code.seed + 1) % SEEDS)
        self.open(code)

    def open(self, code: RoundCode) -> None:
        """The first attempt: begun, resumed where it was left, or shown if it is over."""
        sitting = self._first_attempt(code)
        if len(sitting.match.deals) == DEALS and sitting.match.deal.result:
            self.show_results(code, sitting, DEALS)
            return
        if sitting.match.deals and not self._store.matches.holds(sitting.key):
            self._store.matches.mark_imported(sitting)  # deals that were deleted stay so
        self._window.seating.play(sitting)

    def practise(self, code: RoundCode) -> None:
        self._go_on(code, self._seated(code, [], attempts.practice_key(code)))

    def conditions_of(self, sitting: Sitting) -> Conditions:
        code = attempts.code_of(sitting)
        return RoundConditions(self, code) if code else Conditions()

    def admit(self, code: RoundCode, sitting: Sitting) -> Sitting | None:
        window = self._window
        if code.fault or solver_problem():
            why = words.code_fault(code.fault) if code.fault else words.no_solver()
            tell(window, words.TITLE(), why)
            return None
        self.fields.prepare(code)
        if not sitting.match.deals and attempts.counts(sitting):
            QTimer.singleShot(0, window, lambda: window.notify(words.FIRST_TRY(), passing=True))
        return replace(sitting, seats=self._seated(code, [], "").seats)

    def note(self, sitting: Sitting) -> None:
        """Call it with each position of a round."""
        if not (attempts.is_first(sitting) and (code := attempts.code_of(sitting))):
            return
        lines, helped = attempts.lines_of(sitting.match.deals), bool(sitting.aided)
        self._store.duplicates.note(FirstAttempt(str(code), int(time.time()), lines, helped))
        if helped and self._counting == sitting.key:
            self._window.notify(words.NOW_PRACTICE())
        self._counting = "" if helped else sitting.key

    def _go_on(self, code: RoundCode, sitting: Sitting) -> None:
        sitting = replace(sitting, match=attempts.with_next_deal(code, sitting.match))
        self._window.seating.play(sitting if attempts.is_first(sitting) else sitting.with_aid())

    def _first_attempt(self, code: RoundCode) -> Sitting:
        key = attempts.first_key(code, self._store.profile)
        attempt, stored = self._store.duplicates.attempt(str(code)), self._store.matches.load(key)
        if not attempt:
            return stored or self._seated(code, [], key)
        if stored and (stored.aided or attempts.lines_of(stored.match.deals) == attempt.lines):
            sitting = stored
        else:
            deals = attempts.replayed(code, range(len(attempt.lines.moves)), attempt.lines)
            sitting = self._seated(code, deals or [], key)
            sitting = replace(sitting, aided=frozenset(() if deals else {0}))
        return replace(sitting, aided=sitting.aided or frozenset({0} if attempt.helped else ()))

    def _seated(self, code: RoundCode, deals: list[Deal], key: str) -> Sitting:
        prefs = self._window.prefs
        house = house_faces(prefs, code.players)
        seats: list[Occupant] = [Computer(code.opponent, CHARACTERS[face]) for face in house]
        seats.insert(SEAT, Person(prefs[NAMES[0]]))
        return Sitting(attempts.round_match(code, deals), tuple(seats), key=key)


class RoundConditions(Conditions):
    def __init__(self, director: Director, code: RoundCode) -> None:
        self._director, self._code = director, code

    def admit(self, sitting: Sitting) -> Sitting | None:
        return self._director.admit(self._code, sitting)

    def dealt(self, match: Match) -> Match:
        return attempts.with_next_deal(self._code, match)

    def with_deal(self, match: Match, deal: Deal) -> Match:
        return attempts.round_match(self._code, (*match.deals[:-1], deal))

    def bars_help(self, sitting: Sitting) -> bool:
        return attempts.counts(sitting)

    def goal(self, sitting: Sitting) -> str:
        goal = words.ROUND_DEAL if attempts.counts(sitting) else words.PRACTICE_DEAL
        return goal(number=len(sitting.match.deals), deals=DEALS)

    def onward(self, sitting: Sitting) -> Onward:
        show = partial(self._director.show_results, self._code, sitting)
        return Onward(words.COMPARE(), partial(show, len(sitting.match.deals) - 1))
