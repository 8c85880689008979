"""A match together with who plays it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from uuid import uuid4

from alsos_qt.engine import Length, Match

LEVELS = ("beginner", "club", "master")
# Every computer player, weakest first.
REGULARS = ("novice", "timid", "beginner", "dreamer", "doubler", "club", "puller", "master")
LONGEST_NAME = 24
FIRST_PROFILE = 1
GUEST = 0  # the profile of a person whose results are kept for nobody


@dataclass(frozen=True)
class Person:
    name: str = ""  # empty for the default one
    profile: int | None = None  # None stands for the one in use
    face: str = field(default="", compare=False)  # given only where a screen is shared


@dataclass(frozen=True)
class Computer:
    level: str = ""  # empty where a record does not tell it, or a script moves
    name: str = ""
    face: str = field(default="", compare=False)


Occupant = Person | Computer


def against_computers(
    seat: int, names: Sequence[str], levels: Sequence[str]
) -> tuple[Occupant, ...]:
    """A person in `seat`, and a computer in every other one."""
    return tuple(
        Person(name) if each == seat else Computer(level, name)
        for each, (name, level) in enumerate(zip(names, levels, strict=True))
    )


@dataclass(frozen=True)
class Sitting:
    """A match, and who is in each of its `seats`.

    `aided` holds the places in `match.deals` of deals played with undo, hints or open hands.
    """

    match: Match
    seats: tuple[Occupant, ...]
    aided: frozenset[int] = frozenset()
    key: str = field(default_factory=lambda: uuid4().hex)
    shown_from: int | None = field(default=None, compare=False)  # the seat of one of its people
    open_handed: bool = False  # its people see each other's cards

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that hold a person."""
        return tuple(seat for seat, each in enumerate(self.seats) if isinstance(each, Person))

    @property
    def shared(self) -> bool:
        """Whether several people play it at one screen."""
        return len(self.people) > 1

    @property
    def curtained(self) -> bool:
        """Whether they hide their cards from each other."""
        return self.shared and not self.open_handed

    @property
    def duplicate(self) -> bool:
        """Whether it is an attempt at a duplicate round."""
        return is_duplicate(self.key)

    @property
    def first_person(self) -> int:
        """The seat from which the match is shown at first."""
        return self.people[0] if self.shown_from is None else self.shown_from

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.seats)

    @property
    def levels(self) -> tuple[str, ...]:
        """By seat, and empty for a person."""
        return tuple(each.level if isinstance(each, Computer) else "" for each in self.seats)

    def profiles(self, in_use: int) -> dict[int, int]:
        """The profile of each person, or GUEST, by seat."""
        return {
            seat: in_use if each.profile is None else each.profile
            for seat, each in enumerate(self.seats)
            if isinstance(each, Person)
        }

    def renamed(self, names: Sequence[str]) -> "Sitting":
        pairs = zip(self.seats, names, strict=True)
        return replace(self, seats=tuple(replace(each, name=name) for each, name in pairs))

    def with_aid(self) -> "Sitting":
        return replace(self, aided=self.aided | {len(self.match.deals) - 1})

    def only(self, place: int) -> "Sitting":
        """One of its deals, as a match of its own."""
        match = Match(self.match.rules, Length(deals=1), (self.match.deals[place],))
        aided = frozenset({0} if place in self.aided else ())
        return replace(self, match=match, aided=aided, key=uuid4().hex)

    def alone(self, seat: int) -> "Sitting":
        """As the person in `seat` looks back on it: computers stand in for the other people."""
        seats = tuple(
            Computer("", each.name, each.face) if isinstance(each, Person) and at != seat else each
            for at, each in enumerate(self.seats)
        )
        return replace(self, seats=seats, shown_from=None, open_handed=False)

    def without_secrets(self) -> "Sitting | None":
        """Without a deal whose cards its people still hide from each other. None if that is all."""
        match = self.match
        if not self.curtained or match.deal.result:
            return self
        if not (finished := match.deals[:-1]):
            return None
        aided = self.aided - {len(finished)}
        return replace(self, match=replace(match, deals=finished), aided=aided)


def is_duplicate(key: str) -> bool:
    """Whether the match with this key is an attempt at a duplicate round."""
    return key.startswith("duplicate-")
