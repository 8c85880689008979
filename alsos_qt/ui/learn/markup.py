"""Teaching text as rich text: **bold**, [links](section), and a suit's sign before its name."""

import re
from functools import cache
from html import escape

from PySide6.QtCore import QBuffer, QEvent, QSize, Qt
from PySide6.QtWidgets import QLabel

from alsos_qt.engine.cards import SUITS

from .. import theme
from ..card_art import suit_icon
from ..words.cards import suit_name

_SUIT_OF = {suit_name(suit): suit for suit in SUITS}
_SUIT_WORD = re.compile(rf"\b({'|'.join(_SUIT_OF)})", re.IGNORECASE)


def inline(text: str, sign_size: int = 0, ratio: float = 1) -> str:
    def signed(word: re.Match[str]) -> str:
        source = _sign(_SUIT_OF[word[1].lower()], round(sign_size * ratio))
        size = f'width="{sign_size}" height="{sign_size}"'
        return f'<img src="{source}" {size} style="vertical-align:middle">&#8239;{word[1]}'

    html = re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", escape(text, quote=False))
    html = re.sub(r"\[([^]]+)]\((\w+)\)", r'<a href="\2">\1</a>', html).replace("\n", "<br>")
    return _SUIT_WORD.sub(signed, html) if sign_size else html


def unmarked(text: str) -> str:
    return text.replace("**", "")


@cache
def _sign(suit: str, pixels: int) -> str:
    buffer = QBuffer()
    suit_icon(suit).pixmap(QSize(pixels, pixels), 1.0).save(buffer, "PNG")
    return f"data:image/png;base64,{bytes(buffer.data().toBase64().data()).decode()}"


class Prose(QLabel):
    """`scale` is relative to ordinary text, which follows the window's size."""

    def __init__(self, words: str = "", scale: float = 1.1) -> None:
        super().__init__()
        self.words, self._scale = words, scale
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.say(words)

    def say(self, words: str) -> None:
        self.words, size = words, round(theme.em() * self._scale)
        html = inline(words, round(size * 1.15), self.devicePixelRatioF())
        gap = f'<p style="margin:{size // 2}px 0 0 0">'
        self.setText(f'<div style="font-size:{size}px">{html.replace("<br><br>", gap)}</div>')
        self.setAccessibleName(unmarked(words))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and hasattr(self, "words"):
            self.say(self.words)
