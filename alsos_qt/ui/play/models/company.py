"""Who sits at the table, as one of them sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from ...text.people import short_name
from .seats import seats_from


class Company(NamedTuple):
    """`names` and `faces` are by seat."""

    viewer: int
    names: Sequence[str]
    faces: Sequence[str]

    @property
    def seats(self) -> list[int]:
        return seats_from(self.viewer, len(self.names))

    @property
    def short_names(self) -> list[str]:
        return [short_name(name) for name in self.names]
