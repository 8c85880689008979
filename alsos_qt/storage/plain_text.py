"""Making text from a file or a user safe to show on one line."""

import unicodedata

from .sitting import LONGEST_NAME


def one_line(text: str) -> str:
    """The text with a space for each line break or control character."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


def clean_name(name: str, longest: int = LONGEST_NAME) -> str:
    """A name as one short, printable line."""
    return " ".join(one_line(unicodedata.normalize("NFC", name[:200])).split())[:longest].rstrip()
