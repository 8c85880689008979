"""From a deal's number to its pack, and from the pack to the first position."""

from collections.abc import Iterable, Sequence
from hashlib import sha256

from .cards import PACK, Card, in_order
from .rules import Rules
from .table import Holding, State, Table, Talon

FIRST_CARDS = {2: 8, 3: 6}
PACKET = {2: 4, 3: 3}
HIGHEST_NUMBER = 999_999_999


def numbered_pack(number: int) -> tuple[Card, ...]:
    """The pack that a deal number names, on every machine and in every release."""
    return tuple(sorted(PACK, key=lambda card: sha256(f"alsos {number} {card}".encode()).digest()))


def _seats_in_dealing_order(players: int, dealer: int) -> list[int]:
    return [(dealer + step) % players for step in range(1, players + 1)]


def deal_out(rules: Rules, pack: Sequence[Card], dealer: int) -> State:
    players = rules.players
    if len(pack) != len(PACK) or set(pack) != set(PACK):
        raise ValueError("a pack holds each of the 32 cards once")
    if type(dealer) is not int or dealer not in range(players):
        raise ValueError(f"no seat {dealer!r} among {players} players")
    rest = iter(pack)

    def blocks(size: int) -> list[tuple[Card, ...]]:
        dealt = {
            seat: in_order(next(rest) for _ in range(size))
            for seat in _seats_in_dealing_order(players, dealer)
        }
        return [dealt[seat] for seat in range(players)]

    hands = blocks(FIRST_CARDS[players])
    indicator = next(rest)
    packets = blocks(PACKET[players])
    *stock, top = rest
    table = Table(rules, dealer, Talon(indicator, indicator, top, len(stock)), ((),) * players)
    return State(table, tuple(map(Holding, hands)), tuple(packets), tuple(stock))


def stack_pack(
    hands: Sequence[Sequence[Card]],
    indicator: Card,
    top: Card,
    dealer: int = 0,
    stock: Sequence[Card] = (),
    filler: Iterable[Card] = PACK,
) -> tuple[Card, ...]:
    """The pack that deals these cards: by seat, the first cards and then the packet.

    Short hands and a short stock are filled up with the unused cards, in `filler`'s order.
    """
    players = len(hands)
    first, size = FIRST_CARDS[players], FIRST_CARDS[players] + PACKET[players]
    placed = [*(card for hand in hands for card in hand), indicator, top, *stock]
    if len(set(placed)) != len(placed) or not set(placed) <= set(PACK):
        raise ValueError("a card is unknown, or is placed twice")
    if any(len(hand) > size for hand in hands) or len(stock) > len(PACK) - 2 - players * size:
        raise ValueError("a hand or the talon has too many cards")
    spare = (card for card in filler if card not in placed)
    full = [[*hand, *(next(spare) for _ in range(size - len(hand)))] for hand in hands]
    order = _seats_in_dealing_order(players, dealer)
    return (
        *(card for seat in order for card in full[seat][:first]),
        indicator,
        *(card for seat in order for card in full[seat][first:]),
        *stock,
        *spare,
        top,
    )
