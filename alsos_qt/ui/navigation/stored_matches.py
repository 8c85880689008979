"""Fetching a stored match for a screen."""

from alsos_qt.storage.sitting import Sitting

from ..text import saving as words
from ..widgets.messages import tell
from .host import Host


def load_match(window: Host, key: str, place: int = 0) -> Sitting | None:
    """The stored match, or None once the player has been told that it is damaged."""
    sitting = window.store.matches.load(key, place)
    if sitting is None and not window.store.database.damage:
        text = words.MATCH_DAMAGED()
        tell(window, words.SAVED_GAMES(), text)
    return sitting
