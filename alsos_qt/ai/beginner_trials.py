"""How the beginner judges a figure that it has no rule of thumb for: it imagines a few deals."""

from itertools import islice
from random import Random

from ..engine import Action, Deal, Figure, Verb, View
from ..engine.actions import PASS, play
from ..engine.cards import in_order
from ..engine.dealing import PACKET
from ..engine.goals import WinTrick
from ..engine.progress import progress
from ..engine.table import Holding, State
from .beginner_cards import pick_card

DEALS = 16
FAILURES_BORNE = 3


def works_out(view: View, announcement: Action, random: Random) -> bool:
    """Whether the bet is made in most deals, if every seat plays as the beginner does."""
    # Better defenders than the imagined ones find any weak spot in a plan for one trick.
    on_trick = isinstance(view.rules.goal(Figure(announcement.what)), WinTrick)
    failures, borne = 0, 0 if on_trick else FAILURES_BORNE
    for _ in range(DEALS):
        failures += not _last_bet_is_made(_imagined(view, random).after(announcement))
        if failures > borne:
            return False
    return True


def _imagined(view: View, random: Random) -> Deal:
    """The view, with the unseen cards dealt at random."""
    # Of all its methods, Python promises only `random` to give the same in every version.
    table, unseen = view.table, iter(sorted(view.unseen, key=lambda _: random.random()))
    holdings = tuple(
        view.holding if seat == view.seat else Holding(in_order(islice(unseen, size)))
        for seat, size in enumerate(view.sizes)
    )
    packet = 0 if table.picked_up else PACKET[table.players]
    packets = tuple(tuple(islice(unseen, packet)) for _ in holdings)
    return Deal(State(table, holdings, packets, tuple(unseen)))


def _last_bet_is_made(deal: Deal) -> bool:
    bet = deal.table.bets[-1]
    while deal.to_act is not None:
        if not deal.table.trick and progress(deal.table, bet).made is not None:
            break
        deal = deal.after(quiet_action(deal.view(deal.to_act)))
    return bool(progress(deal.table, bet).made)


def quiet_action(view: View) -> Action:
    """With nothing to bet: all the melds, else a card, else a pass."""
    legal = view.legal_actions()
    if melds := [action for action in legal if action.verb is Verb.MELD]:
        return max(melds, key=lambda action: len(action.melds))
    cards = [action.what for action in legal if action.verb is Verb.PLAY]
    return play(pick_card(view, cards)) if cards else PASS
