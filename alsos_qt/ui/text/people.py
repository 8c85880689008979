"""Players, levels and rule sets."""

from collections.abc import Sequence

from alsos_qt.engine import Length

from .language import translate
from .message import Message

_LONGEST_NAME = 12
_OF_DEALS = Message("People", "A match of %n deals")
_TO_POINTS = Message("People", "A match to %n units")


def seat_names(chosen: Sequence[str], you: int) -> tuple[str, ...]:
    """The chosen names by seat, with the usual one where none was chosen, counted from `you`."""
    usual = (translate("People", "You"), "Ilonka", "Dezső")
    return tuple(
        " ".join(name.split()) or usual[(seat - you) % len(chosen)]
        for seat, name in enumerate(chosen)
    )


def short_name(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def level_name(level: str) -> str:
    return {
        "novice": translate("People", "Novice"),
        "timid": translate("People", "Timid player"),
        "beginner": translate("People", "Beginner"),
        "dreamer": translate("People", "Dreamer"),
        "doubler": translate("People", "Doubler"),
        "club": translate("People", "Club player"),
        "puller": translate("People", "Trump puller"),
        "master": translate("People", "Master"),
    }.get(level, level)


def preset_name(name: str) -> str:
    return {"house": translate("People", "House"), "classic": translate("People", "Classic")}[name]


def length_text(length: Length) -> str:
    if length.deals == 1:
        return translate("People", "A single deal")
    if length.deals:
        return _OF_DEALS(length.deals)
    return _TO_POINTS(length.target or 0)


def joined(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    pattern = translate("People", "{first} and {last}")
    return pattern.format(first=", ".join(words[:-1]), last=words[-1])
