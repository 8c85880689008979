"""The people who share the computer."""

from typing import NamedTuple

from alsos_qt.storage.sitting import FIRST_PROFILE

from ..preferences import PROFILES, Preferences
from .faces import FACES
from .match_setup import NAMES


class Profile(NamedTuple):
    number: int
    name: str  # empty until one is chosen
    face: str


def profile_of(prefs: Preferences) -> Profile:
    return Profile(prefs.profile, prefs[NAMES[0]], prefs[FACES[0]])


def all_profiles(prefs: Preferences) -> list[Profile]:
    """In the order in which they were made."""
    numbers = [each for each in prefs[PROFILES] if type(each) is int] or [FIRST_PROFILE]
    return [profile_of(Preferences(profile=number)) for number in numbers]


def add_profile(prefs: Preferences, name: str, face: str) -> Profile:
    numbers = [each.number for each in all_profiles(prefs)]
    own = Preferences(profile=max(numbers) + 1)
    own[NAMES[0]], own[FACES[0]] = name, face
    prefs[PROFILES] = [*numbers, own.profile]
    return profile_of(own)
