"""Playing the tricks."""

from collections.abc import Sequence

from ..actions import Action, Verb, play
from ..bets import Figure
from ..cards import Card, Contract, winning_place
from ..events import Said, Trick, TrickWon
from ..melds import BELA
from ..presets import Phase
from ..reasons import Reason
from ..table import Holding, State, Table
from .step import Step


def keeps_seven(table: Table, seat: int) -> bool:
    return any(bet.figure is Figure.ULTIMO and bet.seat == seat for bet in table.bets)


def first_leader(table: Table) -> int:
    base, declarer = table.rules.base, table.declarer
    if declarer is not None:
        if table.contract is Contract.BETLI and base.declarer_leads_betli:
            return declarer
        if table.contract is Contract.SZANZADU and base.szanzadu_led_before_declarer:
            return table.after(declarer, -1)
    return table.forehand


def playable(table: Table, seat: int, hand: Sequence[Card]) -> Sequence[Card]:
    cards, trump = hand, table.trump
    if table.trick:
        led = table.trick[0][0]
        cards = (
            [card for card in hand if card[0] == led]
            or [card for card in hand if card[0] == trump]
            or hand
        )
    if len(cards) > 1 and f"{trump}7" in cards and keeps_seven(table, seat):
        return [card for card in cards if card != f"{trump}7"]
    return cards


def card_refusal(table: Table, seat: int, hand: Sequence[Card], card: Card) -> Reason | None:
    if card not in hand:
        return Reason.CARD_NOT_HELD
    allowed = playable(table, seat, hand)
    if card in allowed:
        return None
    if not table.trick or card[0] == allowed[0][0]:
        return Reason.SEVEN_KEPT_FOR_ULTIMO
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


class Play(Step):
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
