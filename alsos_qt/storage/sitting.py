"""A match together with who plays it."""

from dataclasses import dataclass, field, replace
from uuid import uuid4

from alsos_qt.engine import Length, Match

HUMAN = 0
LEVELS = ("beginner", "club", "master")
LONGEST_NAME = 24


@dataclass(frozen=True)
class Sitting:
    """By seat: `names` (empty for the default one) and `levels` (empty for the human).

    `aided` holds the places in `match.deals` of deals played with undo, hints or open hands.
    """

    match: Match
    names: tuple[str, ...]
    levels: tuple[str, ...]
    aided: frozenset[int] = frozenset()
    key: str = field(default_factory=lambda: uuid4().hex)

    def with_aid(self) -> "Sitting":
        return replace(self, aided=self.aided | {len(self.match.deals) - 1})

    def only(self, place: int) -> "Sitting":
        """One of its deals, as a match of its own."""
        match = Match(self.match.rules, Length(deals=1), (self.match.deals[place],))
        return Sitting(
            match, self.names, self.levels, frozenset({0} if place in self.aided else ())
        )
