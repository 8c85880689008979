"""The review's verdict on one decision, or on the whole deal."""

from collections.abc import Sequence

from alsos_qt.coach.review import Review, parting
from alsos_qt.engine import Deal

from ..text.coach import decisions as words
from ..text.coach.choices import value_meaning
from .advice_sheet import AdviceSheet


class VerdictSheet(AdviceSheet):
    """Tells of one row of the list. Master's `replays` are empty until they have been played."""

    def show_end(self, review: Review, replays: Sequence[Deal]) -> None:
        self.clear()
        faults = sum(bool(each.verdict.loss) for each in review.decisions)
        self.add_text(
            words.summary_text(len(review.decisions), faults), "strong" if faults else "won"
        )
        if replays:
            self.add_text(words.master_text(review, replays))
        self.add_text(words.CARDS_AS_THEY_LAY())
        self.add_text(words.HOW_TO_READ())
        self.add_text(value_meaning(), "note")

    def show_decision(
        self, review: Review, place: int, names: Sequence[str], replays: Sequence[Deal]
    ) -> None:
        self.clear()
        position, verdict = review.decisions[place]
        table = position.table
        self.add_text(words.verdict_text(verdict), "lost" if verdict.loss else "won")
        self.add_verdict(verdict, names)
        if (found := parting(review.deal, replays, review.seat)) and found[0] == position:
            self.add_text(words.masters_choice_text(found[1], table), "note")
        if place in review.turning_points:
            self.add_text(words.turning_point_text(review, place, names), "note")
