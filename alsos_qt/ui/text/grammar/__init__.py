"""What a catalogue cannot say: the forms that a word takes in a sentence.

A translation asks for a form after a colon, as in `{card:t}`, or for several, parted by commas.
The module here that is named by the language's code lists them in `FORMS`. Every language has
English's forms too, for a text that it lacks is shown in English.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from importlib.util import find_spec
from string import Formatter

from .en import FORMS as ENGLISH_FORMS

Forms = Mapping[str, Callable[[str], str]]


class WordList:
    """Words that each take the form asked for, and are joined by "and", or with `:any` by "or"."""

    ANY = "any"

    def __init__(self, words: list[str], join: Callable[[list[str], bool], str]) -> None:
        self.words, self.join = words, join

    def __str__(self) -> str:
        return self.join(self.words, False)


class Grammar(Formatter):
    """Fills in a text's fields, each in the form that the text asks for."""

    def __init__(self, forms: Forms) -> None:
        self.forms = forms

    def format_field(self, value: object, format_spec: str) -> str:
        asked = format_spec.split(",")
        if format_spec and not all(map(str.isalpha, asked)):  # a number's layout, like `.1f`
            return format(value, format_spec)
        if isinstance(value, WordList):
            words = [self._inflected(word, asked) for word in value.words]
            return value.join(words, WordList.ANY in asked)
        return self._inflected(str(value), asked)

    def _inflected(self, word: str, asked: list[str]) -> str:
        for form in asked:
            if word and form in self.forms:
                word = self.forms[form](word)
        return word


def grammar_of(code: str) -> Grammar:
    module = f"{__name__}.{code}"
    return Grammar(ENGLISH_FORMS | (import_module(module).FORMS if find_spec(module) else {}))
