"""The names and the faces of a match that several people play. None depends on who looks."""

from collections.abc import Sequence
from dataclasses import replace

from alsos_qt.engine import Match
from alsos_qt.storage.sitting import GUEST, Computer, Occupant, Person, Sitting

from ..art.portraits import CHARACTERS
from ..preferences import TEXT_SIZE, Preferences, Setting
from .faces import FACE_BY_NAME, REGULAR_FACES, granted, seat_faces
from .match_setup import chosen_length
from .profiles import Profile, all_profiles, shown_name
from .rule_sets import chosen_rule_set

_SPARE = ("lili", "bandi", "dezso", *CHARACTERS)  # first those that belong to no regular
GUEST_FACES: Setting[dict[str, object]] = Setting("together/guest_faces", {})  # by name


def largest_text(prefs: Preferences, seats: Sequence[Occupant]) -> int:
    """The size of text that all of them can read, and the profile in use too."""
    numbers = {each.profile for each in seats if isinstance(each, Person)} - {prefs.profile}
    others = (Preferences(profile=each) for each in numbers if each is not None and each > GUEST)
    return max(each[TEXT_SIZE] for each in (prefs, *others))


def next_of(prefs: Preferences, players: int) -> Match:
    """A new match for so many, under the rules in force."""
    rules = chosen_rule_set(prefs).for_players(players)
    return Match(rules, chosen_length(prefs, rules))


def distinct_faces(seats: Sequence[Occupant]) -> tuple[Occupant, ...]:
    """Each keeps the face that they have, or else gets a free one. Guests yield, and computers."""

    def rank(seat: int) -> int:
        each = seats[seat]
        return 2 if isinstance(each, Computer) else int(each.profile == GUEST)

    order = sorted(range(len(seats)), key=rank)
    wishes = [(seat, seats[seat].face) for seat in order]
    wishes += [(seat, FACE_BY_NAME.get(seats[seat].name, "")) for seat in order]
    wishes += [(seat, face) for seat in order for face in _SPARE]
    faces = granted(wishes, {})
    return tuple(replace(each, face=faces[seat]) for seat, each in enumerate(seats))


def introduced(prefs: Preferences, seats: Sequence[Occupant]) -> tuple[Occupant, ...]:
    """With each profile's present name and face. Whoever has no name goes by their face's."""
    profiles = {each.number: each for each in all_profiles(prefs)}

    def known(each: Occupant) -> Occupant:
        if isinstance(each, Computer):
            return replace(each, face=REGULAR_FACES.get(each.level, ""))
        if profile := profiles.get(prefs.profile if each.profile is None else each.profile):
            return replace(
                each, name=profile.name or each.name or shown_name(profile), face=profile.face
            )
        chosen = str(prefs[GUEST_FACES].get(each.name))
        return replace(each, face=each.face or chosen) if chosen in CHARACTERS else each

    faced = distinct_faces([known(each) for each in seats])
    return tuple(replace(each, name=each.name or CHARACTERS[each.face]) for each in faced)


def as_company(prefs: Preferences, sitting: Sitting) -> Sitting:
    """The sitting with its seats `introduced`, if several people play it."""
    return replace(sitting, seats=introduced(prefs, sitting.seats)) if sitting.shared else sitting


def faces_at(
    prefs: Preferences, sitting: Sitting, names: Sequence[str], you: int
) -> tuple[str, ...]:
    """By seat: the one that each has been given, or else the usual one."""
    pairs = zip(sitting.seats, seat_faces(prefs, names, you), strict=True)
    return tuple(each.face or usual for each, usual in pairs)


def recognised(prefs: Preferences, seats: Sequence[Occupant]) -> tuple[Occupant, ...]:
    """A record's people, each in the profile that bears their name, if it is not seated yet."""
    seated = {each.profile for each in seats if isinstance(each, Person)}
    free: dict[str, Profile] = {
        each.name.casefold(): each
        for each in all_profiles(prefs)
        if each.name and each.number not in seated
    }

    def known(each: Occupant) -> Occupant:
        stranger = isinstance(each, Person) and each.profile == GUEST
        profile = free.pop(each.name.casefold(), None) if stranger else None
        return Person(each.name, profile.number) if profile else each

    return tuple(map(known, seats))


def listed_faces(
    prefs: Preferences, names: Sequence[str], levels: Sequence[str], you: int
) -> tuple[str, ...]:
    """For a line of the history, which knows the other people only by their names."""
    if list(levels).count("") < 2:
        return seat_faces(prefs, names, you)
    seats = [
        Computer(level, name) if level else Person(name, prefs.profile if seat == you else GUEST)
        for seat, (name, level) in enumerate(zip(names, levels, strict=True))
    ]
    return tuple(each.face for each in introduced(prefs, recognised(prefs, seats)))
