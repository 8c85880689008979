"""Sitting down to a match that is stored, recorded or numbered, and following the settings."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from alsos_qt.engine import Deal, Length, Match, Rules
from alsos_qt.storage.sitting import HUMAN, Sitting, against_computers
from alsos_qt.storage.store import Store

from ..play.match_setup import NAMES, new_sitting, seated
from ..widgets.messages import ask
from .window import MainWindow


def goes_on(record: Match) -> bool:
    """A record that names no length ends with its last finished deal."""
    return record.deal.result is None or (any(record.length) and not record.over)


class Seating(QObject):
    def __init__(self, window: MainWindow, store: Store) -> None:
        super().__init__(window)
        self._window, self._store = window, store
        window.prefs.changed.connect(self._follow_name)

    @property
    def live(self) -> Sitting | None:
        sitting = self._window.controller.sitting
        return sitting if sitting and not sitting.match.over else None

    def resume(self, sitting: Sitting) -> None:
        self._window.play(sitting.renamed(self._names(sitting)))

    def play_number(self, rules: Rules, number: int) -> None:
        deal = Deal.numbered(rules, number)
        self._window.play(seated(self._window.prefs, Match(rules, Length(deals=1), (deal,))))

    def play_on(self, record: Sitting) -> None:
        """From where a record was saved. The very same match is resumed, and not copied."""
        stored = self._store.waiting_on(record.match.deal.pack)
        if same := next((each for each in stored if each.match == record.match), None):
            self.resume(same)
            return
        sitting = self._from(record, len(record.match.deals) - 1, record.match.deal)
        self._store.inherit(sitting)
        # Its earlier deals can be reviewed with open hands.
        self._store.reveal([deal.pack for deal in record.match.deals if deal.result])
        self._window.play(sitting)

    def play_again(self, sitting: Sitting, place: int) -> None:
        self.play_from(sitting.only(place), 0, sitting.match.deals[place].rewound())

    def play_from(self, record: Sitting, place: int, position: Deal) -> None:
        """From a position of the viewer, which has shown every hand."""
        sitting = self._from(record, place, position)
        self._store.inherit(sitting)
        self._window.play(sitting.with_aid())

    def offer_new_match(self) -> None:
        """After a change of the settings that the match at the table cannot follow."""
        QTimer.singleShot(0, self, self._offer)

    def _offer(self) -> None:
        window, live = self._window, self.live
        if not (live and window.table_page) or _terms(live) == _terms(new_sitting(window.prefs)):
            return
        text = self.tr(
            "The new settings apply from the next match. Start one now? "
            "This match would be kept, and you could finish it later."
        )
        answers = {
            self.tr("Go on with this one"): lambda: None,
            self.tr("New match"): window.new_match,
        }
        ask(window, self.tr("New match"), text, answers)

    def _from(self, record: Sitting, place: int, position: Deal) -> Sitting:
        """From a record's very end its whole match goes on; from elsewhere, only that deal."""
        match = record.match
        if not any(match.length):
            match = replace(match, length=Length.usual(match.rules))
        aided = record.aided
        if place < len(match.deals) - 1 or position != match.deal or match.over:
            match, aided = (
                Match(match.rules, Length(deals=1), (position,)),
                record.only(place).aided,
            )
        chosen = seated(self._window.prefs, match)
        levels = tuple(
            chosen.levels[seat] if seat == HUMAN or not level else level
            for seat, level in enumerate(record.levels)
        )
        return replace(
            chosen, seats=against_computers(HUMAN, self._names(record), levels), aided=aided
        )

    def _names(self, sitting: Sitting) -> tuple[str, ...]:
        """The chosen ones. An opponent for whom none is chosen keeps the match's."""
        chosen = seated(self._window.prefs, sitting.match).names
        return tuple(
            name if name or seat == HUMAN else sitting.names[seat]
            for seat, name in enumerate(chosen)
        )

    def _follow_name(self, setting: object) -> None:
        controller = self._window.controller
        if setting not in NAMES or not (sitting := self.live):
            return
        names = tuple(
            self._window.prefs[NAMES[seat]] if NAMES[seat] is setting else name
            for seat, name in enumerate(sitting.names)
        )
        if names != sitting.names:
            open_hands = controller.open_hands
            controller.start(sitting.renamed(names), controller.players)
            controller.set_open_hands(open_hands)


def _terms(sitting: Sitting) -> object:
    return sitting.match.rules, sitting.match.length, sitting.levels
