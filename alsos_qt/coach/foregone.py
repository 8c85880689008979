"""Whether the remaining tricks can still change the result."""

from itertools import islice
from threading import Event

from alsos_qt.ai import solver_problem
from alsos_qt.engine import Phase, View
from alsos_qt.engine.progress import progress

from .possible_hands import lie, possible_hands

_MOST_TRICKS = 6
_MOST_LIES = 2000


def foregone(view: View, cancel: Event | None = None) -> bool:
    """Whether everyone's payoff is the same however the cards lie and are played.

    It takes a view, so that the answer cannot tell where a card is.
    """
    table = view.table
    if table.phase is not Phase.PLAY:
        return False
    if table.bets and all(progress(table, bet).made is not None for bet in table.bets):
        return True
    if len(view.hand) > _MOST_TRICKS or solver_problem():
        return False
    lies = list(islice(possible_hands(view), _MOST_LIES + 1))
    if len(lies) > _MOST_LIES:
        return False
    from alsos_qt.ai.open_hand import value_range  # needs the compiled solver

    for seat in range(table.players - 1):  # the payoffs sum to nothing
        payoffs: set[int] = set()
        for hands in lies:
            payoffs.update(value_range(lie(view, hands), seat, cancel))
            if len(payoffs) > 1:
                return False
    return True
