"""The people who share the computer. The settings list them, and the database has a copy."""

from alsos_qt.storage.plain_text import clean_name
from alsos_qt.storage.repositories.profiles import Profile as Profile
from alsos_qt.storage.repositories.profiles import is_profile_number
from alsos_qt.storage.sitting import FIRST_PROFILE, REGULARS
from alsos_qt.storage.store import Store

from ..preferences import PROFILES, TEXT_SIZE, Preferences, Setting
from ..text.profiles import profile_name
from .faces import FACES, choose_opponents
from .match_setup import NAMES
from .rule_sets import RULE_SET

LAST_PROFILE = Setting("profiles/last", FIRST_PROFILE, shared=True)
_DELETED: Setting[list[int]] = Setting("profiles/deleted", [], shared=True)  # never used again


def profile_of(prefs: Preferences) -> Profile:
    return Profile(prefs.profile, clean_name(prefs[NAMES[0]]), prefs[FACES[0]])


def shown_name(profile: Profile) -> str:
    """Never empty, and in the language in use for one who has taken no name."""
    return profile_name(profile.number, profile.name)


def profile_numbers(prefs: Preferences) -> list[int]:
    """In the order in which they were made. There is always one."""
    return _sound(prefs[PROFILES]) or [FIRST_PROFILE]


def all_profiles(prefs: Preferences) -> list[Profile]:
    return [profile_of(Preferences(profile=number)) for number in profile_numbers(prefs)]


def last_profile(prefs: Preferences) -> int:
    numbers = profile_numbers(prefs)
    return prefs[LAST_PROFILE] if prefs[LAST_PROFILE] in numbers else numbers[0]


def namesake(prefs: Preferences, name: str, besides: int | None = None) -> Profile | None:
    """Whoever goes by this name already, in capitals or not."""
    others = (each for each in all_profiles(prefs) if each.number != besides)
    wanted = clean_name(name).casefold()
    return next((each for each in others if shown_name(each).casefold() == wanted), None)


def add_profile(prefs: Preferences, name: str, face: str) -> Profile:
    """It begins against the weakest regular, by the family's rule set and in letters as large."""
    numbers = profile_numbers(prefs)
    own = Preferences(profile=max(numbers + _sound(prefs[_DELETED])) + 1)
    own[NAMES[0]], own[FACES[0]], own[RULE_SET] = clean_name(name), face, prefs[RULE_SET]
    own[TEXT_SIZE] = prefs[TEXT_SIZE]
    choose_opponents(own, REGULARS[:1])
    prefs[PROFILES] = [*numbers, own.profile]
    return profile_of(own)


def delete_profile(prefs: Preferences, store: Store, number: int) -> bool:
    """Any but the one in use. False, and nothing is changed, if the database cannot be written."""
    if number == prefs.profile or not store.profiles.delete(number):
        return False
    prefs[PROFILES] = [each for each in profile_numbers(prefs) if each != number]
    prefs[_DELETED] = _sound([*prefs[_DELETED], number])
    doomed = Preferences(profile=number)
    for setting in (*NAMES, *FACES):
        doomed.forget(setting)
    doomed.forget_profile()
    return True


def reconcile_profiles(prefs: Preferences, store: Store) -> None:
    """Makes the settings and the database agree, so that losing either loses nobody."""
    listed, stored = _sound(prefs[PROFILES]), store.profiles.stored()
    deleted = prefs[_DELETED] = _sound([*prefs[_DELETED], *store.profiles.deleted()])
    found = [*profile_numbers(prefs), *(each.number for each in stored)]
    numbers = _sound([each for each in found if each not in deleted]) or [max(deleted) + 1]
    if numbers == [FIRST_PROFILE] and not (listed or deleted):
        return
    for each in stored:
        if each.number in numbers and each.number not in listed:
            _restore(
                prefs if each.number == prefs.profile else Preferences(profile=each.number), each
            )
    prefs[PROFILES] = numbers
    for each in all_profiles(prefs):
        store.profiles.note(each)


def _restore(own: Preferences, stored: Profile) -> None:
    if not own[NAMES[0]]:
        own[NAMES[0]] = stored.name
        if stored.face in FACES[0].choices:
            own[FACES[0]] = stored.face


def _sound(numbers: list[int]) -> list[int]:
    return sorted(set(filter(is_profile_number, numbers)))
