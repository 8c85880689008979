"""What a betli hand looks like. Betli is too rare in self-play for the networks to learn that."""

from functools import cache

from ..engine import Contract, View
from ..engine.cards import PACK, RANKS
from .beginner_betli import suit_danger
from .core.position import Position
from .core.sampling import Sampler
from .encoding import mask

THINKABLE = 4  # the most danger with which a betli is worth a closer look
DRAWS = 150


def danger(view: View, hand: int, overtaking: bool = False) -> int:
    """0 for a hand that can duck every lead, and more for each low card that it lacks."""
    by_suit = _dangers(tuple(view.rules.base.betli_order), overtaking)
    return sum(by_suit[hand >> shift & 255] for shift in range(0, len(PACK), len(RANKS)))


@cache
def _dangers(order: tuple[str, ...], overtaking: bool) -> list[int]:
    def of_suit(cards: int) -> int:
        heights = sorted(order.index(rank) for i, rank in enumerate(RANKS) if cards >> i & 1)
        if overtaking and heights:  # any lower card that is led can force the highest out
            return heights[-1] + 1 - len(heights)
        return suit_danger(heights)

    return [of_suit(cards) for cards in range(256)]


def betli_payoff(view: View) -> int:
    return view.rules.stake("betli") * (view.rules.players - 1)


def defends_betli(view: View) -> bool:
    return view.table.contract is Contract.BETLI and view.seat != view.table.declarer


def draw_betli_hand(view: View, sampler: Sampler) -> Position:
    """Of many deals that fit the facts, the one in which the declarer had most reason to say it."""
    declarer = view.table.declarer
    assert declarer is not None
    played = mask(trick.card_of(declarer) for trick in view.table.tricks)
    place = (declarer - view.table.leader) % view.table.players
    played |= mask(view.table.trick[place : place + 1])
    worlds = (sampler.draw() for _ in range(DRAWS))
    overtaking = view.rules.betli_overtake
    return min(worlds, key=lambda world: danger(view, world.hand(declarer) | played, overtaking))
