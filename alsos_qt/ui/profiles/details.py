"""What is asked of a new player."""

from typing import NamedTuple

from ..play.faces import FACES
from ..play.match_setup import NAMES
from ..play.profiles import add_profile
from ..preferences import LANGUAGE, TEXT_SIZE, Preferences


class Details(NamedTuple):
    name: str
    face: str
    language: str  # empty follows the system
    text_size: int

    @classmethod
    def of(cls, prefs: Preferences) -> "Details":
        return cls(prefs[NAMES[0]], prefs[FACES[0]], prefs[LANGUAGE], prefs[TEXT_SIZE])

    def keep(self, prefs: Preferences) -> None:
        prefs[NAMES[0]], prefs[FACES[0]], prefs[LANGUAGE], prefs[TEXT_SIZE] = self

    def add(self, prefs: Preferences) -> int:
        """Makes a profile of them, and gives its number."""
        number = add_profile(prefs, self.name, self.face).number
        self.keep(Preferences(profile=number))
        return number
