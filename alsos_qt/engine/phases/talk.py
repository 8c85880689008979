"""The rounds of talk: figures and kontra."""

from collections.abc import Iterable

from ..actions import PASS, Action, Verb
from ..reasons import Reason
from ..table import Holding, Round, State, Table
from .base import PhaseRules, once_each, opened, said
from .betting import after_word, announcements, figure_refusal, kontra_refusal, kontras


def turn_closed(table: Table) -> Table:
    silent = 0 if table.round.spoke else table.round.silent + 1
    return table._replace(round=Round(table.round.turns + 1, silent))


def talk_is_over(table: Table) -> bool:
    return table.round.turns >= table.players and table.round.silent >= table.players - 1


class Talk(PhaseRules):
    """A full round, from the declarer: any number of words a turn, closed by a pass."""

    def begin(self, state: State) -> State:
        return opened(state, state.table.declarer)

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return PASS, *announcements(), *kontras(table)

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is Verb.ANNOUNCE:
            return figure_refusal(table, seat, holding, action)
        if action.verb is Verb.KONTRA:
            return kontra_refusal(table, seat, action)
        return None if action == PASS else Reason.NOT_NOW

    def apply(self, state: State, seat: int, action: Action) -> State:
        if action != PASS:
            return state.on(after_word(state.table, seat, action))
        table = turn_closed(said(state.table, seat, action))
        following = None if talk_is_over(table) else table.after(seat, table.rules.base.talk_step)
        return state.on(table._replace(to_act=following))


class EarlyTalk(Talk):
    def begin(self, state: State) -> State:
        return state if state.table.picked_up else super().begin(state)


class EarlyFigure(EarlyTalk):
    """One word each, and no kontra."""

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is Verb.KONTRA:
            return Reason.NOT_NOW
        return super().refusal(table, seat, holding, action)

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = (said if action == PASS else after_word)(state.table, seat, action)
        return state.on(once_each(table, seat, table.rules.base.talk_step))


class KontraTalk(Talk):
    """The first trick's talk goes on, with kontra only."""

    def begin(self, state: State) -> State:
        table = state.table
        if not table.tricks or talk_is_over(table):
            return state
        return state.on(table._replace(to_act=table.tricks[0].leader))

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is Verb.ANNOUNCE:
            return Reason.NOT_NOW
        return super().refusal(table, seat, holding, action)
