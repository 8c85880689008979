"""The rule book's text under given rules. docs/learning.md describes the files."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from alsos_qt.engine import Figure, Phase, Rules
from alsos_qt.engine.figures import SIDE_FIGURES
from alsos_qt.engine.rules import SWITCHES
from alsos_qt.languages import SOURCE_LANGUAGE
from alsos_qt.paths import resource

from .facts import rule_facts

_SECTIONS = {
    Phase.TAKING: "bidding",
    Phase.BIDDING: "bidding",
    Phase.BETLI_BIDDING: "bidding",
    Phase.EARLY_FIGURE: "early",
    Phase.EARLY_TALK: "early",
    Phase.EXCHANGE: "exchange",
    Phase.DISCARD: "exchange",
    Phase.MELDS: "melds",
    Phase.LATE_TALK: "figures",
    Phase.FIRST_TRICK: "figures",
    Phase.KONTRA_TALK: "kontra",
    Phase.GYERUNK: "gyerunk",
    Phase.PLAY: "play",
    Phase.OVER: "score",
}


class Section(NamedTuple):
    name: str
    title: str
    lines: tuple[str, ...]


def section_of(phase: Phase) -> str:
    return _SECTIONS.get(phase, "overview")


def sections(
    rules: Rules, language: str, phrases: Mapping[str, str], named: Callable[[str], str]
) -> tuple[Section, ...]:
    """The book, with the lines that hold under these rules and their numbers filled in.

    `phrases` are filled in like the numbers, and each is a feature that holds unless it is empty.
    `named` puts in the names of cards. A section that the language lacks is in English.
    """
    facts = {**rule_facts(rules), **phrases}
    features = _features(rules) | {name: bool(phrase) for name, phrase in phrases.items()}
    found = []
    for name, (title, *lines) in (_chapters(SOURCE_LANGUAGE) | _chapters(language)).items():
        kept = (named(_if_it_holds(line, features)).format(**facts) for line in lines)
        text = "\n".join(filter(None, kept)).replace("\n+ ", " ")
        found.append(Section(name, title, tuple(text.splitlines())))
    return tuple(found)


def source(language: str) -> str:
    """The text of the language's own file; empty if it has none."""
    folder = resource("lessons") if language == SOURCE_LANGUAGE else resource("lessons", language)
    return _read(folder / "rule_book.txt")


@cache
def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def _chapters(language: str) -> dict[str, list[str]]:
    """Each section's title and lines, by its name."""
    parts = (chapter.partition(" ") for chapter in f"\n{source(language)}".split("\n# ")[1:])
    return {name: list(filter(None, text.splitlines())) for name, _, text in parts}


def folded(text: str) -> str:
    """In lower case and without accents, letter for letter, so that places in it still match.

    >>> folded("Tulétroá, FELSŐ")
    'tuletroa, felso'
    """
    return "".join(unicodedata.normalize("NFD", letter)[0].lower()[0] for letter in text)


def search_words(query: str) -> list[str]:
    return folded(unicodedata.normalize("NFC", query)).split()


def _features(rules: Rules) -> dict[str, bool]:
    """What a line of the book may ask of the rules. An option that cannot matter counts as off."""
    base, betli = rules.base, Figure.BETLI in rules.figures
    return {
        **{phase.name.lower(): phase in rules.phases for phase in Phase},
        **{name: value for name, value in vars(base).items() if isinstance(value, bool)},
        **{switch: bool(rules.options.get(switch)) for switch in SWITCHES},
        **{figure: figure in rules.figures for figure in Figure},
        "figures": any(figure in rules.figures for figure in SIDE_FIGURES),
        "announcements": bool(rules.early_figures | rules.late_figures),
        "betli_announced": Figure.BETLI in rules.late_figures,
        "betli_bid": betli and Phase.BETLI_BIDDING in rules.phases,
        "betli_overtake": betli and rules.betli_overtake,
        "bela_always_counts": rules.bela_always_counts,
        "defenders_pool": rules.defenders_pool and rules.players == 3,
        "kontra": rules.kontra_limit > 0,
        "rekontra": rules.kontra_limit > 1,
        "three": rules.players == 3,
        "clockwise": base.talk_step < 0,
    }


def _if_it_holds(line: str, features: Mapping[str, bool]) -> str:
    if not line.startswith("?"):
        return line
    condition, _, text = line[1:].partition(" ")
    holds = [features[each.lstrip("-")] != each.startswith("-") for each in condition.split(",")]
    return text if all(holds) else ""
