"""Which card a picture is, by its name. A letter or a number is read by the folder as a whole."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from pathlib import PurePath
from typing import NamedTuple

BACK = "back"


def _words(text: str) -> list[str]:
    # Czech sets tell ž (acorns) from z (leaves) by the accent alone.
    text = unicodedata.normalize("NFC", text).lower().replace("ž", "zh").replace("ß", "ss")
    letters = (
        each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each)
    )
    return re.findall("[a-z0-9]+", "".join(letters))


def _meanings(codes: str, *names: str) -> dict[str, str]:
    return {word: code for code, text in zip(codes, names, strict=True) for word in _words(text)}


# Hungarian, English, German, then Czech and Slovak.
_SUITS = _meanings(
    "ZTPM",
    "zöld levél  leaves leaf green  gras grass grün gruen blatt laub"
    "  zelené zelený zelená zeleň zel listy list",
    "tök  bells bell  schellen schelle schell  kule koule kulový kulová kul gule guľa",
    "piros szív  hearts heart red  herz herzen rot  srdce červené červený červená červeň čer",
    "makk  acorns acorn  eichel eicheln  žaludy zaludy žalud zalud žaluď žalude zalude žal zal ž",
)
_RANKS = _meanings(
    "789XUOKA",
    "7 07 vii  hét hetes  seven  sieben siebener  sedma sedmička",
    "8 08 viii  nyolc nyolcas  eight  acht achter  osma osmička",
    "9 09 ix  kilenc kilences  nine  neun neuner  devítka deviatka",
    "10 x  tíz tízes  ten  zehn zehner  desítka desiatka",
    "u j  alsó  under jack  unter bube  spodek dolník",
    "o f q  felső  over queen  ober dame  svršek filek horník",
    "k  király  king  könig koenig  král",
    "a  ász disznó  ace deuce  ass as daus sau  eso",
)
_BACKS = _words("hát hátlap hátoldal  back cardback backside  rückseite rueckseite  rub")

_SUIT_LETTERS = (
    _meanings("ZTPM", "z", "t", "p", "m"),  # Hungarian, which stands unless another fits better
    _meanings("ZTPM", "l g", "b", "h", "a"),  # English
    _meanings("ZTPM", "g b l", "s", "h r", "e"),  # German
    _meanings("ZTPM", "l", "k g", "s c", "z"),  # Czech, with z for žaludy
    _meanings("ZTPM", "z", "k g", "s c", ""),  # Czech, with z for zelené
)
_COURTS = (
    _meanings("UOKA", "11", "12", "13", "14 1 01"),  # by order
    _meanings("UOKA", "2 02", "3 03", "4 04", "11"),  # by points
    _meanings("UOKA", "s", "v", "", "e"),  # Czech
    _meanings("UOKA", "", "", "", "s d"),  # Sau, Daus
)
_ANY_SUIT = set(_SUITS).union(*_SUIT_LETTERS)
_ANY_RANK = set(_RANKS).union(*_COURTS)


class _Reading(NamedTuple):
    """One way to take a suit and a rank out of a name."""

    spare_words: int
    suit_first: bool
    suit: str
    rank: str


def is_suit(folder_name: str) -> bool:
    return not _ANY_SUIT.isdisjoint(_words(folder_name))


def cards_named(paths: Iterable[PurePath]) -> dict[PurePath, str]:
    """The card or BACK of each path that names one, plainest names first. Paths are relative."""
    words = {path: _words(str(path.with_name(path.stem))) for path in paths}
    readings = {path: list(_readings(each)) for path, each in words.items()}
    schemes = [
        (letters is _SUIT_LETTERS[0], *_read(readings, _SUITS | letters, _RANKS | courts, order))
        for letters, courts, order in product(_SUIT_LETTERS, _COURTS, (True, False))
    ]
    best = max((fit, hungarian) for hungarian, fit, _ in schemes)
    first, *rivals = (cards for hungarian, fit, cards in schemes if (fit, hungarian) == best)
    # What two equally good schemes read differently is not guessed.
    cards = {
        path: card
        for path, card in first.items()
        if all(rival.get(path) == card for rival in rivals)
    }
    for path, each in words.items():
        if not readings[path] and any(word in _BACKS for word in ("".join(each), *each)):
            cards[path] = BACK
    return dict(sorted(cards.items(), key=lambda item: (len(item[0].parts), len(words[item[0]]))))


def _readings(words: list[str]) -> Iterator[_Reading]:
    """Other words may stand around the card's name, as in "scan makk 7 copy"."""
    for start, length in product(range(len(words)), range(1, 5)):
        taken = words[start : start + length]
        name, spare = "".join(taken), len(words) - len(taken)
        for cut in range(1, len(name)):
            left, right = name[:cut], name[cut:]
            if left in _ANY_SUIT and right in _ANY_RANK:
                yield _Reading(spare, True, left, right)
            if left in _ANY_RANK and (suit := right.removeprefix("of")) in _ANY_SUIT:
                yield _Reading(spare, False, suit, left)


def _read(
    readings: Mapping[PurePath, list[_Reading]],
    suits: Mapping[str, str],
    ranks: Mapping[str, str],
    suit_first: bool,
) -> tuple[tuple[int, int], dict[PurePath, str]]:
    """How well one scheme fits the folder, and the cards by that scheme."""
    cards, in_order = {}, 0
    for path, ways in readings.items():
        if known := [way for way in ways if way.suit in suits and way.rank in ranks]:
            way = min(known, key=lambda way: (way.spare_words, way.suit_first != suit_first))
            cards[path] = suits[way.suit] + ranks[way.rank]
            in_order += way.suit_first == suit_first
    return (len(set(cards.values())), in_order), cards
