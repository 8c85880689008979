"""What the player is told about a folder of card pictures."""

from collections.abc import Collection
from pathlib import PurePath

from alsos_qt.engine import PACK, Card
from alsos_qt.storage.plain_text import one_line

from .cards import card_list
from .language import translate

_MOST_NAMED = 8


def naming_text() -> str:
    return translate(
        "Packs",
        "Name each picture by its suit and rank, like makk-also.jpg, UEichel.jpg, zaludy-7.png "
        "or Acorns/ace.jpg, and the back as back.png.",
    )


def missing_text(missing: Collection[Card]) -> str:
    if not missing:
        return translate("Packs", "All 32 cards were found.")
    if len(missing) > _MOST_NAMED:
        text = translate("Packs", "Found {count} of the 32 cards. The Tell pack supplies the rest.")
        return text.format(count=len(PACK) - len(missing))
    text = translate("Packs", "These cards are missing, so the Tell pack supplies them: {cards}.")
    return text.format(cards=card_list(missing))


def unreadable_text(files: Collection[PurePath]) -> str:
    text = translate(
        "Packs", "These card pictures are cut short, damaged, or not PNG, JPEG or SVG: {files}"
    )
    return text.format(files=_file_list(files))


def unnamed_text(files: Collection[PurePath]) -> str:
    text = translate("Packs", "These pictures are left out, as their names tell no card: {files}")
    return text.format(files=_file_list(files))


def _file_list(files: Collection[PurePath]) -> str:
    names = [one_line(str(file)) for file in files]
    return ", ".join(names[:_MOST_NAMED]) + (", …" if names[_MOST_NAMED:] else "")
