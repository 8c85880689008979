"""What a lesson is made of. docs/learning.md describes the files."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fnmatch import fnmatchcase

from alsos_qt.engine import Action, Card, Deal, Phase
from alsos_qt.languages import SOURCE_LANGUAGE

KONTRA = "kontra"  # among what a lesson teaches


class Text(dict[str, str]):
    """A text by language, with **bold** and the {names} of facts. English stands in for any."""

    def __missing__(self, language: str) -> str:
        return self.get(SOURCE_LANGUAGE, "")


class CoursePart(StrEnum):
    """A group of lessons, by its name in their files."""

    BASICS = "basics"
    FIGURES = "figures"
    STRATEGY = "strategy"
    CLASSIC = "classic"
    EXTRA = "extra"


class Detail(StrEnum):
    """What the table leaves out until it has been taught, or while it would give an answer away."""

    TALON = "talon"
    TRUMPS = "trumps"
    ROLES = "roles"
    POINTS = "points"


@dataclass(frozen=True)
class Moves:
    """A set of actions, as patterns like "play Z?"."""

    patterns: tuple[str, ...]

    def __contains__(self, action: Action) -> bool:
        text = f"{action.verb} {action.what}".strip()
        return any(fnmatchcase(text, pattern) for pattern in self.patterns)


@dataclass(frozen=True)
class Do:
    """Make these moves on the table, in order; with `to_the_end`, then any until the deal ends."""

    moves: tuple[Moves, ...]
    to_the_end: bool = False


@dataclass(frozen=True)
class Find:
    """Point at a card: one of `among`, or if that is empty, one in the hand."""

    cards: Moves
    among: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Count:
    """Choose the number that the engine gives for `fact`, among `others`."""

    fact: str
    others: tuple[int, ...]


@dataclass(frozen=True)
class YesOrNo:
    """Say yes or no. It is yes unless the engine gives 0 for `fact`."""

    fact: str


@dataclass(frozen=True)
class TryCoach:
    """Play the step's deal with the coach at a practice table, or decline. Either is right."""


Task = Do | Find | Count | YesOrNo | TryCoach


@dataclass(frozen=True)
class Step:
    """One task of a lesson, with its texts.

    `deal`, `before` and `phase` set the table; `they` are the other players' moves.
    `wrong` explains particular mistakes and `why` all others. `done` is read afterwards, and
    `expect` holds the facts that the texts rely on. `labels` stand under the cards to `show`.
    """

    task: Task
    say: Text
    why: Text
    done: Text
    wrong: tuple[tuple[Moves, Text], ...]
    show: tuple[Card, ...]
    labels: Text
    lit: tuple[Card, ...]
    hide: frozenset[Detail]
    deal: Deal | None
    before: tuple[Action, ...]
    phase: Phase | None
    they: tuple[Action, ...]
    expect: Mapping[str, int]


@dataclass(frozen=True)
class Lesson:
    """One lesson of the course.

    `name` is stored with the learner's progress; `section` is its page of the rule book.
    `recap` holds the few points that it ends with.
    """

    name: str
    part: CoursePart
    section: str
    emblem: tuple[Card, ...]
    title: Text
    about: Text
    steps: tuple[Step, ...]
    recap: tuple[Text, ...]
    teaches: frozenset[str] = frozenset()  # figures by name, and KONTRA
