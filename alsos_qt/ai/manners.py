"""Where the payoff does not care which card is played, the people at the table still do."""

from collections.abc import Sequence

from ..engine import Action, Phase, View
from ..engine.cards import points, winning_place
from ..engine.progress import progress

NOTICED = 6  # points given away


def is_settled(view: View) -> bool:
    """Whether everyone can see that no card will change any bet."""
    table = view.table
    return (
        table.phase is Phase.PLAY
        and bool(table.bets)
        and all(progress(table, bet).made is not None for bet in table.bets)
    )


def thriftier(view: View, chosen: Action, plays: Sequence[Action]) -> Action | None:
    """If the chosen card throws points into the other side's trick, a card that does not."""
    table = view.table
    last = len(table.trick) == table.players - 1
    if not (last and table.contract and table.contract.counts_points):
        return None
    place = winning_place(table.trick, view.trump)
    losers = [p for p in plays if winning_place((*table.trick, p.what), view.trump) == place]
    if chosen not in losers or table.same_side(view.seat, table.after(table.leader, place)):
        return None
    cheapest = min(losers, key=lambda play: points(play.what, view.trump))
    saved = points(chosen.what, view.trump) - points(cheapest.what, view.trump)
    return cheapest if saved >= NOTICED else None
