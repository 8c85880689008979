"""The question before a costly mistake."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..cards import units_text
from ..message import Message
from .choices import choice_name, sentences, shown_gap

if TYPE_CHECKING:
    from alsos_qt.coach.hints import Verdict

_COST = Message("CoachWarning", "{choice}: on average this costs you {loss}.")
CHECKING = Message("CoachWarning", "One moment, I am checking that…")
DO_IT_ANYWAY = Message("CoachWarning", "Do it anyway")
HINT = Message("CoachWarning", "Hint")
THINK_AGAIN = Message("CoachWarning", "Think again")


def cost_text(verdict: "Verdict") -> str:
    choice = choice_name(verdict.chosen, verdict.advice.view.table)
    loss = shown_gap(verdict.advice.analysis.value, verdict.value)
    return _COST(choice=choice, loss=units_text(loss))


def risks_text(verdict: "Verdict", names: Sequence[str]) -> str:
    """The bets that the choice puts at risk, without giving the better choice away."""
    from alsos_qt.coach.reasons.chances import BetterChance  # too slow to load with the table

    from .reasons import reason_text

    advice = verdict.advice
    risks = [each.as_warning() for each in advice.reasons if isinstance(each, BetterChance)]
    return sentences([reason_text(risk, advice.view, names) for risk in risks])
