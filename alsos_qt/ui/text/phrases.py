"""Parts of sentences: a name with its article, a series, a quotation."""

from collections.abc import Sequence

from alsos_qt.engine import Card
from alsos_qt.engine.goals import TRUMP, NamedCards

from .cards import card_name, rank_name
from .grammar import WordList
from .language import translate
from .people import joined

Phrase = WordList | str


def with_article(name: str) -> str:
    return translate("Phrases", "the {name}").format(name=name)


def series(words: Sequence[str]) -> WordList:
    return WordList(list(words), _join)


def cards_phrase(cards: Sequence[Card]) -> WordList:
    """Each with its article."""
    return WordList([with_article(card_name(card)) for card in cards], _join)


def named_cards_phrase(cards: NamedCards, trump: str | None) -> WordList:
    """The cards that a figure names: "the trump VII", or a plain card as it is with `trump`."""
    a_trump = translate("Phrases", "the trump {rank}")
    names = [
        a_trump.format(rank=rank_name(card[1]))
        if name[0] == TRUMP
        else with_article(card_name(card))
        for name, card in zip(cards.names.split(), cards.under(trump or TRUMP), strict=True)
    ]
    return WordList(names, _join)


def quoted_phrase(words: str) -> str:
    return translate("Phrases", "“{words}”").format(words=words)


def _join(words: list[str], any_one: bool) -> str:
    if not any_one or len(words) < 2:
        return joined(words)
    return translate("Phrases", "{first} or {last}").format(
        first=", ".join(words[:-1]), last=words[-1]
    )
