"""The player's own pack: read from a folder of pictures once, and kept in the data folder."""

import re
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QImageWriter

from alsos_qt.ai import Cancelled
from alsos_qt.engine import PACK

from ..folders import data_folder
from .pack_names import cards_named, is_suit
from .pack_pictures import card_picture

_COPY = re.compile("own-pack-[0-9a-f]{8}")
_PICTURE = re.compile(r"\.(png|jpe?g|jfif|svgz?|webp|gif|bmp|tiff?|hei[cf]|avif)", re.IGNORECASE)
_MANY = 4  # pictures without a card's name
_CONVINCING = 24  # cards, among any number of other pictures


class PackListing(NamedTuple):
    """What the names in a folder say. The paths are relative to it."""

    files: dict[str, list[PurePath]]  # by card or BACK, the likeliest first
    others: list[PurePath]  # pictures that name no card

    @property
    def by_chance(self) -> bool:
        """Whether so few of the pictures name a card that these cannot be trusted either."""
        named, others = sum(map(len, self.files.values())), len(self.others)
        return len(self.files) < _CONVINCING and others >= max(named, _MANY)


class Picture(NamedTuple):
    file: PurePath
    image: QImage
    png: bytes


@dataclass
class FoundPack:
    others: list[PurePath]
    pictures: dict[str, Picture] = field(default_factory=dict)  # by card, or BACK
    unreadable: dict[str, PurePath] = field(default_factory=dict)

    @property
    def missing(self) -> list[str]:
        return [card for card in PACK if card not in self.pictures]


def list_pack(folder: Path) -> PackListing:
    """Finds the cards among a folder's names. Raises OSError if it cannot be read."""
    paths = []
    for path in _visible(folder):
        with suppress(OSError):
            inside = _visible(path) if is_suit(path.name) and path.is_dir() else [path]
            paths += [PurePath(each.relative_to(folder)) for each in inside]
    cards = cards_named(paths)
    files: dict[str, list[PurePath]] = {}
    for name, card in cards.items():
        files.setdefault(card, []).append(name)
    return PackListing(files, [p for p in paths if p not in cards and _PICTURE.fullmatch(p.suffix)])


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def read_pack(
    folder: Path, listing: PackListing, cancel: Event, report: Callable[[float], object]
) -> FoundPack:
    """Reads the listed pictures. It is slow with photographs, so it is work for a Job."""
    found = FoundPack(listing.others)
    for count, (card, files) in enumerate(listing.files.items(), 1):
        for file in files:
            if cancel.is_set():
                raise Cancelled
            if image := card_picture(folder / file):
                found.pictures[card] = Picture(file, image, _png(image))
                break
        else:
            found.unreadable[card] = files[0]
        report(count / len(listing.files))
    return found


def _png(image: QImage) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def keep_copy(found: FoundPack) -> str:
    """Copies the pack into the data folder.

    Gives the value for PACK_FOLDER, which holds wherever the data folder is moved.
    """
    copy = data_folder() / f"own-pack-{secrets.token_hex(4)}"
    copy.mkdir(parents=True)
    try:
        for card, picture in found.pictures.items():
            (copy / f"{card}.png").write_bytes(picture.png)
    except OSError:
        drop_copy(copy.name)
        raise
    return copy.name


def is_copy(folder: str) -> bool:
    """Whether it is our copy, and not the player's folder, as the first release stored it."""
    return bool(_COPY.fullmatch(folder))


def drop_copy(folder: str) -> None:
    if is_copy(folder):
        shutil.rmtree(data_folder() / folder, ignore_errors=True)


def own_files(folder: str) -> dict[str, list[Path]]:
    """The pictures, by card or BACK, for a value of PACK_FOLDER. Empty if it has vanished."""
    place = data_folder() / folder if is_copy(folder) else Path(folder)
    try:
        files = list_pack(place).files if folder else {}
    except (OSError, ValueError):
        return {}
    return {card: [place / name for name in names] for card, names in files.items()}
