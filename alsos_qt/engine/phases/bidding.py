"""The rounds of bidding, and what happens when nobody bids."""

from collections.abc import Iterable

from ..actions import PASS, TAKE, Action, Verb, bid
from ..bets import Bet
from ..cards import Contract, in_order
from ..events import PickedUp
from ..figures import Figure
from ..presets import Phase
from ..reasons import Reason
from ..table import Holding, Round, State, Table
from .base import PhaseRules, once_each, opened, said

BIDS = tuple(contract for contract in Contract if contract.counts_points)


def declared(table: Table, seat: int, contract: Contract) -> Table:
    """Makes the contract the game."""
    stake = table.rules.stake("game" if contract.trump else contract)
    return table._replace(contract=contract, declarer=seat, bets=(Bet(Figure.GAME, seat, stake),))


class Taking(PhaseRules):
    def begin(self, state: State) -> State:
        return opened(state, state.table.forehand)

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return PASS, TAKE

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = said(state.table, seat, action)
        if action == PASS:
            return state.on(once_each(table, seat))
        trump = Contract(table.talon.indicator[0])
        return state.on(declared(table, seat, trump)._replace(to_act=None))


class Bidding(PhaseRules):
    def begin(self, state: State) -> State:
        return state if state.table.contract else opened(state, state.table.forehand)

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return PASS, *map(bid, BIDS)

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is not Verb.BID or action.what not in BIDS:
            return None if action == PASS else Reason.NOT_NOW
        if action.what == table.talon.indicator[0]:
            return Reason.INDICATOR_SUIT
        if table.contract and BIDS.index(Contract(action.what)) <= BIDS.index(table.contract):
            return Reason.BID_TOO_LOW
        return None

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = said(state.table, seat, action)
        done = table.round.passed
        if action == PASS or not table.rules.base.rebids:
            done |= {seat}
        if action != PASS:
            table = table._replace(contract=Contract(action.what), declarer=seat)
        others = (table.after(seat, step) for step in range(1, table.players))
        waiting = [other for other in others if other not in done and other != table.declarer]
        if waiting and table.contract is not Contract.SZANZADU:
            return state.on(table._replace(to_act=waiting[0], round=Round(passed=done)))
        if table.contract and table.declarer is not None:
            table = declared(table, table.declarer, table.contract)
        return state.on(table._replace(to_act=None))


class ThrowIn(PhaseRules):
    def begin(self, state: State) -> State:
        if state.table.contract:
            return state
        return state.on(state.table._replace(contract=Contract.THROWN_IN, phase=Phase.OVER))


class PickUp(PhaseRules):
    def begin(self, state: State) -> State:
        if state.table.picked_up:
            return state
        holdings = tuple(
            holding._replace(hand=in_order(holding.hand + packet))
            for holding, packet in zip(state.holdings, state.packets, strict=True)
        )
        table = state.table._replace(picked_up=True).noting(PickedUp())
        return State(table, holdings, ((),) * table.players, state.stock)


class BetliBidding(PickUp):
    def begin(self, state: State) -> State:
        if state.table.contract:
            return state
        return opened(super().begin(state), state.table.forehand)

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return PASS, bid(Contract.BETLI)

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action == bid(Contract.BETLI) and table.rules.is_off(Contract.BETLI):
            return Reason.SWITCHED_OFF
        return super().refusal(table, seat, holding, action)

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = said(state.table, seat, action)
        if action != PASS:
            return state.on(declared(table, seat, Contract.BETLI)._replace(to_act=None))
        table = once_each(table, seat)
        if table.to_act is None and Phase.THROW_IN not in table.rules.phases:
            table = table._replace(contract=Contract.KLOPITZKY)
        return state.on(table)
