"""A match together with who plays it."""

from dataclasses import dataclass, field, replace
from uuid import uuid4

from alsos_qt.engine import Match

HUMAN = 0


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
