"""Deleting and abandoning stored matches."""

from collections.abc import Callable, Collection, Iterable
from itertools import islice

from ..navigation.host import Host
from ..text.history import lists as words
from ..widgets.messages import ask

_MOST_NAMED = 5


def abandon(window: Host, key: str) -> None:
    _follow_removal(window, window.store.matches.abandon(key), key)


def confirm_delete(
    window: Host, lines: Iterable[str], ids: Collection[int] = (), keys: Collection[str] = ()
) -> None:
    """Asks before it deletes the matches of these ids and keys, which `lines` describe."""
    if not (count := len(ids) + len(keys)):
        return
    answers: dict[str, Callable[[], object]] = {
        words.CANCEL(): lambda: None,
        words.DELETE(): lambda: _follow_removal(window, window.store.matches.delete(ids, keys)),
    }
    text = words.CONFIRM_DELETE_ONE() if count == 1 else words.CONFIRM_DELETE_SEVERAL(count)
    named = [*islice(lines, _MOST_NAMED), *["…"] * (count > _MOST_NAMED)]
    ask(window, words.DELETE(), "\n".join([text, "", *named]).strip(), answers)


def _follow_removal(window: Host, done: bool, abandoned: str = "") -> None:
    controller = window.controller
    key = controller.sitting and controller.sitting.key
    if done and key and (key == abandoned or not window.store.matches.holds(key)):
        controller.leave_match()
    window.way_back()()
    if not done:
        window.save_failed.emit()
