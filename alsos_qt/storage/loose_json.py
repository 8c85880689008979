"""Finding a record's JSON in what an editor or an e-mail has made of it."""

import codecs
import json
import re
from typing import Any

from .faults import Fault, RecordError

MOST_MEGABYTES = 4
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_DEPTH = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad]")
_ODD_SPACE = re.compile(r"[^\S\n ]")
_REPLY_MARKS = re.compile(r"^[ >]*>", re.MULTILINE)
_CURLY_QUOTES = re.compile("[“”„‟]")
_OPENING = re.compile(r'\{\s*["“”„‟}]')
_ANOTHER_RECORD = re.compile(r'"format"\s*:', re.IGNORECASE)
_STRING = r'"(?:[^"\\]++|\\.?)*+"?'
_STRING_OR_BRACKET = re.compile(_STRING + r"|[\[\]{}]", re.DOTALL)
_STRING_OR_LITERAL = re.compile(_STRING + r"|\b(true|false|null)\b", re.DOTALL | re.IGNORECASE)


def decoded(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise RecordError(Fault.TOO_LARGE, MOST_MEGABYTES)
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if b"\0" in data[:4]:
        return data.decode(json.detect_encoding(data), errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Notepad's "ANSI" on a Hungarian machine. Only the players' names can depend on it.
        return data.decode("cp1250", errors="replace")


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
    try:
        return _parsed(text, start)
    except RecordError:
        if not _CURLY_QUOTES.search(text):
            raise
    return _parsed(_CURLY_QUOTES.sub('"', text), start)


def _parsed(text: str, start: int) -> dict[str, Any]:
    closed = _closes(text, start)
    body = _STRING_OR_LITERAL.sub(
        lambda word: word[0].lower() if word[1] else word[0], text[start:]
    )
    text = text[:start] + body
    # Not strict, so that a line may be wrapped inside a string.
    decoder = json.JSONDecoder(object_pairs_hook=_object, parse_int=_integer, strict=False)
    try:
        found, end = decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        if not closed and "\n" not in text[error.pos :].strip() and not text.strip().endswith("}"):
            raise RecordError(Fault.CUT_SHORT) from None
        raise RecordError(Fault.BAD_JSON, error.lineno, error.colno) from None
    if _ANOTHER_RECORD.search(text, end):
        raise RecordError(Fault.SEVERAL_RECORDS if "format" in found else Fault.NOT_A_RECORD)
    return dict(found)


def _closes(text: str, start: int) -> bool:
    """Whether the bracket at `start` is closed. Refuses deep nesting before any is built."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text, start):
        letter = text[token.start()]
        depth += (letter in "[{") - (letter in "]}")
        if depth > MOST_DEPTH:
            raise RecordError(Fault.TOO_DEEP, MOST_DEPTH)
        if depth == 0:
            return True
    return False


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
