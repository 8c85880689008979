"""Who sits at the table, as one of them sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from alsos_qt.engine import View
from alsos_qt.engine.table import Holding

from ...text.people import short_name
from ...text.talk import NOBODY
from .seats import seats_from


def told_to(you: int, view: View) -> View:
    """What the words beside the table are made from: for NOBODY, only what is public."""
    return View(NOBODY, view.table, Holding(()), view.sizes) if you == NOBODY else view


class Company(NamedTuple):
    """`names` and `faces` are by seat. The `viewer` is NOBODY if all of them look."""

    viewer: int
    names: Sequence[str]
    faces: Sequence[str]

    @property
    def seats(self) -> list[int]:
        return seats_from(self.viewer, len(self.names))

    @property
    def short_names(self) -> list[str]:
        return [short_name(name) for name in self.names]
