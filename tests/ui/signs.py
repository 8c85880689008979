"""The suit signs in tests, where an editor could not show them."""

import re

from PySide6.QtGui import QAccessible

from alsos_qt.ui.text.signs import SIGNS, unsigned

_WORDS = {"Z": "leaf|leaves|zöld", "T": "bell|tök", "P": "heart|piros", "M": "acorn|makk"}


def with_signs(text):
    """The text with a sign before each suit's name."""
    for suit, words in _WORDS.items():
        text = re.sub(rf"(?i)\b(?={words})", SIGNS[suit], text)
    return text


def spoken_signs(widget):
    """Whatever a screen reader is told of the widget and its parts that has a sign in it."""
    found, waiting = [], [QAccessible.queryAccessibleInterface(widget)]
    kinds = QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value
    while waiting:
        if element := waiting.pop():
            found += [text for text in map(element.text, kinds) if text != unsigned(text)]
            waiting += map(element.child, range(element.childCount()))
    return found
