"""The verdict on one decision, on an answer to a question, or on the whole deal."""

from collections.abc import Sequence

from alsos_qt.coach.hints import Advice
from alsos_qt.coach.problems import Problem, TurnVerdict
from alsos_qt.coach.review import Review
from alsos_qt.engine import Action, Deal

from ..text.coach import decisions as words
from ..text.coach import problems
from ..text.coach.choices import value_meaning
from .advice_sheet import AdviceSheet


class VerdictSheet(AdviceSheet):
    """Master's `replays` are empty until they have been played."""

    def add_values(
        self,
        advice: Advice,
        names: Sequence[str],
        chosen: Action | None = None,
        folded: bool = True,
    ) -> None:
        """The words come first, and the numbers on request."""
        super().add_values(advice, names, chosen, folded)

    def show_end(self, review: Review, replays: Sequence[Deal]) -> None:
        self.clear()
        faults = any(each.verdict.loss for each in review.decisions)
        self.add_text(words.summary_text([review]), "strong" if faults else "won")
        if replays:
            self.add_text(words.master_text(review, replays))
        self.add_text(words.CARDS_AS_THEY_LAY())
        self.add_text(words.HOW_TO_READ())
        self.add_text(value_meaning(review.deal.table.players), "note")

    def show_decision(
        self, review: Review, place: int, names: Sequence[str], replays: Sequence[Deal]
    ) -> None:
        self.clear()
        position, verdict = review.decisions[place]
        self.add_text(words.verdict_text(verdict), "lost" if verdict.loss else "won")
        self.add_verdict(verdict, names)
        if (found := review.parting(replays)) and found[0] == position:
            self.add_text(words.masters_choice_text(found[1], position.table), "note")
        if place in review.turning_points:
            self.add_text(words.turning_point_text(review, place, names), "note")

    def show_between(self, lines: Sequence[str], remark: str) -> None:
        """A step at which the player had nothing to decide."""
        self.clear()
        for line in lines:
            self.add_text(line)
        self.add_text(remark, "note")

    def show_solution(
        self,
        problem: Problem,
        answer: TurnVerdict | None,
        explained: TurnVerdict | None,
        names: Sequence[str],
    ) -> None:
        self.clear()
        if answer:
            self.add_text(problems.answer_text(problem, answer), "won" if answer.right else "lost")
        if explained is None:
            self.add_advice(problem.advice, names)
            return
        if explained is not answer:
            role = "won" if explained.right else "lost"
            self.add_text(problems.played_text(problem, explained), role)
        if explained.verdict.advice.view != problem.view:  # the fault lay within a turn of words
            self.add_text(problems.best_turn_text(problem), "strong")
        self.add_verdict(explained.verdict, names)
