"""Handing the program to somebody else, and deleting a player."""

from collections.abc import Callable
from functools import partial

from ..navigation import routes
from ..navigation.host import Host
from ..play.profiles import Profile, delete_profile, profile_numbers, shown_name
from ..text import profiles as words
from ..widgets.messages import ask, tell


def switch_to(window: Host, number: int) -> None:
    """Asks first only if something that could not be saved would be lost."""
    if number == window.prefs.profile:
        window.leave()
        return
    go = partial(window.profile_wanted.emit, number, None)
    if window.store.writes.flush():
        go()
        return
    answers: dict[str, Callable[[], object]] = {words.STAY(): lambda: None, words.SWITCH(): go}
    ask(window, words.SWITCH(), words.SWITCH_LOSES(), answers)


def confirm_delete(window: Host, doomed: Profile) -> None:
    answers: dict[str, Callable[[], object]] = {
        words.CANCEL(): lambda: None,
        words.DELETE(): partial(_delete, doomed.number, window),
    }
    ask(window, words.DELETE(), words.CONFIRM_DELETE(name=shown_name(doomed)), answers)


def _delete(number: int, window: Host) -> None:
    others = [each for each in profile_numbers(window.prefs) if each != number]
    if number == window.prefs.profile and others and not window.store.database.trouble:
        # From another's window, since this one would go on writing for its own.
        window.profile_wanted.emit(others[0], partial(_delete, number))
    elif delete_profile(window.prefs, window.store, number):
        window.go(routes.Profiles())
    else:
        tell(window, words.DELETE(), words.CANNOT_DELETE())
