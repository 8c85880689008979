"""Every place that the player can be sent to. A screen names a route, never another screen."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from alsos_qt.engine import Deal
from alsos_qt.storage.rule_set_file import NamedRules
from alsos_qt.storage.sitting import Occupant, Sitting

if TYPE_CHECKING:  # these load when a lesson or a drill is first opened
    from alsos_qt.coach import drills, hints, lessons

Way = Callable[[], object]  # opens a page again, as it was left


@dataclass(frozen=True)
class Route:
    """A place's name, with what is needed to show it. One feature serves each."""


class StartScreen(Route):
    pass


class MatchTable(Route):
    """The table of the match in progress."""


class UnfinishedMatches(Route):
    pass


class Profiles(Route):
    """Who is playing?"""


class Regulars(Route):
    """The coffee house's tables, and the characters who sit at them."""


class DuplicateRounds(Route):
    pass


class PlayTogether(Route):
    """The seating of two or three people at one screen."""


class History(Route):
    pass


class Statistics(Route):
    pass


@dataclass(frozen=True)
class Settings(Route):
    at_rules: bool = False


@dataclass(frozen=True)
class ReceivedRuleSet(Route):
    named: NamedRules


@dataclass(frozen=True)
class OpenRecord(Route):
    path: Path


@dataclass(frozen=True)
class SaveRecord(Route):
    sitting: Sitting


@dataclass(frozen=True)
class Replay(Route):
    """The viewer, at the deal in `place`."""

    sitting: Sitting
    place: int
    back: Way


class Course(Route):
    pass


@dataclass(frozen=True)
class CourseLesson(Route):
    lesson: "lessons.Lesson"


@dataclass(frozen=True)
class LessonNamed(Route):
    """A lesson that something else points to, and that leads `back` there."""

    name: str
    back: Way


class Drills(Route):
    pass


@dataclass(frozen=True)
class DrillQuestions(Route):
    topic: "drills.Topic | None" = None  # None asks questions of every kind


@dataclass(frozen=True)
class RuleBookSection(Route):
    section: str


@dataclass(frozen=True)
class DealReview(Route):
    """The coach's review of the finished deal in `place`."""

    sitting: Sitting
    place: int


@dataclass(frozen=True)
class MatchReview(Route):
    """The coach's review of all the finished deals."""

    sitting: Sitting


@dataclass(frozen=True)
class PracticeTable(Route):
    """A table that plays on from a position, and stores nothing."""

    start: Deal
    seats: tuple[Occupant, ...]
    title: Callable[[], str]
    back: Way
    another: Way | None = None


@dataclass(frozen=True)
class ShowMe(Route):
    """An advice and its rival, played on the table. `names` are by seat."""

    advice: "hints.Advice"
    names: tuple[str, ...]
    back: Way


class DealSetUp(Route):
    pass


class FigurePractice(Route):
    pass


@dataclass(frozen=True)
class JudgementDrill(Route):
    """A round of questions with hidden hands. `kind` is the value of a `Judgement`; None mixes."""

    kind: str | None = None


class OwnMistakes(Route):
    """A round of the player's own mistakes that are due."""


class Puzzles(Route):
    pass
