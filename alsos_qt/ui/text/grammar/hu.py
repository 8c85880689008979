"""Hungarian: the article, and endings by vowel harmony. An ending goes on the last word."""

import re

_BACK, _FRONT, _ROUNDED, _NEUTRAL = "aáoóuú", "e", "öőüű", "éií"
_VOWELS = _BACK + _FRONT + _ROUNDED + _NEUTRAL
_DIGRAPHS = ("cs", "gy", "ly", "ny", "sz", "ty", "zs")
_NUMERALS = {"VII": "hetes", "VIII": "nyolcas", "IX": "kilences", "X": "tízes"}
_TIMES = {"1": "egyszer", "2": "kétszer", "3": "háromszor", "4": "négyszer", "5": "ötször"}
_TIMES |= {"6": "hatszor", "7": "hétszer", "8": "nyolcszor", "9": "kilencszer"}
_ALL = {"2": "mindkét", "3": "mindhárom", "4": "mind a négy", "8": "mind a nyolc"}


def _with_article(words: str) -> str:
    if words.startswith(("a ", "az ")):
        return words
    vowel_first = words.lstrip("„")[0].lower() in _VOWELS or words in ("1", "5")  # első, ötödik
    return f"az {words}" if vowel_first else f"a {words}"


def _spelled_out(words: str) -> str:
    start, space, last = words.rpartition(" ")
    return start + space + _NUMERALS.get(last, last)


def _harmonic(words: str, back: str, front: str, rounded: str = "") -> str:
    """The ending that suits the last vowel that is not neutral."""
    vowels = [letter for letter in words.split()[-1].lower() if letter in _VOWELS]
    deciding = next((vowel for vowel in reversed(vowels) if vowel not in _NEUTRAL), _FRONT)
    if deciding in _BACK:
        return back
    return rounded if rounded and vowels[-1:] == [deciding] and deciding in _ROUNDED else front


def _stem(words: str) -> str:
    """What an ending is put on: a final a or e is lengthened."""
    words = _spelled_out(words)
    return words[:-1] + {"a": "á", "e": "é"}.get(words[-1], words[-1])


def _object(words: str) -> str:
    if words.endswith("”"):  # a quotation takes no ending, so a noun bears it
        return f"{_with_article(words)} lehetőséget"
    stem = _stem(words)
    if stem.endswith("húsz"):
        return stem + "at"
    if stem.endswith("öld"):  # zöldet, not by the rule for rounded vowels
        return stem + "et"
    if re.search(f"[{_VOWELS}](|j|l|ly|n|ny|r|s|sz|ssz|z|zs)$", stem):
        return stem + "t"
    return stem + _harmonic(stem, "ot", "et", "öt")


def _possessed(words: str) -> str:
    stem = _stem(words)
    if stem.endswith(("c", "j", "s", "y", "z")):
        return stem + _harmonic(stem, "a", "e")
    return stem + _harmonic(stem, "ja", "je")


def _yours(words: str) -> str:
    stem = _stem(words)
    if stem[-1] in _VOWELS:
        return stem + "d"
    return stem + ("ad" if stem.endswith("húsz") else _harmonic(stem, "od", "ed", "öd"))


def _together_with(words: str) -> str:
    stem = _stem(words)
    ending = _harmonic(stem, "al", "el")
    if stem[-1] in _VOWELS:
        return f"{stem}v{ending}"
    sound = stem[-2:] if stem.endswith(_DIGRAPHS) else stem[-1]
    start = stem.removesuffix(sound)
    return start + ("" if start.endswith(sound[0]) else sound[0]) + sound + ending


FORMS = {
    "a": _with_article,  # az ultimó
    "d": _yours,  # ultimód
    "t": _object,  # ultimót
    "j": _possessed,  # ultimója
    "val": _together_with,  # ultimóval
    "hoz": lambda words: _stem(words) + _harmonic(_stem(words), "hoz", "hez", "höz"),  # ultimóhoz
    "nak": lambda words: _stem(words) + _harmonic(_stem(words), "nak", "nek"),  # ultimónak
    "ra": lambda words: _stem(words) + _harmonic(_stem(words), "ra", "re"),  # ultimóra
    "ig": lambda words: _stem(words) + "ig",  # kilencesig
    "mind": lambda count: _ALL.get(count, f"mind {_with_article(count)}"),  # mindhárom
    "szo": _spelled_out,  # hetes, for VII
    "szor": lambda count: _TIMES.get(count, f"{count} alkalommal"),  # háromszor
}
