"""A review as far as it has got. It outlives its pages, so coming back costs no analysis."""

from collections.abc import Callable
from dataclasses import dataclass, field

from alsos_qt.coach.key_moments import Moment, key_moments
from alsos_qt.coach.review import Review
from alsos_qt.engine import Deal
from alsos_qt.storage.sitting import Occupant, Sitting

from ..navigation.routes import Way
from .problem_board import Attempt


@dataclass
class DealState:
    """`number` counts the match's deals, and `start` the actions that were not the player's."""

    sitting: Sitting  # of the one deal
    number: int
    start: int = 0
    review: Review | None = None
    master: tuple[Deal, ...] = ()

    @property
    def seats(self) -> tuple[Occupant, ...]:
        """For trying a position again, which the person does alone."""
        return self.sitting.alone(self.sitting.first_person).seats


@dataclass
class ReviewState:
    """`attempts` has one for each moment, once all are found. `at` their end is the summing up."""

    deals: list[DealState]
    back: Way
    of_match: bool = False
    moments: list[Moment] = field(default_factory=list)
    attempts: list[Attempt] | None = None
    at: int = 0
    open_hands: bool = False
    other_seat: Callable[[Sitting], object] | None = None  # reviews the same as that one sees it

    @property
    def reviews(self) -> list[Review]:
        return [each.review for each in self.deals if each.review]

    def find_moments(self) -> None:
        """Goes on with the deals that are reviewed by now."""
        self.deals = [each for each in self.deals if each.review]
        self.moments = key_moments(self.reviews)
        self.attempts = [
            Attempt(each.problem, self.deals[each.deal].seats, True, each.played.right)
            for each in self.moments
        ]
