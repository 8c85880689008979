"""Endgames with every hand open, in which the solver proves that one card alone wins a bet."""

from dataclasses import dataclass
from itertools import count
from random import Random
from threading import Event

from alsos_qt.ai import Cancelled
from alsos_qt.ai.beginner_cards import pick_card
from alsos_qt.ai.open_hand import card_values
from alsos_qt.engine import Action, Bet, Card, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.actions import play
from alsos_qt.engine.goals import NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.melds import holds_bela
from alsos_qt.engine.progress import progress

from .difficulty import DEMANDS, Difficulty
from .learner import LEARNER
from .stacked_deals import quiet_action, stacked, word_for

# The bet, and whether the player is its announcer. Puzzles take those that are on in turn.
_THEMES = (
    (Figure.GAME, True),
    (Figure.ULTIMO, True),
    (Figure.UHU, True),
    (Figure.TULETROA, True),
    (Figure.SZAZTIZENEGY, True),
    (Figure.ULTIMO, False),
    (Figure.ABSZOLUT, True),
    (Figure.GAME, False),
    (Figure.UHU, False),
    (Figure.CSALAD, True),
    (Figure.SZAZHUSZ, True),
    (Figure.BETLI, False),
    (Figure.NEGYVENNEGYES, True),
)
_TRIES_A_THEME = 250  # edited rules can put a theme out of reach
_MANY_POINTS = 100
_SLIPS = 0.3  # the share of random cards on the way to the endgame


@dataclass(frozen=True)
class Puzzle:
    deal: Deal
    goal: str  # a bet's id
    answer: Card
    seat: int = LEARNER

    @property
    def bet(self) -> Bet:
        bet = self.deal.table.bet(self.goal)
        assert bet
        return bet

    @property
    def to_make(self) -> bool:
        """Whether the bet is to be made, and not defeated."""
        return self.deal.table.same_side(self.seat, self.bet.seat)

    def outcome(self, deal: Deal) -> bool | None:
        """Whether the player has reached the goal; None while it is open."""
        made = progress(deal.table, self.bet).made
        return None if made is None else made == self.to_make


def winning_cards(deal: Deal, goal: str, cancel: Event | None = None) -> list[Card]:
    """The cards with which the seat to act has its way on this one bet, against any defence."""
    bets = tuple(bet if bet.id == goal else bet._replace(base=0) for bet in deal.table.bets)
    values = card_values(Deal(deal.state.on(deal.table._replace(bets=bets))), cancel)
    return [card for card, value in values.items() if value > 0]


def best_reply(deal: Deal, goal: str, cancel: Event | None = None) -> Action:
    """Perfect play for the goal; a side that is lost anyway plays by rule of thumb."""
    assert deal.to_act is not None
    cards = winning_cards(deal, goal, cancel) or [action.what for action in deal.legal_actions()]
    return play(pick_card(deal.view(deal.to_act), cards))


def find_puzzle(
    rules: Rules, difficulty: Difficulty, number: int, cancel: Event | None = None
) -> Puzzle:
    """The puzzle with this number, from 1. The same arguments give the same puzzle."""
    random = Random(f"{difficulty} {number}")
    themes = [(figure, own) for figure, own in _THEMES if figure in rules.figures]
    for tried in count():
        if cancel and cancel.is_set():
            raise Cancelled
        figure, own = themes[(number - 1 + tried // _TRIES_A_THEME) % len(themes)]
        seat = LEARNER if own else (LEARNER + random.randrange(1, rules.players)) % rules.players
        if puzzle := _try_a_deal(rules, figure, seat, difficulty, random):
            return puzzle
    raise AssertionError


def _lean(rules: Rules, figure: Figure) -> float:
    """How far the cards favour the bet: enough for it to be still in the balance at the end."""
    match goal := rules.goal(figure):
        case WinGame():
            return 0.1
        case NoTrick():
            return 0.5 if rules.betli_overtake else 1.5
        case ReachPoints() if goal.points > _MANY_POINTS:
            return 0.65
        case WinTrick() if goal.from_end > 1:
            return 0.3
    return 0.4


def _try_a_deal(
    rules: Rules, figure: Figure, seat: int, difficulty: Difficulty, random: Random
) -> Puzzle | None:
    deal = stacked(rules, figure, seat, _lean(rules, figure), random, melds=False)
    if deal is None:
        return None
    if figure is not Figure.GAME:
        deal = deal.after(word_for(figure, rules))
    while deal.to_act is not None and not deal.table.picked_up:
        deal = deal.after(quiet_action(deal, random, melds=False))
    # A silent béla would add 20 points that the endgame does not show.
    if rules.base.silent_bela and any(holds_bela(hand, deal.table.trump) for hand in deal.hands):
        return None
    bet, demands = deal.table.bets[-1], DEMANDS[difficulty]
    # In the very trick that a bet is about, there would be nothing to work out.
    goal = deal.table.goal_of(bet)
    fewest = max(demands.tricks.start, goal.from_end + 1 if isinstance(goal, WinTrick) else 0)
    while deal.to_act is not None and progress(deal.table, bet).made is None:
        left = len(deal.hands[LEARNER])
        if left < fewest:
            break
        action = quiet_action(deal, random, melds=False)
        if action.verb is Verb.PLAY:
            cards = [each.what for each in deal.legal_actions() if each.verb is Verb.PLAY]
            obvious = pick_card(deal.view(deal.to_act), cards)
            posed = deal.to_act == LEARNER and deal.phase is Phase.PLAY and left in demands.tricks
            if posed and len(cards) >= demands.choices:
                winners = winning_cards(deal, bet.id)
                if len(winners) == 1 and not (demands.unobvious and winners == [obvious]):
                    return Puzzle(deal, bet.id, winners[0])
            action = action if random.random() < _SLIPS else play(obvious)
        deal = deal.after(action)
    return None
