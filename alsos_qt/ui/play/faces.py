"""Who wears which portrait."""

from collections.abc import Sequence

from ..art.portraits import CHARACTERS
from ..preferences import Preferences, Setting
from ..text.people import seat_names
from .match_setup import NAMES

# By place at the table, as the names are.
FACES = tuple(
    Setting(f"match/face{place}", usual, tuple(CHARACTERS))
    for place, usual in enumerate(("bandi", "ilonka", "dezso"))
)
# The character of each player of the ladder, weakest first.
REGULAR_FACES = {
    "novice": "pista",
    "timid": "margit",
    "beginner": "jeno",
    "dreamer": "zsiga",
    "doubler": "aranka",
    "club": "ilonka",
    "puller": "kalman",
    "master": "terez",
}
_BY_NAME = {name: face for face, name in CHARACTERS.items()}


def seat_faces(prefs: Preferences, names: Sequence[str], you: int) -> tuple[str, ...]:
    """By seat. An opponent who bears a character's name has that face; no two look alike."""
    seats = [(you + place) % len(names) for place in range(len(names))]
    wishes = [(you, prefs[FACES[0]])]
    wishes += [(seat, _BY_NAME.get(names[seat], "")) for seat in seats[1:]]
    wishes += [(seat, prefs[FACES[place]]) for place, seat in enumerate(seats)]
    wishes += [(seat, face) for seat in seats for face in CHARACTERS]
    faces: dict[int, str] = {}
    for seat, face in wishes:
        if face and face not in faces.values():
            faces.setdefault(seat, face)
    return tuple(faces[seat] for seat in range(len(names)))


def chosen_faces(prefs: Preferences) -> tuple[str, ...]:
    """By place, at a table for three under the chosen names."""
    return seat_faces(prefs, seat_names([prefs[name] for name in NAMES], 0), 0)


def choose_face(prefs: Preferences, place: int, face: str) -> None:
    """Whoever had the face gets the other in exchange.

    An opponent takes the character's name too, unless the user has given them another.
    """
    before = chosen_faces(prefs)
    exchange = {face: before[place], before[place]: face}
    for each, old in enumerate(before):
        if old in exchange:
            prefs[FACES[each]] = exchange[old]
            name = prefs[NAMES[each]]
            if each and exchange[old] != old and (not name or name in _BY_NAME):
                prefs[NAMES[each]] = CHARACTERS[exchange[old]]
