"""The practice table, and asking for a deal that suits a figure."""

from alsos_qt.engine import Figure

from ..figures import figure_name
from ..message import Message
from ..phrases import with_article

START_AGAIN = Message("CoachPractice", "Start again")
ANOTHER_DEAL = Message("CoachPractice", "Another deal")
BACK = Message("CoachPractice", "Back")

FIGURES_TITLE = Message("CoachPractice", "Practise a figure")
FIGURES_LEAD = Message(
    "CoachPractice",
    "Choose a figure, and I will deal you a hand that is good enough for it. Making it is up to "
    "you. These deals do not count in the statistics.",
)
NO_FIGURES = Message(
    "CoachPractice",
    "Under your rules every figure is switched off, so there is none to practise. "
    "You can switch figures on in the Settings, under Rules.",
)
SHUFFLING = Message("CoachPractice", "Shuffling…")
NO_HAND_FOUND = Message("CoachPractice", "No hand was found that suits it under these rules.")
_FIGURE_TASK = Message("CoachPractice", "This hand suits {figure}: announce it, then make it.")


def figure_task(figure: Figure) -> str:
    return _FIGURE_TASK(figure=with_article(figure_name(figure)))
