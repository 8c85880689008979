"""The conditions under which a match is played. A duplicate round has its own."""

import secrets
from collections.abc import Callable
from typing import NamedTuple

from alsos_qt.engine import Deal, Match
from alsos_qt.storage.sitting import Sitting


class Onward(NamedTuple):
    """The settlement's main button."""

    text: str
    run: Callable[[], object]


class Conditions:
    """Those of an ordinary match."""

    def admit(self, sitting: Sitting) -> Sitting | None:
        """The sitting as it goes on the table, or None once the player is told why it cannot."""
        return sitting

    def dealt(self, match: Match) -> Match:
        return match.dealt(secrets.randbelow)

    def with_deal(self, match: Match, deal: Deal) -> Match:
        return match.with_deal(deal)

    def bars_help(self, sitting: Sitting) -> bool:
        """Whether hints, warnings, undo, open hands and records of a running deal are withheld."""
        return False

    def goal(self, sitting: Sitting) -> str:
        """The line under the score, if it is not the match's own."""
        return ""

    def onward(self, sitting: Sitting) -> Onward | None:
        """Where a settlement leads, if not to the next deal or the match's end."""
        return None
