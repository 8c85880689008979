"""Who wears which portrait."""

from collections.abc import Sequence

from ..art.portraits import CHARACTERS
from ..preferences import Preferences, Setting

# By place at the table, as the names are.
FACES = tuple(
    Setting(f"match/face{place}", usual, tuple(CHARACTERS))
    for place, usual in enumerate(("bandi", "ilonka", "dezso"))
)
_BY_NAME = {name: face for face, name in CHARACTERS.items()}


def seat_faces(prefs: Preferences, names: Sequence[str], you: int) -> tuple[str, ...]:
    """By seat. An opponent who bears a character's name has that face; no two look alike."""
    faces: dict[int, str] = {}
    for place in range(len(names)):
        seat = (you + place) % len(names)
        named = _BY_NAME.get(names[seat]) if place else None
        wishes = (named, prefs[FACES[place]], *CHARACTERS)
        faces[seat] = next(face for face in wishes if face and face not in faces.values())
    return tuple(faces[seat] for seat in range(len(names)))
