"""The ideas on which a puzzle can turn."""

from enum import StrEnum

from .ideas import Idea


class PuzzleTheme(StrEnum):
    """The values are stored in the settings."""

    DRAW_TRUMPS = "draw-trumps"
    FORCE_RUFF = "force-ruff"
    HOLD_WINNER = "hold-winner"
    GIVE_UP_LEAD = "give-up-lead"
    KEEP_GUARD = "keep-guard"
    SAVE_CARD = "save-card"
    CATCH_CARD = "catch-card"
    FEED_PARTNER = "feed-partner"
    LAST_TRICK = "last-trick"
    GUARD_SEVEN = "guard-seven"
    BREAK_ULTIMO = "break-ultimo"
    TIME_THE_CARD = "time-the-card"
    BREAK_BETLI = "break-betli"

    @property
    def idea(self) -> Idea | None:
        """The same idea among the coach's, which has a lesson."""
        return next((idea for idea in Idea if idea.value == self.value), None)
