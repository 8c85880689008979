"""Finding a pack's pictures in a folder, under whatever names people give them."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImageReader

from alsos_qt.engine import PACK

BACK = "back"

_SUIT_NAMES = {
    "Z": "z zold level leaves leaf green",
    "T": "t tok bells bell",
    "P": "p piros sziv hearts heart red",
    "M": "m makk acorns acorn",
}
_RANK_NAMES = {
    "7": "7 07 vii het hetes seven",
    "8": "8 08 viii nyolc nyolcas eight",
    "9": "9 09 ix kilenc kilences nine",
    "X": "x 10 tiz tizes ten",
    "U": "u also under unter",
    "O": "o f felso over ober",
    "K": "k kiraly king",
    "A": "a asz diszno ace daus deuce",
}
_BY_NAME = dict.fromkeys(("back", "cardback", "hat", "hatlap", "hatoldal"), BACK) | {
    name: suit + rank
    for suit, suit_names in _SUIT_NAMES.items()
    for rank, rank_names in _RANK_NAMES.items()
    for one in suit_names.split()
    for other in rank_names.split()
    for name in (one + other, other + one, f"{other}of{one}")
}


class FoundPack(NamedTuple):
    files: dict[str, Path]  # by card, or BACK
    unreadable: tuple[Path, ...]

    @property
    def missing(self) -> tuple[str, ...]:
        return tuple(card for card in PACK if card not in self.files)


def card_named(file_stem: str) -> str | None:
    """
    >>> card_named("Makk_Alsó"), card_named("tök 10"), card_named("notes")
    ('MU', 'TX', None)
    """
    return _BY_NAME.get(re.sub("[^a-z0-9]", "", unicodedata.normalize("NFKD", file_stem).lower()))


def picture_reader(path: Path) -> QImageReader:
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    return reader


def find_pack(folder: Path) -> FoundPack:
    try:
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        paths = []
    files: dict[str, Path] = {}
    unreadable = []
    for path in paths:
        card = card_named(path.stem)
        if card is None or card in files:
            continue
        if path.is_file() and picture_reader(path).size().isValid():
            files[card] = path
        else:
            unreadable.append(path)
    return FoundPack(files, tuple(unreadable))
