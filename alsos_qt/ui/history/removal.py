"""Deleting and abandoning stored matches."""

from collections.abc import Callable, Collection, Iterable
from itertools import islice

from ..navigation.host import Host
from ..text.language import translate
from ..text.matches import count_text
from ..widgets.messages import ask

_MOST_NAMED = 5


def abandon(window: Host, key: str) -> None:
    _follow_removal(window, window.store.abandon(key), key)


def confirm_delete(
    window: Host, lines: Iterable[str], ids: Collection[int] = (), keys: Collection[str] = ()
) -> None:
    """Asks before it deletes the matches of these ids and keys, which `lines` describe."""
    if not (count := len(ids) + len(keys)):
        return
    one = translate(
        "Keeping", "Delete this match? Its deals leave the history and the statistics for good."
    )
    several = translate(
        "Keeping",
        "Delete these {count} matches? Their deals leave the history and the statistics for good.",
    )
    answers: dict[str, Callable[[], object]] = {
        translate("Keeping", "Cancel"): lambda: None,
        translate("Keeping", "Delete"): lambda: _follow_removal(
            window, window.store.delete(ids, keys)
        ),
    }
    text = one if count == 1 else several.format(count=count_text(count))
    named = [*islice(lines, _MOST_NAMED), *["…"] * (count > _MOST_NAMED)]
    ask(window, translate("Keeping", "Delete"), "\n".join([text, "", *named]).strip(), answers)


def _follow_removal(window: Host, done: bool, abandoned: str = "") -> None:
    controller = window.controller
    key = controller.sitting and controller.sitting.key
    if done and key and (key == abandoned or not window.store.holds(key)):
        controller.leave_match()
    window.way_back()()
    if not done:
        window.save_failed.emit()
