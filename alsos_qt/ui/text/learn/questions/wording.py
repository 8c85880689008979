"""What a worded question is made of."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import Figure, Table

from ...cards import capital, trumps_text
from ...figures import figure_condition, figure_name
from ...language import translate
from ...people import seat_names


@dataclass(frozen=True)
class Wording:
    """A question's texts. `choices` are the buttons by answer; with none, cards are the answers."""

    question: str
    explanation: str
    choices: Mapping[object, str] = field(default_factory=dict)
    facts: str = ""


def names_at(table: Table) -> tuple[str, ...]:
    return seat_names([""] * table.players, you=LEARNER)


def question_text(table: Table, *sentences: str) -> str:
    """The trumps, then the sentences that are not empty, with the last one in bold."""
    *given, question = filter(None, sentences)
    return " ".join([f"{trumps_text(table)}.", *given, f"**{question}**"])


def numbered(numbers: Iterable[int]) -> dict[object, str]:
    return {number: str(number) for number in numbers}


def your_figure(figure: Figure, table: Table, with_task: bool) -> str:
    pattern = translate("LearnQuestionsWording", "You announced {figure}.")
    if with_task:
        pattern = translate("LearnQuestionsWording", "You announced {figure} (“{task}”).")
    task = figure_condition(figure, table.rules, table.trump).removesuffix(".")
    return capital(pattern.format(figure=figure_name(figure), task=task))
