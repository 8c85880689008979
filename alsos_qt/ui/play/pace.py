"""Hides the computer's forced moves, which would otherwise come at once and betray its hand."""

import random
from collections import defaultdict, deque

from alsos_qt.engine import Phase, View


class Pace:
    """How long the latest real decisions took, by phase and trick."""

    def __init__(self) -> None:
        self._seen: dict[tuple[Phase, int], deque[float]] = defaultdict(lambda: deque(maxlen=12))
        self._random = random.Random()

    def note(self, view: View, seconds: float) -> None:
        self._seen[view.phase, len(view.table.tricks)].append(seconds)

    def delay(self, view: View) -> float:
        """Seconds for a forced move to take: as many as a real decision at this point once did."""
        similar = self._seen[view.phase, len(view.table.tricks)]
        return self._random.choice(similar) if similar else 0.0
