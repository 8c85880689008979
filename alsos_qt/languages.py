"""The languages on offer: one for each catalogue in resources/translations."""

import re
from collections.abc import Iterable

from .paths import resource

SOURCE_LANGUAGE = "en"  # of the texts in the code, which stand in for any missing translation


def language_codes() -> tuple[str, ...]:
    """In the order in which they are offered: the translations, then the source language."""
    found = {path.stem for path in resource("translations").glob("*.qm")}
    return (*sorted(found - {SOURCE_LANGUAGE}), SOURCE_LANGUAGE)


def best_language(locales: Iterable[str]) -> str:
    """The first language on offer among locale names such as "pt-BR" or "de_AT.UTF-8"."""
    codes = language_codes()
    for locale in locales:
        parts = re.split(r"[-_.:@]", locale)
        for code in ("_".join(parts[:2]), parts[0]):
            if code in codes:
                return code
    return SOURCE_LANGUAGE


def read_translation(code: str, context: str, source: str) -> str:
    """Looks a text up in a catalogue's XML, for when Qt cannot be loaded."""
    from xml.etree import ElementTree

    try:
        catalogue = ElementTree.parse(resource("translations", f"{code}.ts"))
    except (OSError, ElementTree.ParseError):
        return source
    for message in catalogue.iterfind(f"context[name='{context}']/message"):
        if message.findtext("source") == source:
            return message.findtext("translation") or source
    return source
