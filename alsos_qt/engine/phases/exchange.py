"""The exchange with the talon (siberelés), and the discards after it."""

from collections.abc import Iterable

from ..actions import PASS, SWAP, SWAP_BOTH, TAKE, Action, Verb, discard
from ..cards import Card, in_order
from ..events import Said, Swapped
from ..reasons import Reason
from ..table import Holding, State, Table
from .base import PhaseRules, once_each, opened, said
from .play import keeping_refusal


def key_card(table: Table) -> Card | None:
    """The low trump that may be swapped, as the talon was dealt or lies now."""
    suit = table.talon.indicator[0]
    keys = (suit + rank for rank in table.rules.base.key_ranks)
    return next((key for key in keys if key not in table.talon.face_up), None)


def is_prize(table: Table, card: Card | None) -> bool:
    """Whether a talon card comes with the indicator: a trump or an ace."""
    return card is not None and (card[0] == table.talon.indicator[0] or card[1] == "A")


class Exchange(PhaseRules):
    def begin(self, state: State) -> State:
        table = state.table
        taken = any(isinstance(event, Said) and event.action == TAKE for event in table.events)
        allowed = table.rules.plain_swap or is_prize(table, table.talon.top)
        return opened(state, table.forehand) if taken and allowed and key_card(table) else state

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return PASS, SWAP, SWAP_BOTH

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action not in (SWAP, SWAP_BOTH):
            return None if action == PASS else Reason.NOT_NOW
        key = key_card(table)
        if key is None or key not in holding.hand:
            return Reason.KEY_NOT_HELD
        if kept := keeping_refusal(table, seat, key):
            return kept
        if action == SWAP_BOTH and not is_prize(table, table.talon.top):
            return Reason.TOP_CARD_IS_PLAIN
        return None

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = said(state.table, seat, action)
        if action == PASS:
            return state.on(once_each(table, seat))
        key, talon = key_card(table), table.talon
        assert key and talon.top
        took = [talon.under]
        turned: tuple[Card, ...] = ()
        if action == SWAP_BOTH:
            turned = _turned_up(table, state.stock) if table.rules.base.long_exchange else ()
            took += [talon.top, *(card for card in turned if is_prize(table, card))]
            talon = talon._replace(top=None)
        talon = talon._replace(
            under=key,
            face_down=talon.face_down - len(turned),
            turned=tuple(card for card in turned if card not in took),
        )
        table = table._replace(talon=talon, to_act=None)
        holding = state.holdings[seat]
        hand = in_order([*(card for card in holding.hand if card != key), *took])
        state = state._replace(
            table=table.noting(Swapped(seat, key, tuple(took), turned)),
            stock=tuple(card for card in state.stock if card not in turned),
        )
        return state.holding(seat, holding._replace(hand=hand))


def _turned_up(table: Table, stock: tuple[Card, ...]) -> tuple[Card, ...]:
    """Three players see the whole stock; two turn it up until a card is no prize."""
    turned = []
    for card in reversed(stock):
        turned.append(card)
        if table.players == 2 and not is_prize(table, card):
            break
    return tuple(turned)


class Discard(PhaseRules):
    def begin(self, state: State) -> State:
        size = state.table.tricks_in_deal
        overfull = (seat for seat, holding in enumerate(state.holdings) if len(holding.hand) > size)
        return opened(state, next(overfull, None))

    def candidates(self, table: Table, seat: int, holding: Holding) -> Iterable[Action]:
        return map(discard, holding.hand)

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is not Verb.DISCARD:
            return Reason.NOT_NOW
        if action.what not in holding.hand:
            return Reason.CARD_NOT_HELD
        return Reason.TRUMP_NOT_DISCARDED if action.what[0] == table.trump else None

    def apply(self, state: State, seat: int, action: Action) -> State:
        table = said(state.table, seat, Action(Verb.DISCARD))
        table = table._replace(talon=table.talon._replace(face_down=table.talon.face_down + 1))
        holding = state.holdings[seat]
        holding = holding._replace(
            hand=tuple(card for card in holding.hand if card != action.what),
            discards=(*holding.discards, action.what),
        )
        return self.begin(state.on(table).holding(seat, holding))
