"""Telling the player when the coach cannot think."""

from PySide6.QtWidgets import QWidget

from alsos_qt.ai import solver_problem

from ..text.coach import commands as words
from ..text.coach.choices import no_solver_text
from ..widgets.messages import tell


def has_solver(window: QWidget) -> bool:
    """Whether the compiled solver can be used. If it cannot, the player is told so."""
    if solver_problem():
        tell(window, words.NO_SOLVER_TITLE(), no_solver_text())
    return not solver_problem()
