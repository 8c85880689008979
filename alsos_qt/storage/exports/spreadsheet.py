"""CSV that Excel opens correctly: UTF-8 with a mark, the region's separator, no formulas."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Sequence

Cell = str | int | None

_MONTHS = "jan|feb|m[aá]r|[aá]pr|m[aá][yj]|j[uú][nl]|aug|sep|sze|o[ck]t|nov|dec|[ivx]+\\b"
_READ_AS_A_VALUE = re.compile(rf"(true|false|igaz|hamis)$|({_MONTHS})\D{{0,9}}\d", re.IGNORECASE)


def as_text(name: str) -> str:
    """A name as a cell, with an apostrophe if Excel would read a formula, a number or a date.

    >>> as_text("Győző"), as_text("=1+1"), as_text("007")
    ('Győző', "'=1+1", "'007")
    """
    plain = not name or (name[0].isalpha() and not _READ_AS_A_VALUE.match(name))
    return name if plain else f"'{name}"


def csv_bytes(rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    """The file's content. Excel expects ";" where decimals have a comma, and "," elsewhere."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return codecs.BOM_UTF8 + text.getvalue().encode(errors="replace")
