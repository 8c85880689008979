"""Finding out whether a name typed into the settings is a new person's."""

import unicodedata
from collections.abc import Callable
from functools import partial

from ..navigation.host import Host
from ..play.profiles import namesake, shown_name
from ..text import profiles as words
from ..widgets.messages import ask
from .details import Details
from .switching import switch_to


def follow_new_name(window: Host, before: Details) -> None:
    """Says nothing about a corrected spelling, or where there is nothing to inherit."""
    prefs, store, now = window.prefs, window.store, Details.of(window.prefs)
    answers: dict[str, Callable[[], object]]
    if other := namesake(prefs, now.name, besides=prefs.profile):
        before.keep(prefs)
        name = shown_name(other)
        answers = {
            words.GO_ON_AS(name=name): partial(switch_to, window, other.number),
            words.STAY(): lambda: None,
        }
        ask(window, words.NEW_NAME(), words.ALREADY_HERE(name=name), answers, escape=-1)
    elif _letters(now.name) not in ("", _letters(before.name)) and (
        store.history.deal_count(1) or store.progress.finished
    ):
        answers = {
            words.ONLY_THE_NAME(): lambda: None,
            words.SOMEBODY_NEW(): partial(_part, window, before, now),
        }
        ask(window, words.NEW_NAME(), words.SAME_PERSON(name=now.name), answers)


def _part(window: Host, old: Details, new: Details) -> None:
    old.keep(window.prefs)
    switch_to(window, new.add(window.prefs))


def _letters(name: str) -> str:
    """Without accents and capitals.

    >>> _letters("Győző"), _letters("gyozo")
    ('gyozo', 'gyozo')
    """
    parts = unicodedata.normalize("NFD", name.casefold())
    return "".join(each for each in parts if not unicodedata.combining(each))
