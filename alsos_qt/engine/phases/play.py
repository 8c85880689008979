"""Playing the tricks."""

from collections.abc import Collection, Sequence

from ..actions import Action, Verb, play
from ..cards import Card, Contract, winning_place
from ..events import Said, Trick, TrickWon
from ..melds import BELA
from ..presets import Phase
from ..reasons import Reason
from ..table import Holding, State, Table
from .base import PhaseRules


def keeping_refusal(table: Table, seat: int, card: Card) -> Reason | None:
    """Why the seat may not part with the card of its own will, if a figure binds it."""
    figure = table.kept_cards(seat).get(card)
    return figure.row.hold.if_given_up if figure and figure.row.hold else None


def first_leader(table: Table) -> int:
    base, declarer = table.rules.base, table.declarer
    if declarer is not None:
        if table.contract is Contract.BETLI and base.declarer_leads_betli:
            return declarer
        if table.contract is Contract.SZANZADU and base.szanzadu_led_before_declarer:
            return table.after(declarer, -1)
    return table.opener


def following(trick: Sequence[Card], trump: str | None, hand: Collection[Card]) -> list[Card]:
    """Follow suit; if unable, trump; if unable, play anything."""
    if not trick:
        return list(hand)
    return (
        [card for card in hand if card[0] == trick[0][0]]
        or [card for card in hand if card[0] == trump]
        or list(hand)
    )


def overtaking(table: Table, cards: Sequence[Card]) -> Sequence[Card]:
    """Those of the cards that beat the trick so far, where the rules ask for that; else none."""
    if not (table.trick and table.contract is Contract.BETLI and table.rules.betli_overtake):
        return ()
    last, order = len(table.trick), table.plain_order
    return [card for card in cards if winning_place((*table.trick, card), None, order) == last]


def playable(table: Table, seat: int, hand: Sequence[Card]) -> Sequence[Card]:
    cards = following(table.trick, table.trump, hand)
    kept = table.kept_cards(seat)
    return overtaking(table, cards) or [card for card in cards if card not in kept] or cards


def card_refusal(table: Table, seat: int, hand: Sequence[Card], card: Card) -> Reason | None:
    if card not in hand:
        return Reason.CARD_NOT_HELD
    allowed = playable(table, seat, hand)
    if card in allowed:
        return None
    if card in following(table.trick, table.trump, hand):
        return keeping_refusal(table, seat, card) or Reason.MUST_OVERTAKE
    return Reason.MUST_FOLLOW_SUIT if allowed[0][0] == table.trick[0][0] else Reason.MUST_TRUMP


def after_card(state: State, seat: int, action: Action) -> State:
    table, holding = state.table, state.holdings[seat]
    hand = tuple(card for card in holding.hand if card != action.what)
    state = state.holding(seat, Holding(hand, holding.declared, holding.discards))
    cards = (*table.trick, action.what)
    events = (*table.events, Said(seat, table.phase, action))
    if len(cards) < table.players:
        return state.on(table._replace(trick=cards, to_act=table.after(seat), events=events))
    winner = table.after(table.leader, winning_place(cards, table.trump, table.plain_order))
    trick = Trick(table.leader, cards, winner)
    over = not hand or (table.contract is Contract.BETLI and winner == table.declarer)
    table = table._replace(
        trick=(),
        tricks=(*table.tricks, trick),
        leader=winner,
        to_act=winner,
        events=(*events, TrickWon(trick)),
    )
    return state.on(_ended(table) if over else table)


def _ended(table: Table) -> Table:
    """By now everyone has seen who held a béla that needs no word."""
    melds = list(table.melds)
    if (seat := table.played_bela) is not None:
        melds[seat] += (BELA,)
    return table._replace(melds=tuple(melds), to_act=None, phase=Phase.OVER)


class Play(PhaseRules):
    def begin(self, state: State) -> State:
        table = state.table
        leader = table.tricks[-1].winner if table.tricks else first_leader(table)
        return state.on(table._replace(leader=leader, to_act=leader))

    def legal(self, table: Table, seat: int, holding: Holding) -> tuple[Action, ...]:
        return tuple(map(play, playable(table, seat, holding.hand)))

    def refusal(self, table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
        if action.verb is not Verb.PLAY:
            return Reason.NOT_NOW
        return card_refusal(table, seat, holding.hand, action.what)

    def apply(self, state: State, seat: int, action: Action) -> State:
        return after_card(state, seat, action)
