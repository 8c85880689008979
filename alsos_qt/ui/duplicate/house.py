"""Who sits opposite in a round. They are no regulars, for those all take the person's seat."""

from ..play.faces import FACES
from ..preferences import Preferences

_HOUSE = ("dezso", "lili", "bandi")


def house_faces(prefs: Preferences, players: int) -> list[str]:
    return [face for face in _HOUSE if face != prefs[FACES[0]]][: players - 1]
