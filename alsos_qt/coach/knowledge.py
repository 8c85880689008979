"""What a view proves about the other hands."""

from alsos_qt.engine import Card, Figure, Table, Verb, View
from alsos_qt.engine.cards import winning_place
from alsos_qt.engine.events import MeldsShown, Said, Swapped


def opposed(table: Table, one: int, other: int) -> bool:
    """Whether two seats play against each other, as all do in klopitzky."""
    return one != other and (table.declarer is None or not table.same_side(one, other))


def void_suits(table: Table, seat: int) -> frozenset[str]:
    """The suits that the seat has shown itself to be out of."""
    suits: set[str] = set()
    for leader, cards in (*(trick[:2] for trick in table.tricks), (table.leader, table.trick)):
        place = (seat - leader) % table.players
        if place < len(cards) and cards[place][0] != cards[0][0]:
            suits.add(cards[0][0])
            if table.trump and cards[place][0] != table.trump:
                suits.add(table.trump)
    return frozenset(suits)


def surely_held(view: View, seat: int) -> frozenset[Card]:
    """Another seat's cards that the exchange, a meld or an announcement gave away."""
    if view.open_hands:
        return frozenset(view.open_hands[seat])
    table, trump = view.table, view.trump
    cards: set[Card] = set()
    for event in table.events:
        if isinstance(event, Swapped) and event.seat == seat:
            cards.update(event.took)
        elif isinstance(event, MeldsShown) and event.seat == seat:
            cards.update(card for meld in event.melds for card in meld.cards(trump))
        elif isinstance(event, Said) and event.seat == seat:
            if event.action.verb is Verb.DISCARD:
                cards = {card for card in cards if card[0] == table.talon.indicator[0]}
            elif event.action.verb is Verb.ANNOUNCE:
                cards.update(Figure(event.action.what).held_cards(trump))
    return frozenset(cards.intersection(view.unseen))


def may_hold(view: View, seat: int) -> frozenset[Card]:
    """Every card that another seat could be holding."""
    if view.open_hands:
        return frozenset(view.open_hands[seat])
    voids = void_suits(view.table, seat)
    others = (each for each in range(view.table.players) if each not in (seat, view.seat))
    elsewhere = {card for each in others for card in surely_held(view, each)}
    return frozenset(card for card in view.unseen if card[0] not in voids) - elsewhere


def still_to_play(view: View) -> list[int]:
    """The seats that play to the present trick after this one."""
    table = view.table
    return [table.after(view.seat, step) for step in range(1, table.players - len(table.trick))]


def holder_after(view: View, card: Card) -> int:
    """Whose the trick is so far, once this card is on it."""
    table = view.table
    place = winning_place((*table.trick, card), table.trump, table.plain_order)
    return table.after(view.seat, place - len(table.trick))


def threats(view: View, card: Card) -> frozenset[Card]:
    """The cards with which a later seat might still take the trick after this card."""
    table = view.table
    trick = (*table.trick, card)
    led = trick[0][0]
    found = set()
    for seat in still_to_play(view):
        follows = any(each[0] == led for each in surely_held(view, seat))
        for other in may_hold(view, seat):
            takes = winning_place((*trick, other), table.trump, table.plain_order) == len(trick)
            if takes and (other[0] == led or not follows):
                found.add(other)
    return frozenset(found)
