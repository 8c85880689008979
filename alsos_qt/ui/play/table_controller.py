"""What every table is bound to: the position, whose view of it is shown, and when play goes on."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from alsos_qt.engine import Action, Deal, Match, View
from alsos_qt.engine.events import Event
from alsos_qt.storage.sitting import GUEST, Person, Sitting

from ..preferences import Preferences, Setting
from ..text.people import seat_names
from ..text.talk import NOBODY
from .company_seats import faces_at
from .conditions import Conditions
from .models.company import Company
from .models.hand_order import HandOrder

Guard = Callable[[tuple[Action, ...]], bool]
UNWATCHED = "no table shows the match"


class TableController(QObject):
    """Keeps the position, the holds and the pause. A subclass says who moves next.

    Nobody moves while a hold is on; a PlayPage lifts the first one. A guard sees each turn of the
    viewer before it is made, and vetoes it by returning False.
    """

    changed = Signal()  # the sitting, by an action or otherwise
    jumped = Signal()  # sent before `changed` when the new position does not follow from the old
    acted = Signal()  # sent before `changed` when the viewer has chosen something
    reseated = Signal()  # sent before `changed` when other cards, or none, come into sight
    awaiting = Signal()  # a person is to decide, or the deal is over

    answers_ahead = False  # whether `intend` takes more than the present turn

    def __init__(self, prefs: Preferences, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.prefs = prefs
        self.guards: list[Guard] = []
        self.conditions_of: Callable[[Sitting], Conditions] = lambda _: Conditions()
        self.hand_order = HandOrder()  # here, so that it outlasts a page
        self._sitting: Sitting | None = None
        self._viewer = 0  # meaningless until there is a sitting
        self._open_hands = False
        self._holds: set[object] = {UNWATCHED}
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.hurry)

    # What a subclass provides

    def act(self, *actions: Action, guarded: bool = True) -> bool:
        """The viewer's words or card, all or none. Returns whether they were taken."""
        raise NotImplementedError

    def intend(self, *actions: Action) -> None:
        """The viewer's answer to a sheet, which may reach beyond this turn."""
        self.act(*actions)

    def unsaid(self) -> tuple[Action, ...]:
        """What the viewer has answered ahead, and has not yet been said or played."""
        return ()

    def proceed(self) -> None:
        """Starts the pause before the next move, or sends `awaiting`; neither while `held`.

        It is called after every move, and whenever a hold is lifted.
        """
        raise NotImplementedError

    def end_of_pause(self) -> None:
        """Makes the move that the pause came before, if there is one."""
        raise NotImplementedError

    def drop_next_move(self) -> None:
        """Forgets whatever was prepared for a position that is being left."""

    # What a SharedScreen provides

    @property
    def veiled(self) -> bool:
        """Whether nobody's cards are in sight."""
        return False

    def news(self) -> tuple[Event, ...]:
        """What has happened since whoever is to act last saw the table."""
        return ()

    def lift_curtain(self) -> None:
        """Shows the cards of the person who is to act."""

    @property
    def can_take_back(self) -> bool:
        """Whether undo is possible behind a curtain."""
        return False

    def take_back(self) -> None:
        """Undoes the last move, if it `can_take_back`."""

    # The position

    @property
    def sitting(self) -> Sitting | None:
        """The match at the table, if there is one."""
        return self._sitting

    @property
    def viewer(self) -> int:
        """The seat whose view is on the screen."""
        return self._viewer

    @property
    def shared(self) -> bool:
        return bool(self._sitting and self._sitting.shared)

    @property
    def curtained(self) -> bool:
        return bool(self._sitting and self._sitting.curtained)

    @property
    def calls_another(self) -> bool:
        """Whether a person other than the viewer is to act."""
        seat = self.deal.to_act
        return bool(self._sitting and seat != self.viewer and seat in self._sitting.people)

    @property
    def you(self) -> int:
        """The seat that the table's words speak to: NOBODY, if several people read them."""
        return NOBODY if self.shared else self.viewer

    def has_habit(self, seat: int, habit: Setting[bool]) -> bool:
        """By the settings of whoever sits there. A guest follows the profile in use."""
        person = self._sitting.seats[seat] if self._sitting and self.shared else None
        profile = person.profile if isinstance(person, Person) else None
        if profile is None or profile in (GUEST, self.prefs.profile):
            return self.prefs[habit]
        return Preferences(profile=profile)[habit]

    @property
    def conditions(self) -> Conditions:
        assert self._sitting
        return self.conditions_of(self._sitting)

    @property
    def help_barred(self) -> bool:
        return bool(self._sitting and self.conditions.bars_help(self._sitting))

    @property
    def open_hands(self) -> bool:
        return self._open_hands

    @property
    def match(self) -> Match:
        assert self._sitting
        return self._sitting.match

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def view(self) -> View:
        return self.deal.open_view(self.viewer) if self.open_hands else self.deal.view(self.viewer)

    @property
    def names(self) -> tuple[str, ...]:
        assert self._sitting
        return seat_names(self._sitting.names, self.viewer, self._sitting.levels)

    @property
    def faces(self) -> tuple[str, ...]:
        assert self._sitting
        return faces_at(self.prefs, self._sitting, self.names, self.viewer)

    @property
    def company(self) -> Company:
        return Company(self.you, self.names, self.faces)

    def sit_down(self, sitting: Sitting) -> None:
        """Puts a match on the table as its first person sees it, and deals if it has no deal."""
        self._open_hands, self._viewer = False, sitting.first_person
        if not sitting.match.deals:
            sitting = replace(sitting, match=self.conditions_of(sitting).dealt(sitting.match))
        self._become(sitting, jumped=True)

    def leave_match(self) -> None:
        """Drops the match, once no table shows it."""
        self.drop_next_move()
        self._pause.stop()
        self._sitting = None

    def advance(self, deal: Deal) -> None:
        """Goes on to a position that follows from the present one."""
        assert self._sitting
        match = self.conditions.with_deal(self.match, deal)
        self._become(replace(self._sitting, match=match), jumped=False)

    def set_deal(self, deal: Deal) -> None:
        """Puts another position in the present deal's place, as undo does. It counts as aid."""
        assert self._sitting
        match = self.conditions.with_deal(self.match, deal)
        self._become(replace(self._sitting.with_aid(), match=match), jumped=True)

    def next_deal(self) -> None:
        if self._sitting and self.deal.result and not self.match.over:
            match = self.conditions.dealt(self.match)
            self._become(replace(self._sitting, match=match), jumped=True)

    def note_aid(self) -> None:
        if self._sitting and self._sitting.with_aid() != self._sitting:
            self._sitting = self._sitting.with_aid()
            self.changed.emit()

    def set_open_hands(self, shown: bool) -> None:
        self._open_hands = shown
        if self._sitting:
            self._sitting = self._with_open_hands_noted(self._sitting)
            self.changed.emit()

    def vetoed(self, actions: tuple[Action, ...]) -> bool:
        return not all(guard(actions) for guard in tuple(self.guards))

    # The holds and the pause

    @property
    def held(self) -> bool:
        return bool(self._holds)

    @property
    def watched(self) -> bool:
        """Whether a table is bound to the match."""
        return UNWATCHED not in self._holds

    def hold(self, reason: object) -> None:
        """Stops play until `release` is called with the same reason."""
        self._holds.add(reason)
        self._pause.stop()

    def release(self, reason: object) -> None:
        if reason in self._holds:
            self._holds.remove(reason)
            self.proceed()

    def start_pause(self, milliseconds: int) -> None:
        self._pause.start(milliseconds)

    def hurry(self) -> None:
        """Ends the pause before a move that is not a person's to choose."""
        if self._sitting and not self.held:
            self._pause.stop()
            self.end_of_pause()

    def stop(self) -> None:
        """Stops play until a table shows it again. Call it before the controller is dropped."""
        self.hold(UNWATCHED)

    def _with_open_hands_noted(self, sitting: Sitting) -> Sitting:
        shown = self.open_hands or sitting.open_handed
        return sitting.with_aid() if shown and not sitting.match.deal.result else sitting

    def _become(self, sitting: Sitting, jumped: bool) -> None:
        self.drop_next_move()
        self._sitting = self._with_open_hands_noted(sitting)
        # Listeners finish with this position before anyone moves on from it.
        self.hold(token := object())
        if jumped:
            self.jumped.emit()
        self.changed.emit()
        self.release(token)
