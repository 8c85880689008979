"""A first trick that carries the late talk and the melds: a card closes each turn."""

from collections.abc import Iterable

from ..actions import Action, Verb, play
from ..cards import Contract
from ..events import Said
from ..melds import best_first, outline
from ..reasons import Reason
from ..table import Holding, State, Table
from .base import opened
from .betting import after_word, announcements, kontras
from .melding import declarations, holds_all
from .play import after_card, card_refusal, first_leader
from .talk import Talk, turn_closed


class FirstTrick(Talk):
    def begin(self, state: State) -> State:
        if state.table.contract is Contract.KLOPITZKY:
            return state
        leader = first_leader(state.table)
        return opened(state.on(state.table._replace(leader=leader)), leader)

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        talk = *announcements(), *kontras(table), *declarations(table, holding)
        return *map(play, holding.hand), *talk

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is Verb.PLAY:
            return card_refusal(table, seat, holding.hand, action.what)
        if action.verb is Verb.MELD and table.contract is not Contract.BETLI:
            if table.round.melded:
                return Reason.ALREADY_MELDED
            return None if holds_all(table, holding, action) else Reason.MELD_NOT_HELD
        if action.verb is Verb.PASS:
            return Reason.NOT_NOW
        return super().refusal(table, seat, holding, action)

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = state.table
        if action.verb is Verb.PLAY:
            state = after_card(state.on(turn_closed(table)), seat, action)
            return state.on(state.table._replace(to_act=None)) if state.table.tricks else state
        if action.verb is not Verb.MELD:
            return state.on(after_word(table, seat, action))
        table = table._replace(round=table.round._replace(melded=True))
        table = table.noting(Said(seat, table.phase, Action(Verb.MELD), outline(action.melds)))
        declared = best_first(action.melds, table.trump, table.rules)
        return state.on(table).holding(seat, state.holdings[seat]._replace(declared=declared))
