"""Who is to sit in each chair. It remembers the last company."""

from dataclasses import replace

from alsos_qt.engine import Match
from alsos_qt.storage.plain_text import clean_name
from alsos_qt.storage.sitting import GUEST, REGULARS, Computer, Occupant, Person, Sitting

from ..art.portraits import CHARACTERS
from ..play.company_seats import GUEST_FACES, introduced, next_of
from ..play.match_setup import NAMES
from ..play.profiles import add_profile, all_profiles, namesake
from ..preferences import Preferences, Setting
from ..text import together as words
from ..widgets.kibic import KIBIC

CHAIRS = 3
NEW = -1  # the profile of a person for whom one is yet to be made
# A chair is a profile's number, a regular's level, or a guest's name in a list.
LAST_COMPANY: Setting[list[object]] = Setting("together/company", [])
OPEN_HANDED = Setting("together/open_handed", False)


class Party:
    """`chairs` hold the names as they were typed. Only the last may be empty."""

    def __init__(self, prefs: Preferences) -> None:
        self._prefs = prefs
        self.profiles = {each.number: each for each in all_profiles(prefs)}
        self.open_handed = prefs[OPEN_HANDED]
        last = [self._read(each) for each in prefs[LAST_COMPANY][:CHAIRS]]
        self.chairs: list[Occupant] = []
        for each in last:
            if each and (each not in self.chairs or is_guest(each)):
                self.chairs.append(each)
        for number in dict.fromkeys((prefs.profile, *self.profiles, GUEST)):
            if len(self.people) < 2 and Person("", number) not in self.chairs:
                self.chairs.insert(len(self.people), Person("", number))
        del self.chairs[CHAIRS:]

    @property
    def people(self) -> list[Person]:
        return [each for each in self.chairs if isinstance(each, Person)]

    @property
    def match(self) -> Match:
        return next_of(self._prefs, len(self.chairs))

    def seats(self) -> tuple[Occupant, ...]:
        """As they will be at the table, each with a name and a face."""
        guests = [at for at, each in enumerate(self.chairs) if is_guest(each)]
        seats = [replace(each, name=clean_name(each.name)) for each in self.chairs]
        for count, at in enumerate(guests, 1):
            usual = f"{words.GUEST()} {count}" if len(guests) > 1 else words.GUEST()
            seats[at] = replace(seats[at], name=seats[at].name or usual)
        return introduced(self._prefs, seats)

    def free_faces(self, chair: int) -> list[str]:
        """The portraits that nobody in another chair wears."""
        worn = {each.face for at, each in enumerate(self.seats()) if at != chair}
        return [face for face in CHARACTERS if face not in (*worn, KIBIC)]

    def needs_name(self, each: Occupant) -> bool:
        """Whether the name is typed here, and not known from a profile or a regular."""
        known = self.profiles.get(each.profile or GUEST) if isinstance(each, Person) else None
        return isinstance(each, Person) and not (known and known.name)

    def seat(self, chair: int, who: Occupant | None) -> None:
        """Somebody who has another chair changes places with whoever sat in this one."""
        chairs = self.chairs
        if who is None:
            del chairs[chair:]
            return
        held = next((at for at, each in enumerate(chairs) if _same(each, who)), None)
        if held is None:
            chairs[chair : chair + 1] = [who]
        elif chair < len(chairs):
            chairs[held], chairs[chair] = chairs[chair], chairs[held]
        else:
            chairs.append(chairs[held])
            chairs[held] = Person("", GUEST)

    def change(self, chair: int, **fields: str) -> None:
        self.chairs[chair] = replace(self.chairs[chair], **fields)  # type: ignore[arg-type]

    def fault(self) -> tuple[str, int] | None:
        """Why the cards cannot be dealt yet, and the chair to mend."""
        if len(self.people) < 2:
            computers = (at for at, each in enumerate(self.chairs) if isinstance(each, Computer))
            return words.TWO_PEOPLE(), next(computers)
        seats = self.seats()
        for at, (each, seat) in enumerate(zip(self.chairs, seats, strict=True)):
            if is_new(each) and not clean_name(each.name):
                return words.NAME_NEEDED(), at
            if not (isinstance(each, Person) and self.needs_name(each) and clean_name(each.name)):
                continue
            others = [other.name.casefold() for other in seats if other is not seat]
            in_a_profile = not is_guest(each) and namesake(self._prefs, seat.name, each.profile)
            if seat.name.casefold() in others or in_a_profile:
                return words.NAME_TWICE(name=seat.name), at
        return None

    def sit_down(self) -> Sitting:
        """Makes the new people's profiles, remembers the company, and gives its match."""
        prefs, seats = self._prefs, list(self.seats())
        for at, (each, seat) in enumerate(zip(self.chairs, seats, strict=True)):
            if not isinstance(each, Person) or is_guest(each):
                continue
            if is_new(each):
                number = add_profile(prefs, seat.name, seat.face).number
                seats[at] = self.chairs[at] = Person(seat.name, number, seat.face)
            elif self.needs_name(each) and clean_name(each.name) and each.profile:
                own = prefs if each.profile == prefs.profile else Preferences(profile=each.profile)
                own[NAMES[0]] = seat.name
        prefs[LAST_COMPANY] = [_written(each) for each in self.chairs]
        guests = {each.name: each.face for each in seats if is_guest(each)}
        prefs[GUEST_FACES] = prefs[GUEST_FACES] | guests
        prefs[OPEN_HANDED] = self.open_handed
        return Sitting(self.match, tuple(seats), open_handed=self.open_handed)

    def _read(self, stored: object) -> Occupant | None:
        match stored:
            case int() if stored in self.profiles:
                return Person("", stored)
            case str() if stored in REGULARS:
                return Computer(stored)
            case [str() as name]:
                return Person(clean_name(name), GUEST)
        return None


def is_guest(each: Occupant) -> bool:
    return isinstance(each, Person) and each.profile == GUEST


def is_new(each: Occupant) -> bool:
    return isinstance(each, Person) and each.profile == NEW


def _same(one: Occupant, other: Occupant) -> bool:
    """Whether both are one profile, or one regular."""
    return not (is_guest(one) or is_new(one)) and _written(one) == _written(other)


def _written(each: Occupant) -> object:
    if isinstance(each, Computer):
        return each.level
    return [clean_name(each.name)] if is_guest(each) else each.profile
