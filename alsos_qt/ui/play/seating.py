"""Sitting down to a match that is stored, recorded or numbered, and following the settings."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from alsos_qt.engine import Deal, Length, Match, Rules
from alsos_qt.storage.sitting import REGULARS, Computer, Sitting
from alsos_qt.storage.store import Store

from .company_seats import as_company, next_of, recognised
from .controller import MatchController
from .faces import FACES
from .match_setup import NAMES, PLAYERS, chosen_levels, new_sitting, places, seated, seated_against


def goes_on(record: Match) -> bool:
    """A record that names no length ends with its last finished deal."""
    return record.deal.result is None or (any(record.length) and not record.over)


class Seating(QObject):
    """Starts and resumes the controller's match."""

    sat_down = Signal()

    def __init__(self, controller: MatchController, store: Store) -> None:
        super().__init__(controller)
        self._controller, self._prefs, self._store = controller, controller.prefs, store
        self._prefs.changed.connect(self._follow_name)

    @property
    def live(self) -> Sitting | None:
        sitting = self._controller.sitting
        return sitting if sitting and not sitting.match.over else None

    def play(self, sitting: Sitting) -> None:
        if admitted := self._controller.conditions_of(sitting).admit(sitting):
            self._controller.start(as_company(self._prefs, admitted))
            self.sat_down.emit()

    def new_match(self) -> None:
        self.play(new_sitting(self._prefs))

    def next_match(self) -> None:
        """After a finished one. A pupil who has only met the weakest is not thrown to the club."""
        last = self._controller.sitting
        pupil = set(REGULARS[:2]).isdisjoint(chosen_levels(self._prefs, self._prefs[PLAYERS]))
        if last and last.shared:
            match = next_of(self._prefs, len(last.seats))
            self.play(Sitting(match, last.seats, open_handed=last.open_handed))
        elif pupil and last and set(last.levels) == {"", REGULARS[0]} and any(last.match.length):
            self.play_against(REGULARS[0], last.match.rules, last.match.length)
        else:
            self.new_match()

    def play_against(self, level: str, rules: Rules, length: Length) -> None:
        """A match on terms of its own, which leaves the settings as they are."""
        self.play(seated_against(level, self._prefs, Match(rules, length)))

    def resume(self, sitting: Sitting) -> None:
        self.play(sitting.renamed(self._names(sitting)))

    def play_number(self, rules: Rules, number: int) -> None:
        deal = Deal.numbered(rules, number)
        self.play(seated(self._prefs, Match(rules, Length(deals=1), (deal,))))

    def play_on(self, record: Sitting) -> None:
        """From where a record was saved. The very same match is resumed, and not copied."""
        stored = self._store.matches.unfinished_with(record.match.deal.pack)
        if same := next((each for each in stored if each.match == record.match), None):
            self.resume(same)
            return
        sitting = self._from(record, len(record.match.deals) - 1, record.match.deal)
        self._store.matches.mark_imported(sitting)
        # Its earlier deals can be reviewed with open hands.
        self._store.seen_packs.reveal([deal.pack for deal in record.match.deals if deal.result])
        self.play(sitting)

    def play_again(self, sitting: Sitting, place: int) -> None:
        self.play_from(sitting.only(place), 0, sitting.match.deals[place].rewound())

    def play_from(self, record: Sitting, place: int, position: Deal) -> None:
        """From a position of the viewer, which has shown every hand."""
        sitting = self._from(record, place, position)
        self._store.matches.mark_imported(sitting)
        self.play(sitting.with_aid())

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
        # A record need not tell the computers' levels.
        chosen = seated(self._prefs, match, record.first_person).levels
        seats = tuple(
            replace(each, level=each.level or level) if isinstance(each, Computer) else each
            for each, level in zip(record.seats, chosen, strict=True)
        )
        if record.shared:
            seats = recognised(self._prefs, seats)
        sitting = Sitting(match, seats, aided, open_handed=record.open_handed)
        return sitting.renamed(self._names(sitting))

    def _names(self, sitting: Sitting) -> tuple[str, ...]:
        """The chosen ones. An opponent keeps the match's, unless one is chosen for its level."""
        if sitting.shared:
            return sitting.names
        chosen = seated(self._prefs, sitting.match, sitting.first_person)
        return tuple(
            name
            if seat in sitting.people or (name and chosen.levels[seat] == sitting.levels[seat])
            else sitting.names[seat]
            for seat, name in enumerate(chosen.names)
        )

    def _follow_name(self, setting: object) -> None:
        controller = self._controller
        if not (sitting := self.live):
            return
        if sitting.shared and setting in (NAMES[0], FACES[0]):
            controller.start(as_company(self._prefs, sitting), controller.players)
        if sitting.shared or setting not in NAMES:
            return
        settings = (NAMES[place] for place in places(sitting.first_person, len(sitting.seats)))
        levels = seated(self._prefs, sitting.match, sitting.first_person).levels
        names = tuple(
            self._prefs[each] if each is setting and levels[seat] == sitting.levels[seat] else name
            for seat, (each, name) in enumerate(zip(settings, sitting.names, strict=True))
        )
        if names != sitting.names:
            open_hands = controller.open_hands
            controller.start(sitting.renamed(names), controller.players)
            controller.set_open_hands(open_hands)
