"""Who sits opposite in a round. They are no regulars, for those all take the person's seat."""

from ..play.faces import FACES
from ..play.profiles import all_profiles
from ..preferences import Preferences

_HOUSE = ("dezso", "lili", "bandi", "vince", "rozal")


def house_faces(prefs: Preferences, players: int) -> list[str]:
    """Never the person's own face, and none of the family's while there is another."""
    worn = {each.face for each in all_profiles(prefs)}
    others = (face for face in _HOUSE if face != prefs[FACES[0]])
    return sorted(others, key=worn.__contains__)[: players - 1]
