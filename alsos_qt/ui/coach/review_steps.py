"""A reviewed deal, step by step."""

from typing import NamedTuple

from alsos_qt.coach.review import Review
from alsos_qt.engine import Deal
from alsos_qt.engine.events import Event, TrickWon


class DealStep(NamedTuple):
    """A position, and the `news` that led to it. `row` is its place in the list, if it has one."""

    position: Deal
    news: tuple[Event, ...] = ()
    row: int | None = None
    trick_stays: bool = False


def steps_of(review: Review) -> list[DealStep]:
    """One for each action, one more where a trick's winner must decide, and one for the end."""
    rows = {len(each.position.actions): row for row, each in enumerate(review.decisions)}
    positions = list(review.deal.positions())
    steps, told = [], len(positions[review.start].table.events)
    for count, position in enumerate(positions[review.start :], review.start):
        news, told = position.table.events[told:], len(position.table.events)
        won = any(isinstance(event, TrickWon) for event in news)
        if won or count not in rows:
            steps.append(DealStep(position, news, trick_stays=won))
        if count in rows:
            steps.append(DealStep(position, news, rows[count]))
    # The table is bare at the end, so the last step shows how the cards lay.
    before_play = [each for each in positions if not each.table.played][-1]
    return [*steps, DealStep(before_play, row=len(rows))]
