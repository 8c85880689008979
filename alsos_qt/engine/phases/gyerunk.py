"""Gyerünk: a proposal to double every bet, which the other side may fold to."""

from collections.abc import Iterable

from ..actions import ACCEPT, FOLD, GYERUNK, PASS, RAISE, Action
from ..bets import Cause, Doubling
from ..goals import WinGame
from ..presets import Phase
from ..reasons import Reason
from ..table import Holding, Proposal, State, Table
from .base import PhaseRules, once_each, opened, said

MOST_RAISES = 4


def _proposed(table: Table, proposal: Proposal) -> Table:
    assert table.declarer is not None
    answerer = table.after(table.declarer) if proposal.seat == table.declarer else table.declarer
    return table._replace(proposal=proposal, to_act=answerer)


class Gyerunk(PhaseRules):
    def begin(self, state: State) -> State:
        table = state.table
        plain = all(isinstance(table.rules.goal(bet.figure), WinGame) for bet in table.bets)
        return opened(state, table.tricks[0].winner) if table.tricks and plain else state

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return (ACCEPT, FOLD, RAISE) if table.proposal else (PASS, GYERUNK)

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if table.proposal and action == RAISE and table.proposal.raises >= MOST_RAISES:
            return Reason.RAISE_LIMIT
        if table.proposal and action == FOLD and table.proposal.first_defender_folded is False:
            return Reason.PARTNER_PLAYS_ON
        return super().refusal(table, seat, holding, action)

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = said(state.table, seat, action)
        proposal = table.proposal
        if proposal is None:
            table = once_each(table, seat) if action == PASS else _proposed(table, Proposal(seat))
            return state.on(table)
        partner_follows = seat != table.declarer and table.after(seat) != table.declarer
        if partner_follows and action != RAISE:
            proposal = proposal._replace(first_defender_folded=action == FOLD)
            return state.on(table._replace(proposal=proposal, to_act=table.after(seat)))
        if action == FOLD:
            return state.on(table._replace(to_act=None, phase=Phase.OVER))
        doubling = Doubling(Cause.GYERUNK, seat=proposal.seat)
        table = table._replace(bets=tuple(bet.doubled(doubling) for bet in table.bets))
        if action == RAISE:
            return state.on(_proposed(table, Proposal(seat, proposal.raises + 1)))
        return state.on(table._replace(proposal=None, to_act=None))
