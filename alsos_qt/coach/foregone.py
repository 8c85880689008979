"""Whether the remaining tricks can still change the result."""

from random import Random
from threading import Event

from alsos_qt.ai import solver_problem
from alsos_qt.engine import Deal, Phase
from alsos_qt.engine.cards import in_order
from alsos_qt.engine.progress import progress

from .knowledge import may_hold, surely_held

_MOST_TRICKS_SOLVED = 6
_OTHER_LIES = 24


def foregone(deal: Deal, seat: int, cancel: Event | None = None) -> bool:
    """True only if every way of playing on gives everyone the same payoff.

    It must hold for other lies of the cards that the seat cannot see, too. Otherwise the
    offer to play out, by coming or by staying away, would tell where a card is.
    """
    table = deal.table
    if table.phase is not Phase.PLAY:
        return False
    if table.bets and all(progress(table, bet).made is not None for bet in table.bets):
        return True
    if len(deal.hands[seat]) > _MOST_TRICKS_SOLVED or solver_problem():
        return False
    random = Random(len(table.events))
    return _fixed(deal, cancel) and all(
        _fixed(another_lie(deal, seat, random), cancel) for _ in range(_OTHER_LIES)
    )


def _fixed(deal: Deal, cancel: Event | None) -> bool:
    from alsos_qt.ai.open_hand import value_range  # needs the compiled solver

    seats = range(deal.table.players - 1)  # the payoffs sum to nothing
    return all(len(set(value_range(deal, seat, cancel))) == 1 for seat in seats)


def another_lie(deal: Deal, seat: int, random: Random) -> Deal:
    """The deal with the hidden cards moved about, as far as the seat's view allows."""
    view, state = deal.view(seat), deal.state
    others = [each for each in range(view.table.players) if each != seat]
    piles = [*(list(deal.hands[each]) for each in others), list(state.stock)]
    allowed = [*(may_hold(view, each) for each in others), frozenset(view.unseen)]
    pinned = {card for each in others for card in surely_held(view, each)}
    places = [(p, i) for p, pile in enumerate(piles) for i, c in enumerate(pile) if c not in pinned]
    for _ in range(4 * len(places)):
        (one, i), (other, j) = random.choice(places), random.choice(places)
        if piles[one][i] in allowed[other] and piles[other][j] in allowed[one]:
            piles[one][i], piles[other][j] = piles[other][j], piles[one][i]
    for each, hand in zip(others, piles, strict=False):
        state = state.holding(each, state.holdings[each]._replace(hand=in_order(hand)))
    return Deal(state._replace(stock=tuple(piles[-1])))
