"""Words that the Hungarian translation inflects.

`{cards:t}` is the object, `{figure:j}` the thing possessed, and `{choice:a}` has its article.
"""

from collections.abc import Sequence

from alsos_qt.engine import Card

from .bets import with_article
from .cards import card_name, suit_name
from .language import translate
from .people import joined

_OBJECTS = {"7": "hetest", "8": "nyolcast", "9": "kilencest", "X": "tízest"}
_OBJECTS |= {"U": "alsót", "O": "felsőt", "K": "királyt", "A": "ászt"}
_TIMES = {2: "kétszer", 3: "háromszor", 4: "négyszer", 5: "ötször"}
_TIMES |= {6: "hatszor", 7: "hétszer", 8: "nyolcszor", 9: "kilencszer"}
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
    return f"{suit_name(card[0])} {_OBJECTS[card[1]]}"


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


def count_phrase(count: int) -> Phrase:
    """From 2 to 9. `{count:szor}` is so many times."""
    return Phrase(str(count), szor=_TIMES[count])


def figure_phrase(name: str) -> Phrase:
    return Phrase(name, j=_POSSESSED.get(name, name + "ja"))


def quoted_phrase(words: str) -> Phrase:
    quoted = translate("Why", "“{words}”").format(words=words)
    article = with_article(words).split()[0]
    return Phrase(quoted, a=f"{article} {quoted}", t=f"{article} {quoted} lehetőséget")
