"""Who wears which portrait."""

from collections.abc import Sequence

from ..art.portraits import CHARACTERS, apart_from
from ..preferences import Preferences, Setting
from ..text.people import COMPANION, seat_names
from .match_setup import NAMES, OPPONENT_LEVELS, PLAYERS, chosen_levels, chosen_names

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
_LEVELS = {face: level for level, face in REGULAR_FACES.items()}
FACE_BY_NAME = {name: face for face, name in CHARACTERS.items()}
_SPARE = (FACE_BY_NAME[COMPANION], "bandi", "lili")


def granted(wishes: Sequence[tuple[int, str]], given: dict[int, str]) -> dict[int, str]:
    """By seat, the face that is `given`, or else its first wish that nobody else has."""
    faces = dict(given)
    for seat, face in wishes:
        if face and face not in faces.values():
            faces.setdefault(seat, face)
    return faces


def seat_faces(prefs: Preferences, names: Sequence[str], you: int) -> tuple[str, ...]:
    """By seat. An opponent who bears a character's name has that face.

    No two look alike: a regular keeps a face that the person has chosen too, and the person's
    is then set apart.
    """
    seats = [(you + place) % len(names) for place in range(len(names))]
    named = [(seat, FACE_BY_NAME.get(names[seat], "")) for seat in seats[1:]]
    faces = {you: prefs[FACES[0]]}
    if twin := [seat for seat, face in named if face == faces[you] and face in _LEVELS]:
        faces[twin[0]] = faces[you]
    wishes = named + [(seat, prefs[FACES[place]]) for place, seat in enumerate(seats)]
    wishes += [(seat, face) for seat in seats for face in _SPARE]
    faces = granted(wishes, faces)
    faces[you] = apart_from([faces[seat] for seat in seats[1:]], faces[you])
    return tuple(faces[seat] for seat in range(len(names)))


def chosen_faces(prefs: Preferences) -> tuple[str, ...]:
    """By place, at a table for three under the chosen names."""
    return prefs[FACES[0]], *seat_faces(prefs, chosen_names(prefs, len(FACES)), 0)[1:]


def choose_face(prefs: Preferences, place: int, face: str) -> None:
    """The person's own, or the regular's who is to sit in that place."""
    if place:
        choose_regular(prefs, place, _LEVELS[face])
    else:
        prefs[FACES[0]] = face


def choose_regular(prefs: Preferences, place: int, level: str) -> None:
    """A name that the user has typed for that place stays, unless it is a character's."""
    prefs[OPPONENT_LEVELS[place]] = level  # first, so that a match under way keeps its names
    if prefs[NAMES[place]] in FACE_BY_NAME:
        prefs[NAMES[place]] = ""
    own_names = seat_names([""] * len(FACES), 0, chosen_levels(prefs, len(FACES)))
    prefs[FACES[place]] = FACE_BY_NAME[own_names[place]]


def choose_opponents(prefs: Preferences, levels: Sequence[str]) -> None:
    """One regular or two, under their own names. After one, the companion is ready to join."""
    prefs[PLAYERS] = len(levels) + 1
    for place, level in enumerate((levels[0], levels[-1]), 1):
        choose_regular(prefs, place, level)
        prefs[NAMES[place]] = ""
