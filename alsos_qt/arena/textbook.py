"""The arena's yardstick: the usual way to put an open-hand solver to work.

It samples 24 deals uniformly among those that obey the hard facts. It bids if the game is won in
60% of them, announces at 62%, doubles only when certain, and plays the card with the best sum.
Of several bids or figures that are likely enough, it says the most profitable first.
"""

from collections import Counter
from math import ceil
from threading import Event

from alsos_qt.ai.beginner import Beginner
from alsos_qt.ai.beginner_cards import pick_card
from alsos_qt.ai.core.position import Position
from alsos_qt.ai.core.sampling import Sampler
from alsos_qt.ai.core.solver import Solver
from alsos_qt.ai.encoding import BET_INDEX, INDEX, NOBODY, mask, move_of, new_bet_id, seen_position
from alsos_qt.ai.player import Player, seed_for
from alsos_qt.engine import Action, Phase, Verb, View
from alsos_qt.engine.actions import ACCEPT, FOLD, GYERUNK, PASS, RAISE

DEALS = 24
TO_BID = 0.6
TO_ANNOUNCE = 0.62


class Textbook(Player):
    def _decide(self, view: View, legal: tuple[Action, ...], cancel: Event | None) -> Action:
        if view.phase in (Phase.EXCHANGE, Phase.DISCARD, Phase.MELDS):
            return Beginner().choose(view)
        melds = [action for action in legal if action.verb is Verb.MELD]
        if melds:
            return max(melds, key=lambda action: len(action.melds))
        sampler = Sampler(
            seen_position(view), view.seat, view.sizes, None, seed_for(view, self.seed)
        )
        sample = _Sample(view, [sampler.draw() for _ in range(DEALS)])
        if view.phase is Phase.GYERUNK:
            if sample.is_certain("game", True):
                return next(action for action in (RAISE, GYERUNK, ACCEPT) if action in legal)
            return FOLD if FOLD in legal and sample.is_certain("game", False) else legal[0]
        for action in legal:
            if action.verb is Verb.KONTRA and sample.is_certain(action.what, True):
                return action
        gains = {action: sample.gain(action) for action in legal}
        best = max(gains, key=gains.__getitem__)
        if gains[best]:
            return best
        cards = [action.what for action in legal if action.verb is Verb.PLAY]
        return Action(Verb.PLAY, sample.best_card(cards)) if cards else PASS


class _Sample:
    def __init__(self, view: View, worlds: list[Position]) -> None:
        self.view, self.worlds, self.solver = view, worlds, Solver()

    def gain(self, action: Action) -> int:
        """What a bid or a figure brings in all the deals; 0 if it is made in too few."""
        if action.verb not in (Verb.TAKE, Verb.BID, Verb.ANNOUNCE):
            return 0
        bet = BET_INDEX[new_bet_id(self.view, action)]
        needed = ceil(DEALS * (TO_ANNOUNCE if action.verb is Verb.ANNOUNCE else TO_BID))
        move, possible = move_of(self.view, action), DEALS
        for world in self.worlds:
            possible -= not self.solver.can_make(world, move, bet)
            if possible < needed:
                return 0
        named = action.verb is Verb.ANNOUNCE or action.what in ("szanzadu", "betli")
        return (2 * possible - DEALS) * self.view.rules.options[
            f"stake_{action.what if named else 'game'}"
        ]

    def is_certain(self, bet_id: str, to_win: bool) -> bool:
        bet = self.view.table.bet(bet_id)
        assert bet
        made = to_win == self.view.table.same_side(self.view.seat, bet.seat)
        index = BET_INDEX[bet_id]
        return all(self.solver.can_make(world, NOBODY, index) == made for world in self.worlds)

    def best_card(self, cards: list[str]) -> str:
        totals: Counter[int] = Counter()
        for world in self.worlds if len(cards) > 1 else ():
            totals.update(self.solver.card_values(world, mask(cards), True))
        most = max(totals[INDEX[card]] for card in cards)
        return pick_card(self.view, [card for card in cards if totals[INDEX[card]] == most])
