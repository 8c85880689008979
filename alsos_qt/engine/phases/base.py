"""What every phase offers."""

from collections.abc import Iterable

from ..actions import Action
from ..events import Said
from ..reasons import Reason
from ..table import Holding, Round, State, Table


class PhaseRules:
    """The rules of one phase. It lasts while someone is to act; `seat` is that player."""

    def begin(self, state: State) -> State:
        """Sets `to_act`, or leaves it empty if nobody has a turn in this phase."""
        raise NotImplementedError

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        """At least every legal action."""
        return ()

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        return None if action in self.candidates(table, seat, holding) else Reason.NOT_NOW

    def legal(self, table: Table, seat: int, holding: Holding) -> tuple[Action, ...]:
        return tuple(
            action
            for action in self.candidates(table, seat, holding)
            if self.refusal(table, seat, holding, action) is None
        )

    def apply(self, state: State, seat: int, action: Action) -> State:
        raise NotImplementedError


def opened(state: State, first: int | None) -> State:
    return state.on(state.table._replace(to_act=first, round=Round()))


def said(table: Table, seat: int, action: Action) -> Table:
    return table.noting(Said(seat, table.phase, action))


def once_each(table: Table, seat: int, step: int = 1) -> Table:
    """Hands the turn on in a round where everyone speaks once."""
    turns = table.round.turns + 1
    following = table.after(seat, step) if turns < table.players else None
    return table._replace(round=Round(turns), to_act=following)
