"""What the counts add up: things that a player can see in their own hand and on the table."""

from collections.abc import Iterator, Sequence

from alsos_qt.engine import Card, Phase, View
from alsos_qt.engine.cards import PLAIN_ORDER, SEQUENCE_ORDER, SUITS
from alsos_qt.engine.melds import find_melds, holds_bela, meld_points
from alsos_qt.engine.phases.exchange import is_prize, key_card

from .numbers import COUNTS

MELD_STEP = 10  # card points of melds to one of a count
_TRUMPS = {"under": "U", "nine": "9", "ace": "A", "seven": "7"}


def terms(view: View, trump: str | None) -> dict[str, int]:
    """Every term, with these trumps. `aces`, `tens`, `voids` and `losers` are of plain suits."""
    table, hand = view.table, _hand_to_count(view, trump)
    suits = {suit: "".join(card[1] for card in hand if card[0] == suit) for suit in SUITS}
    trumps = suits.pop(trump or "", "")
    plain = "".join(suits.values())
    melds, lead = _melds(view, hand, trump)
    found = {
        **{term: int(rank in trumps) for term, rank in _TRUMPS.items()},
        "trumps": len(trumps),
        "bela": int(holds_bela(hand, trump)),
        "aces": plain.count("A"),
        "tens": plain.count("X"),
        "voids": sum(not ranks for ranks in suits.values()),
        "losers": sum(map(_losers, suits.values())),
        "talon_trumps": sum(card[0] == trump for card in table.talon.face_up),
        "first_lead": int(table.opener == view.seat),
        "melds": melds // MELD_STEP,
        "meld_lead": lead // MELD_STEP,
        "sevens": sum(card[1] == "7" for card in hand),
        "low_cards": sum(card[1] in "789" for card in hand),
        "exposed": sum(1 for _ in exposed(hand)),
    }
    return found | {"strength": total("strength" if trump else "plain", found)}


def total(count: str, found: dict[str, int]) -> int:
    return sum(weight * found[term] for term, weight in COUNTS[count].weights.items())


def exposed(hand: Sequence[Card]) -> Iterator[Card]:
    """In betli, a suit's lowest card is safe if it is the VII, the next up to the IX, and so on.

    >>> list(exposed(["Z7", "Z9", "ZU", "T8", "M7", "MX"]))
    ['T8', 'MX']
    """
    for suit in SUITS:
        held = [suit + rank for rank in SEQUENCE_ORDER if suit + rank in hand]
        yield from (c for place, c in enumerate(held) if SEQUENCE_ORDER.index(c[1]) > 2 * place)


def _hand_to_count(view: View, trump: str | None) -> Sequence[Card]:
    """Whoever may take, and holds the key to a rich talon, counts the hand after the exchange."""
    talon, key = view.table.talon, key_card(view.table)
    taking = view.phase is Phase.TAKING and trump == talon.indicator[0]
    if taking and key in view.hand and is_prize(view.table, talon.top):
        return [*(card for card in view.hand if card != key), *talon.face_up]
    return view.hand


def _losers(ranks: str) -> int:
    """The cards of a suit that are not in an unbroken run down from its ace."""
    run = next((n for n, rank in enumerate(reversed(PLAIN_ORDER)) if rank not in ranks), len(ranks))
    return len(ranks) - run


def _melds(view: View, hand: Sequence[Card], trump: str | None) -> tuple[int, int]:
    """The seat's own melds, and its side's lead. Until they are shown, those in the hand count."""
    table = view.table
    if view.phase is not Phase.LATE_TALK:
        held = meld_points(find_melds(hand, trump, view.rules), view.rules)
        return held, held
    lead = sum(
        table.meld_points(seat) * (1 if table.same_side(seat, view.seat) else -1)
        for seat in range(table.players)
    )
    return table.meld_points(view.seat), lead
