"""The one source of the names of suits, ranks and cards: the language's own, or the Hungarian.

A suit's name, and so a card's, begins with its sign. Texts get the names through placeholders.
"""

import re

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

from alsos_qt.engine import Card

from .grammar import Grammar
from .signs import SIGNS

# Each in Hungarian, then in the singular and the plural of the language in use.
_WORDS = {
    "Z": ("zöld", QT_TRANSLATE_NOOP("Names", "leaf"), QT_TRANSLATE_NOOP("Names", "leaves")),
    "T": ("tök", QT_TRANSLATE_NOOP("Names", "bell"), QT_TRANSLATE_NOOP("Names", "bells")),
    "P": ("piros", QT_TRANSLATE_NOOP("Names", "heart"), QT_TRANSLATE_NOOP("Names", "hearts")),
    "M": ("makk", QT_TRANSLATE_NOOP("Names", "acorn"), QT_TRANSLATE_NOOP("Names", "acorns")),
    "7": ("VII", QT_TRANSLATE_NOOP("Names", "seven"), QT_TRANSLATE_NOOP("Names", "sevens")),
    "8": ("VIII", QT_TRANSLATE_NOOP("Names", "eight"), QT_TRANSLATE_NOOP("Names", "eights")),
    "9": ("IX", QT_TRANSLATE_NOOP("Names", "nine"), QT_TRANSLATE_NOOP("Names", "nines")),
    "X": ("X", QT_TRANSLATE_NOOP("Names", "ten"), QT_TRANSLATE_NOOP("Names", "tens")),
    "U": ("alsó", QT_TRANSLATE_NOOP("Names", "under"), QT_TRANSLATE_NOOP("Names", "unders")),
    "O": ("felső", QT_TRANSLATE_NOOP("Names", "over"), QT_TRANSLATE_NOOP("Names", "overs")),
    "K": ("király", QT_TRANSLATE_NOOP("Names", "king"), QT_TRANSLATE_NOOP("Names", "kings")),
    "A": ("ász", QT_TRANSLATE_NOOP("Names", "ace"), QT_TRANSLATE_NOOP("Names", "aces")),
}
_NUMERALS = {"7": "VII", "8": "VIII", "9": "IX", "X": "X"}
_CARD = QT_TRANSLATE_NOOP("Names", "{suit} {rank}")
# The plural of a Hungarian name in another language.
_MANY_NUMERALS = QT_TRANSLATE_NOOP("Names", "{rank}s")
_MANY_PICTURES = QT_TRANSLATE_NOOP("Names", "{rank} cards")

PLACEHOLDER = re.compile(
    r"\{(?P<name>[ZTPM][789XUOKA]|suits?_[ZTPM]|ranks?_[789XUOKA])(?::(?P<forms>[a-z,]+))?\}"
)

_borrowed = False


def borrow_hungarian(borrowed: bool) -> None:
    """Has a language other than Hungarian use the Hungarian names, or its own again."""
    global _borrowed
    _borrowed = borrowed


def are_hungarian() -> bool:
    return rank_name("U") == _WORDS["U"][0]


def suit_name(suit: str) -> str:
    """As of one card: "your last acorn"."""
    return SIGNS[suit] + _word(suit)


def suit_plural(suit: str) -> str:
    """As of the whole suit: "with acorns as trumps"."""
    return suit_name(suit) if _borrowed else SIGNS[suit] + _translated(_WORDS[suit][2])


def rank_name(rank: str) -> str:
    return _word(rank)


def rank_plural(rank: str) -> str:
    if not _borrowed:
        return _translated(_WORDS[rank][2])
    pattern = _MANY_NUMERALS if rank in _NUMERALS else _MANY_PICTURES
    return _translated(pattern).format(rank=_word(rank))


def short_rank(rank: str) -> str:
    """For a cell of a table: the numeral that the card carries, or the start of its name."""
    initials_differ = len({_word(each)[0] for each in "UOKA"}) == 4 and not are_hungarian()
    return _NUMERALS.get(rank) or _word(rank)[: 1 if initials_differ else 3].capitalize()


def card_name(card: Card) -> str:
    suit, rank = _word(card[0]), _word(card[1])
    name = f"{suit} {rank}" if _borrowed else _translated(_CARD).format(suit=suit, rank=rank)
    return SIGNS[card[0]] + name


def fill_names(text: str, grammar: Grammar) -> str:
    """Puts the names in for `{MA}`, `{suit_M}`, `{suits_M}`, `{rank_U}` and `{ranks_U}`."""
    kinds = {"suit": suit_name, "suits": suit_plural, "rank": rank_name, "ranks": rank_plural}

    def name(found: re.Match[str]) -> str:
        kind, _, code = found["name"].rpartition("_")
        return grammar.format_field(kinds.get(kind, card_name)(code), found["forms"] or "")

    return PLACEHOLDER.sub(name, text) if "{" in text else text


def _word(code: str) -> str:
    hungarian, singular, _ = _WORDS[code]
    return hungarian if _borrowed else _translated(singular)


def _translated(source: object) -> str:
    # Not by language.translate, which itself fills in the names.
    return QCoreApplication.translate("Names", str(source))
