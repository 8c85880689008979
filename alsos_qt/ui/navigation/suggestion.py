"""What a feature proposes on the start screen as the next thing to do."""

from typing import NamedTuple

from .routes import Way


class Suggestion(NamedTuple):
    reason: str
    button: str
    run: Way
    urgent: bool = False  # it should catch the eye as much as Play does
    aside: tuple[str, Way] | None = None  # a link under the button, for one who wants otherwise
