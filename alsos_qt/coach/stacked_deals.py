"""Random deals that lean toward a figure, brought to the moment when it can be announced."""

from random import Random
from typing import assert_never

from alsos_qt.engine import PACK, Action, Card, Contract, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.actions import PASS, announce, bid
from alsos_qt.engine.cards import SUITS, strength
from alsos_qt.engine.dealing import FIRST_CARDS, PACKET, stack_pack
from alsos_qt.engine.goals import AllTricks, Capture, Goal, NoTrick, ReachPoints, WinGame, WinTrick

from .arranging import bid_for
from .figure_cards import to_capture, to_hold


def figures_of(rules: Rules) -> list[Figure]:
    """The figures that are on and can be announced, and betli, which may be a bid."""
    known = rules.early_figures | rules.late_figures | {Figure.BETLI}
    return [figure for figure in rules.figures if figure in known]


def word_for(figure: Figure, rules: Rules) -> Action:
    is_bid = figure is Figure.BETLI and figure not in rules.late_figures
    return bid(Contract.BETLI) if is_bid else announce(figure)


def stacked(
    rules: Rules, figure: Figure, seat: int, lean: float, random: Random, melds: bool = True
) -> Deal | None:
    """A deal in which the declarer `seat` may say the figure now; None if this one will not do.

    For the game, it is the deal right after the bidding.
    With `lean` 0 the cards are dealt fairly, and from about 2 they are close to the ideal.
    """
    players, trump = rules.players, random.choice(SUITS)
    size = FIRST_CARDS[players] + PACKET[players]
    ranked = sorted(PACK, key=lambda c: -lean * _use(c, figure, trump, rules) - random.random())
    # An indicator that the figure names would put it out of reach.
    named = to_capture(rules.goal(figure), trump)
    spare = [card for card in ranked if card[0] == trump and card not in named]
    if not spare:
        return None
    if spare[-1] in ranked[:size]:  # a hand that leans far takes every trump
        ranked.append(ranked.pop(ranked.index(spare[-1])))
    hand, rest = ranked[:size], ranked[size:]
    random.shuffle(rest)
    if figure in rules.late_figures:
        random.shuffle(hand)
    free = [card for card in rest if card not in named]
    indicator = next(card for card in free if card[0] == trump)
    top = next(card for card in free if card != indicator)
    hands = [hand if each == seat else [] for each in range(players)]
    dealer = random.randrange(players)
    deal = Deal.start(rules, stack_pack(hands, indicator, top, dealer, filler=rest), dealer)
    word = word_for(figure, rules)
    if word.verb is not Verb.BID:
        deal = bid_for(deal, seat, Contract(trump))
    if figure is Figure.GAME:
        return deal
    late = figure in rules.late_figures
    while deal.to_act is not None and not deal.table.tricks:
        if deal.to_act == seat and word in deal.legal_actions() and deal.table.picked_up >= late:
            return deal
        deal = deal.after(quiet_action(deal, random, melds))
    return None


def quiet_action(deal: Deal, random: Random, melds: bool) -> Action:
    """No bid, swap or bet: all melds if they are wanted, then a pass or some card."""
    legal = deal.legal_actions()
    declarations = [action for action in legal if action.melds]
    if melds and declarations:
        return max(declarations, key=lambda action: len(action.melds))
    if deal.phase in (Phase.FIRST_TRICK, Phase.PLAY):
        return random.choice([action for action in legal if action.verb is Verb.PLAY])
    return PASS


def _use(card: Card, figure: Figure, trump: str, rules: Rules) -> float:
    """How much the figure wants the card, from 0 to about 1."""
    goal = rules.goal(figure)
    if isinstance(goal, NoTrick):
        return 1 - strength(card, None, rules.base.betli_order) / 7
    if card in to_hold(figure, rules, trump):
        return 3.0
    if card in to_capture(goal, trump):
        return 1.2
    rank = strength(card, trump) / 7
    if card[0] == trump:
        return 0.5 + 0.5 * rank
    return _use_of_plain_ace(goal) * rank**3


def _use_of_plain_ace(goal: Goal) -> float:
    match goal:
        case AllTricks():
            return 0.9
        case ReachPoints():
            return 0.9 if goal.with_melds else 0.7
        case WinGame() | Capture() | WinTrick():
            return 0.7
        case NoTrick():
            return 0.0
        case _:
            assert_never(goal)
