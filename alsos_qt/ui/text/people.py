"""Players, levels and rule sets."""

from collections.abc import Sequence

from alsos_qt.engine import Length

from .language import translate
from .message import Message

_LONGEST_NAME = 12
_OF_DEALS = Message("People", "A match of %n deals")
_TO_POINTS = Message("People", "A match to %n units")
_WITH_DIFFICULTY = Message("People", "{name} ({difficulty})")

REGULAR_NAMES = {
    "novice": "Pista",
    "timid": "Margit",
    "beginner": "Jenő",
    "dreamer": "Zsiga",
    "doubler": "Aranka",
    "club": "Ilonka",
    "puller": "Kálmán",
    "master": "Teréz",
}
COMPANION = "Dezső"  # he makes up a table, and plays as the regular beside him does


def with_regulars(chosen: Sequence[str], levels: Sequence[str], you: int) -> list[str]:
    """The names by seat, in which a computer that was given none goes by its regular's."""
    names = list(chosen)
    for seat in ((you + step) % len(names) for step in range(len(levels))):
        if levels[seat] in REGULAR_NAMES and not names[seat].strip():
            others = [name for name, level in zip(names, levels, strict=True) if level]
            wishes = REGULAR_NAMES[levels[seat]], COMPANION, "Bandi"
            names[seat] = next(name for name in wishes if name not in others)
    return names


def seat_names(chosen: Sequence[str], you: int, levels: Sequence[str] = ()) -> tuple[str, ...]:
    """The chosen names by seat. Where none was chosen: the regular's, or else the usual one."""
    chosen = with_regulars(chosen, levels, you)
    usual = (translate("People", "You"), REGULAR_NAMES["club"], COMPANION)
    return tuple(
        " ".join(name.split()) or usual[(seat - you) % len(chosen)]
        for seat, name in enumerate(chosen)
    )


def short_name(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"


def difficulty_name(level: str) -> str:
    return {
        "novice": translate("People", "easiest"),
        "timid": translate("People", "very easy"),
        "beginner": translate("People", "easy"),
        "dreamer": translate("People", "medium"),
        "doubler": translate("People", "medium"),
        "club": translate("People", "hard"),
        "puller": translate("People", "very hard"),
        "master": translate("People", "hardest"),
    }[level]


def regular_text(level: str, name: str = "") -> str:
    """What a level is called: "Ilonka (hard)". One of another release keeps its own word."""
    if level not in REGULAR_NAMES:
        return level
    return _WITH_DIFFICULTY(name=name or REGULAR_NAMES[level], difficulty=difficulty_name(level))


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
