"""What a view proves about the other hands."""

from collections.abc import Iterator

from alsos_qt.engine import PACK, Card, Deal, Figure, Table, Verb, View
from alsos_qt.engine.cards import in_order, winning_place
from alsos_qt.engine.events import MeldsShown, Said, Swapped
from alsos_qt.engine.phases.play import overtaking


def opposed(table: Table, one: int, other: int) -> bool:
    """Whether two seats play against each other, as all do in klopitzky."""
    return one != other and (table.declarer is None or not table.same_side(one, other))


def _followed(table: Table, seat: int) -> Iterator[tuple[tuple[Card, ...], Card]]:
    """Each card that the seat played to another's lead, after the cards that lay before it."""
    for leader, cards in (*(trick[:2] for trick in table.tricks), (table.leader, table.trick)):
        place = (seat - leader) % table.players
        if 0 < place < len(cards):
            yield cards[:place], cards[place]


def void_suits(table: Table, seat: int) -> frozenset[str]:
    """The suits that the seat has shown itself to be out of."""
    suits: set[str] = set()
    for before, card in _followed(table, seat):
        if card[0] != before[0][0]:
            suits.add(before[0][0])
            if table.trump and card[0] != table.trump:
                suits.add(table.trump)
    return frozenset(suits)


def _too_high(table: Table, seat: int) -> frozenset[Card]:
    """The cards that the seat cannot hold, for it would have had to overtake with them."""
    cards: set[Card] = set()
    for before, card in _followed(table, seat):
        beating = overtaking(table._replace(trick=before), PACK)
        if card not in beating:
            cards.update(beating)
    return frozenset(cards)


def ceilings(view: View, seat: int) -> tuple[Card, ...]:
    """The cards that the seat could not overtake, in suits where that rules out an unseen card."""
    table, barred = view.table, _too_high(view.table, seat)
    suits = {card[0] for card in barred.intersection(view.unseen)} - void_suits(table, seat)
    return in_order(
        max((card for card in PACK if card[0] == suit and card not in barred), key=table.strength)
        for suit in suits
    )


def _shown(view: View, seat: int) -> tuple[set[Card], set[Card]]:
    """The unseen cards that the seat is known to hold, and those that it held before a discard."""
    table, trump = view.table, view.trump
    held: set[Card] = set()
    doubtful: set[Card] = set()
    for event in table.events:
        if isinstance(event, Swapped) and event.seat == seat:
            held.update(event.took)
        elif isinstance(event, MeldsShown) and event.seat == seat:
            held.update(card for meld in event.melds for card in meld.cards(trump))
        elif isinstance(event, Said) and event.seat == seat:
            if event.action.verb is Verb.DISCARD:
                doubtful.update(card for card in held if card[0] != table.talon.indicator[0])
                held -= doubtful
            elif event.action.verb is Verb.ANNOUNCE:
                held.update(Figure(event.action.what).held_cards(trump))
    unseen = view.unseen
    return held.intersection(unseen), doubtful.intersection(unseen) - held


def surely_held(view: View, seat: int) -> frozenset[Card]:
    """Another seat's cards that the exchange, a meld or an announcement gave away."""
    return frozenset(view.open_hands[seat] if view.open_hands else _shown(view, seat)[0])


def held_or_discarded(view: View, seat: int) -> frozenset[Card]:
    """The cards that another seat has unless it discarded them, which no third seat can have."""
    return frozenset(() if view.open_hands else _shown(view, seat)[1])


def may_hold(view: View, seat: int) -> frozenset[Card]:
    """Every card that another seat could be holding."""
    if view.open_hands:
        return frozenset(view.open_hands[seat])
    table, voids = view.table, void_suits(view.table, seat)
    others = (each for each in range(table.players) if each not in (seat, view.seat))
    elsewhere = (cards for each in others for cards in _shown(view, each))
    possible = frozenset(card for card in view.unseen if card[0] not in voids)
    return possible.difference(_too_high(table, seat), *elsewhere)


def opposing_cards(view: View) -> set[Card]:
    """Every card that the other side could be holding."""
    seats = (seat for seat in range(view.table.players) if opposed(view.table, seat, view.seat))
    return {card for seat in seats for card in may_hold(view, seat)}


def higher_against(view: View, card: Card) -> tuple[Card, ...]:
    """The cards of its suit above it that the other side may hold."""
    strength = view.table.strength
    suit = (other for other in opposing_cards(view) if other[0] == card[0])
    return in_order(other for other in suit if strength(other) > strength(card))


def legal_cards(position: View | Deal) -> list[Card]:
    return [action.what for action in position.legal_actions() if action.verb is Verb.PLAY]


def still_to_play(view: View) -> list[int]:
    """The seats that play to the present trick after this one."""
    table = view.table
    return [table.after(view.seat, step) for step in range(1, table.players - len(table.trick))]


def holder_after(view: View, card: Card) -> int:
    """Whose the trick is so far, once this card is on it."""
    table = view.table
    place = winning_place((*table.trick, card), table.trump, table.plain_order)
    return table.after(view.seat, place - len(table.trick))


def surely_wins(view: View, card: Card) -> bool:
    return holder_after(view, card) == view.seat and not threats(view, card)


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
