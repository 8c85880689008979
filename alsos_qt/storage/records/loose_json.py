"""Finding a record's JSON in what an editor or an e-mail has made of it."""

import json
import re
from contextlib import suppress
from typing import Any

from .faults import Fault, RecordError

MOST_MEGABYTES = 4
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_DEPTH = 32

_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")
_ODD_SPACE = re.compile(r"[^\S\n ]")
_REPLY_MARKS = re.compile(r"^[ >]*>", re.MULTILINE)
_CURLY_QUOTES = re.compile("[“”„‟]")
_OPENING = re.compile(r'\{\s*["“”„‟}]')
_ANOTHER_RECORD = re.compile(r'"format"\s*:', re.IGNORECASE)
_LITERAL = re.compile(r"(?<=[:,\[])\s*+(?:true|false|null)(?=\s*+[,\]}])", re.IGNORECASE)


def json_object(text: str) -> dict[str, Any]:
    """The object in `text`, with its keys in lower case. A letter may stand around it."""
    if len(text) > MOST_BYTES:
        raise RecordError(Fault.TOO_LARGE, MOST_MEGABYTES)
    text = _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    text = _REPLY_MARKS.sub(lambda marks: " " * len(marks[0]), _ODD_SPACE.sub(" ", text))
    if not text.strip():
        raise RecordError(Fault.EMPTY)
    opening = _OPENING.search(text)
    if text.lstrip().startswith("{"):
        start = text.index("{")
    elif opening:
        start = opening.start()
    else:
        raise RecordError(Fault.NOT_A_RECORD)
    # A repair may touch a player's name too, so it is made only if the text needs it.
    lowered = _LITERAL.sub(lambda word: word[0].lower(), text)
    for attempt in (text, lowered):
        with suppress(RecordError):
            return _parsed(attempt, start)
    return _parsed(_CURLY_QUOTES.sub('"', lowered), start)


def _parsed(text: str, start: int) -> dict[str, Any]:
    # Not strict, so that a line may be wrapped inside a string.
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, strict=False)
    try:
        found, end = decoder.raw_decode(text, start)
    except RecursionError:
        raise RecordError(Fault.TOO_DEEP, MOST_DEPTH) from None
    except json.JSONDecodeError as error:
        if "}" not in text[error.pos :]:
            raise RecordError(Fault.CUT_SHORT) from None
        raise RecordError(Fault.BAD_JSON, error.lineno, error.colno) from None
    if _deeper(found, MOST_DEPTH):
        raise RecordError(Fault.TOO_DEEP, MOST_DEPTH)
    if _ANOTHER_RECORD.search(text, end):
        raise RecordError(Fault.SEVERAL_RECORDS if "format" in found else Fault.NOT_A_RECORD)
    return dict(found)


def _deeper(value: object, levels: int) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    return isinstance(value, list) and (not levels or any(_deeper(v, levels - 1) for v in value))


def _integer(digits: str) -> int | float:
    return int(digits) if len(digits) < 19 else float(digits)


class Repeated:
    """Stands for a key that was given twice with different values, in case it is needed."""


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        key = key.strip().lower()
        found[key] = Repeated() if key in found and found[key] != value else value
    return found
