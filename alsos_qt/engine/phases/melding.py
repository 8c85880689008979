"""Declaring melds, and settling whose melds count."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from ..actions import PASS, Action, Verb, meld
from ..bets import Cause, Doubling
from ..cards import Contract
from ..events import MeldsShown, Said
from ..melds import BELA, Meld, best_first, find_melds
from ..reasons import Reason
from ..table import Holding, State, Table
from .base import PhaseRules, once_each, opened


def declarable(table: Table, holding: Holding) -> tuple[Meld, ...]:
    """The melds in a hand that count only if they are declared, best first."""
    melds = find_melds(holding.hand, table.trump, table.rules)
    return tuple(each for each in melds if each != BELA or not table.rules.base.silent_bela)


def declarations(table: Table, holding: Holding) -> Iterator[Action]:
    melds = declarable(table, holding)
    for size in range(len(melds), 0, -1):
        yield from map(meld, combinations(melds, size))


def holds_all(table: Table, holding: Holding, action: Action) -> bool:
    return bool(action.melds) and set(action.melds) <= set(declarable(table, holding))


def _shown(table: Table, seat: int, melds: Iterable[Meld]) -> Table:
    """Shows melds that count. A declared béla doubles the game, or by an option every bet."""
    rules = table.rules
    melds = best_first(melds, table.trump, rules)
    counting = list(table.melds)
    counting[seat] = best_first(counting[seat] + melds, table.trump, rules)
    bets = table.bets
    if BELA in melds:
        bela, reach = Doubling(Cause.BELA, seat=seat), len(bets) if rules.bela_doubles_all else 1
        bets = (*(bet.doubled(bela) for bet in bets[:reach]), *bets[reach:])
    return table._replace(melds=tuple(counting), bets=bets).noting(MeldsShown(seat, melds))


def _contested(table: Table, action: Action) -> tuple[Meld, ...]:
    aside = BELA if table.rules.bela_always_counts else None
    return best_first((each for each in action.melds if each != aside), table.trump, table.rules)


class Melds(PhaseRules):
    """One contest, in which each declaration must beat the last."""

    def begin(self, state: State) -> State:
        table = state.table
        return state if table.contract is Contract.BETLI else opened(state, table.opener)

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return PASS, *declarations(table, holding)

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is not Verb.MELD:
            return None if action == PASS else Reason.NOT_NOW
        if not holds_all(table, holding, action):
            return Reason.MELD_NOT_HELD
        contested, trump, rules = _contested(table, action), table.trump, table.rules
        if not contested or not table.standing:
            return None
        beats = contested[0].strength(trump, rules) > table.standing[1].strength(trump, rules)
        return None if beats else Reason.MELD_TOO_LOW

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = state.table
        contested = _contested(table, action)
        claim = contested[0].claim(table.trump) if contested else None
        answers = table.standing is not None
        table = table.noting(Said(seat, table.phase, Action(action.verb), claim, answers=answers))
        if len(contested) < len(action.melds):
            table = _shown(table, seat, [BELA])
        if claim:
            table = table._replace(standing=(seat, claim))
            state = state.holding(seat, state.holdings[seat]._replace(declared=contested))
        table = once_each(table, seat, table.rules.base.talk_step)
        if table.to_act is None and table.standing:
            winner = table.standing[0]
            table = _shown(table, winner, state.holdings[winner].declared)
        return state.on(table)


class ShowMelds(PhaseRules):
    """Two contests, sequences and vannaks, among what was declared in the first trick."""

    def begin(self, state: State) -> State:
        table = state.table
        for sequences in (True, False):
            entries = {
                seat: [each for each in holding.declared if each.kind.is_sequence == sequences]
                for seat, holding in enumerate(state.holdings)
            }
            best = {
                seat: melds[0].strength(table.trump, table.rules)
                for seat, melds in entries.items()
                if melds
            }
            winners = [seat for seat in best if best[seat] == max(best.values())]
            if len(winners) == 1:
                table = _shown(table, winners[0], entries[winners[0]])
        return state.on(table)
