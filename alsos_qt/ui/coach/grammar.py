"""Words that the Hungarian translation inflects.

`{cards:t}` is the object, `{figure:j}` the thing possessed, and `{choice:a}` has its article.
"""

from collections.abc import Sequence

from alsos_qt.engine import Card

from ..language import translate
from ..words.bets import with_article
from ..words.cards import card_name
from ..words.people import joined

_OBJECT_ENDINGS = dict(
    zip("789XUOKA", ("-est", "-ast", "-est", "-est", "t", "t", "t", "t"), strict=True)
)
_POSSESSED = {
    "tulétroá": "tulétroája",
    "százas": "százasa",
    "negyvennégyes": "negyvennégyese",
    "kétszázas": "kétszázasa",
    "betli": "betlije",
    "kassza": "kasszája",
}


class Phrase:
    def __init__(self, plain: str, **forms: str) -> None:
        self._forms = {"": plain} | forms

    def __format__(self, form: str) -> str:
        return self._forms[form]


def _as_object(card: Card) -> str:
    return card_name(card) + _OBJECT_ENDINGS[card[1]]


def card_phrase(card: Card) -> Phrase:
    """Without an article."""
    return Phrase(card_name(card), t=_as_object(card))


def cards_phrase(cards: Sequence[Card]) -> Phrase:
    """Each with its article. `{cards:any}` joins them with "or"."""
    names = [with_article(card_name(card)) for card in cards]
    either = "".join(names)
    if len(names) > 1:
        pattern = translate("Why", "{first} or {last}")
        either = pattern.format(first=", ".join(names[:-1]), last=names[-1])
    objects = [with_article(_as_object(card)) for card in cards]
    return Phrase(joined(names), a=joined(names), t=joined(objects), any=either)


def figure_phrase(name: str) -> Phrase:
    return Phrase(name, j=_POSSESSED.get(name, name + "ja"))


def quoted_phrase(words: str) -> Phrase:
    quoted = translate("Why", "“{words}”").format(words=words)
    article = with_article(words).split()[0]
    return Phrase(quoted, a=f"{article} {quoted}", t=f"{article} {quoted} lehetőséget")
