"""The suit signs: four characters that the program's own font draws as small pictures."""

from alsos_qt.engine.cards import SUITS

# From the private use area, as in packaging/artwork/suit_font.py.
SIGNS = {suit: chr(0xEA50 + place) for place, suit in enumerate(SUITS)}
_ALL = "".join(SIGNS.values())
_DROPPED = str.maketrans("", "", _ALL)


def unsigned(text: str) -> str:
    """The text without its suit signs: for a screen reader, a search, a file or a terminal."""
    return text.translate(_DROPPED)


def capital(text: str) -> str:
    """With a capital first letter, which may stand behind a sign."""
    first = len(text) - len(text.lstrip(_ALL)) + 1
    return text[:first].upper() + text[first:]
