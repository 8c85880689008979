"""Whole deals that fit a view, and a quick way to play them on, for showing a line of play."""

from collections.abc import Iterator
from itertools import count
from threading import Event

from ..engine import PACK, Action, Card, Deal, View
from ..engine.actions import play
from ..engine.events import Said
from ..engine.melds import Meld
from ..engine.phases.melding import declarable
from ..engine.table import Holding, State
from .card_play import habits
from .encoding import cards_in
from .master import Master
from .thought import Thought


def imagined_deals(view: View, cancel: Event | None = None) -> Iterator[Deal]:
    """Endless positions that fit the view, each as often as it is likely."""
    thought, seats = Thought(view, 0, cancel), range(view.table.players)
    for batch in count():
        for world in thought.worlds(batch):
            thought.check()
            hidden = world.state()[1]
            holdings = (_holding(view, seat, cards_in(hidden["hands"][seat])) for seat in seats)
            packets = (cards_in(hidden["packets"][seat]) for seat in seats)
            yield Deal(State(view.table, (*holdings,), (*packets,), cards_in(hidden["stock"])))


def _holding(view: View, seat: int, hand: tuple[Card, ...]) -> Holding:
    if seat == view.seat:
        return view.holding
    return Holding(hand, _declared(view, seat, hand))


def _declared(view: View, seat: int, hand: tuple[Card, ...]) -> tuple[Meld, ...]:
    """Whoever has declared is taken to have declared everything."""
    table = view.table
    said = (event for event in table.events if isinstance(event, Said) and event.seat == seat)
    if not any(event.claim for event in said):
        return ()
    first = table.tricks[0][:2] if table.tricks else (table.leader, table.trick)
    played = first[1][(seat - first[0]) % table.players :][:1]
    melds = declarable(table, Holding((*hand, *played)))
    return tuple(meld for meld in melds if meld not in table.melds[seat])


class FirstSight(Master):
    """Does what the networks like best, as the seats of a playout do."""

    talk_deals = 0

    def card(self, view: View, cancel: Event | None) -> Action:
        liking = habits(self.think(view, cancel))
        return play(PACK[max(liking, key=liking.__getitem__)])
