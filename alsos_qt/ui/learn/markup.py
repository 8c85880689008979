"""The marks in teaching text: **bold** and [links](section)."""

import re
from html import escape

from ..text.signs import unsigned


def inline_html(text: str) -> str:
    html = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text, quote=False))
    return re.sub(r"\[([^]]+)]\((\w+)\)", r'<a href="\2">\1</a>', html).replace("\n", "<br>")


def unmarked(text: str) -> str:
    """As a screen reader is to read it."""
    return unsigned(text).replace("**", "")
