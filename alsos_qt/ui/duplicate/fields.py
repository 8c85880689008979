"""The regulars' play of each deal: stored, or on its way among the window's chores."""

import sys
from collections.abc import Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from alsos_qt.ai import REGULARS, Cancelled
from alsos_qt.duplicate.attempts import lines_of, replayed
from alsos_qt.duplicate.codes import RoundCode
from alsos_qt.duplicate.field import NoSolver, play_field
from alsos_qt.duplicate.packs import DEALS
from alsos_qt.duplicate.ranking import Ranked, ranking
from alsos_qt.engine import Deal

from ..navigation.host import Host

YOU = 0  # among the entrants; the regulars follow, strongest first
ENTRANTS = ("", *reversed(REGULARS))


class Fields(QObject):
    changed = Signal()  # a field is ready, or has failed

    def __init__(self, window: Host) -> None:
        super().__init__(window)
        self._chores, self._stored = window.chores, window.store.duplicates
        self._asked: set[tuple[RoundCode, int]] = set()
        self._failed: set[tuple[RoundCode, int]] = set()

    def prepare(self, code: RoundCode) -> None:
        for place in reversed(range(DEALS)):  # each goes before all that waits
            if self._margins(code, place) is None:
                self._ask(code, place)

    def is_hopeless(self, code: RoundCode) -> bool:
        """Whether there is no use in waiting for what it lacks."""
        return bool(code.fault) or any(each == code for each, _ in self._failed)

    def deals(self, code: RoundCode, place: int) -> list[Deal] | None:
        """Strongest first. If they are not there, they are asked for."""
        lines = self._stored.field(str(code), place)
        deals = lines and replayed(code, [place] * len(REGULARS), lines)
        if deals and deals[-1].result:
            return deals[::-1]
        self._ask(code, place)
        return None

    def ranking(self, code: RoundCode, own: Sequence[int]) -> list[Ranked] | None:
        """After the deals in which the person had these margins."""
        table = []
        for place, margin in enumerate(own):
            if (margins := self._margins(code, place)) is None:
                self._ask(code, place)
                return None
            table.append([margin, *reversed(margins)])
        return ranking(table)

    def _margins(self, code: RoundCode, place: int) -> Sequence[int] | None:
        lines = self._stored.field(str(code), place)
        return lines.margins if lines and len(lines.margins) == len(REGULARS) else None

    def _ask(self, code: RoundCode, place: int) -> None:
        if (code, place) not in self._asked and not code.fault:
            self._asked.add((code, place))
            work, done = partial(_play, code, place), partial(self._keep, code, place)
            self._chores.add(self, work, done, first=True)

    def _keep(self, code: RoundCode, place: int, field: list[Deal] | Exception) -> None:
        if isinstance(field, list):
            self._stored.keep_field(str(code), place, lines_of(field))
        else:
            self._failed.add((code, place))
        self.changed.emit()
        if not isinstance(field, list | NoSolver):
            sys.excepthook(type(field), field, field.__traceback__)


def _play(code: RoundCode, place: int, cancel: Event) -> list[Deal] | Exception:
    try:
        return play_field(code, place, cancel)
    except Cancelled:
        raise
    except Exception as error:  # or a page would wait for ever
        return error


def own_rank(ranked: Sequence[Ranked]) -> Ranked:
    return next(each for each in ranked if each.entrant == YOU)
