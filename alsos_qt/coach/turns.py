"""A player's turns within a deal: the words that make one up, and undo and redo between them."""

from dataclasses import replace

from alsos_qt.ai.turns import goes_on
from alsos_qt.engine import Action, Deal, View
from alsos_qt.engine.phases import PHASE_RULES
from alsos_qt.engine.table import Holding, State


def supposing(view: View, word: Action) -> View:
    """The view after a word that leaves the turn open."""
    seat = view.seat
    holdings = tuple(view.holding if each == seat else Holding(()) for each in range(3))
    state = PHASE_RULES[view.phase].apply(State(view.table, holdings, (), ()), seat, word)
    return replace(view, table=state.table, holding=state.holdings[seat])


def choices(deal: Deal, *seats: int) -> list[int]:
    """After how many actions each of the seats' turns began, if it left something to choose."""
    found, within = [], False
    for count, position in enumerate(deal.positions()):
        if not within and position.to_act in seats and len(position.legal_actions()) > 1:
            found.append(count)
        within = count < len(deal.actions) and goes_on(position.phase, deal.actions[count])
    return found


class Trail:
    """Undo and redo. What was undone can be redone for as long as play keeps to it."""

    def __init__(self, seat: int, *others: int) -> None:
        self._seats = seat, *others
        self._furthest: Deal | None = None
        self._known: tuple[Deal, list[int]] | None = None

    def can_undo(self, deal: Deal) -> bool:
        return bool(self._earlier(deal))

    def can_redo(self, deal: Deal) -> bool:
        far, count = self._furthest, len(deal.actions)
        same = far and (far.pack, far.rules, far.dealer) == (deal.pack, deal.rules, deal.dealer)
        return bool(
            far and same and count < len(far.actions) and far.actions[:count] == deal.actions
        )

    def undo(self, deal: Deal) -> Deal:
        if not self.can_redo(deal):
            self._furthest = deal
        return deal.rewound(self._earlier(deal)[-1])

    def redo(self, deal: Deal) -> Deal:
        far = self._furthest
        assert far
        later = (count for count in choices(far, *self._seats) if count > len(deal.actions))
        return far.rewound(next(later, len(far.actions)))

    def _earlier(self, deal: Deal) -> list[int]:
        # The menus ask several times about each position.
        if not self._known or self._known[0] is not deal:
            self._known = deal, choices(deal, *self._seats) if deal.pack else []
        return [count for count in self._known[1] if count < len(deal.actions)]


Trails = dict[tuple[int, ...], Trail]  # by the seats whose turns each goes through
