"""Questions on the exchange, the figures and the settlement."""

from random import Random

from alsos_qt.engine import PACK, Action, Card, Contract, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.actions import PASS, SWAP, SWAP_BOTH, announce
from alsos_qt.engine.cards import SUITS
from alsos_qt.engine.goals import NoTrick, WinGame, WinTrick
from alsos_qt.engine.phases.exchange import key_card

from ..figure_cards import to_capture, to_hold, trick_card
from ..learner import LEARNER
from .positions import (
    after_declaring,
    bid_by,
    dealt,
    legal_plays,
    number_choices,
    other_suit,
    passed_until,
    plain_move,
    taken_by,
)
from .questions import FigureMade, MayExchange, SettleTheDeal, Swap


def may_exchange(rules: Rules, random: Random) -> MayExchange:
    suit = random.choice(SUITS)
    low = [suit + random.choice("77789")]
    tops = [card for card in PACK if card not in low]
    if random.random() < 0.6:
        tops = [card for card in tops if card[0] == suit or card[1] == "A"]
    deal = dealt(rules, random, [low], suit, random.choice(tops))
    taken = random.random() < 0.88
    if taken:
        deal = taken_by(deal, random.randrange(rules.players))
    else:
        deal = bid_by(deal, LEARNER, Contract(other_suit(suit, random)))
    deal = passed_until(deal, Phase.EXCHANGE, Phase.MELDS, Phase.FIRST_TRICK)
    while deal.phase is Phase.EXCHANGE and deal.to_act != LEARNER:
        deal = deal.after(PASS)
    view = deal.view(LEARNER)
    legal = view.legal_actions()
    answer = Swap.BOTH if SWAP_BOTH in legal else Swap.INDICATOR if SWAP in legal else Swap.NONE
    return MayExchange(view, taken, key_card(view.table), answer)


def _played(rules: Rules, random: Random, figures: list[Figure], doubling: float) -> Deal:
    """A whole deal that the learner takes, with a strong hand, announcing `figures`."""
    suit = random.choice(SUITS)
    held = _strong_hand(rules, random, figures, suit)
    deal = taken_by(dealt(rules, random, [held], suit), LEARNER)
    wanted = [announce(figure) for figure in figures]
    while deal.result is None:
        legal = deal.legal_actions()
        words = [action for action in legal if action in wanted and deal.to_act == LEARNER]
        kontras = [action for action in legal if action.verb is Verb.KONTRA]
        if words and (deal.table.picked_up or _says_early(rules, words[0].what, random)):
            deal = deal.after(words[0])
        elif kontras and random.random() < doubling:
            deal = deal.after(random.choice(kontras))
        elif (declared := after_declaring(deal)) is not deal:
            deal = declared
        else:
            deal = deal.after(plain_move(deal, _plays_for_trick_bets(deal)))
    return deal


def _strong_hand(rules: Rules, random: Random, figures: list[Figure], trump: str) -> list[Card]:
    """Some high cards and some that the figures want, with all that they need in the hand."""
    strong = [trump + rank for rank in "U9AXKO7"] + [each + "A" for each in SUITS if each != trump]
    strong += [card for figure in figures for card in to_capture(rules.goal(figure), trump)]
    held = random.sample(list(dict.fromkeys(strong)), random.randint(3, 11 - rules.players))
    needed = dict.fromkeys(card for figure in figures for card in to_hold(figure, rules, trump))
    missing = [card for card in needed if card not in held]
    dropped = [card for card in held if card not in needed][: len(missing)]
    return missing + [card for card in held if card not in dropped]


def _plays_for_trick_bets(deal: Deal) -> list[Action]:
    """The legal cards that keep a bet's card for its trick, and play it there."""
    table, plays = deal.table, legal_plays(deal)
    for bet in table.bets:
        if bet.seat == deal.to_act and isinstance(goal := table.goal_of(bet), WinTrick):
            due = len(deal.hands[bet.seat]) == goal.from_end
            plays = [each for each in plays if (each.what in trick_card(goal, table.trump)) == due]
    return plays


def _says_early(rules: Rules, figure: str, random: Random) -> bool:
    return figure not in rules.late_figures or random.random() < 0.3


def figures_to_ask(rules: Rules) -> list[Figure]:
    """Those worth a question: one that only follows the game, or replaces it, is not."""
    known = sorted(rules.early_figures | rules.late_figures)
    return [each for each in known if not isinstance(rules.goal(each), WinGame | NoTrick)]


def _announced(rules: Rules, random: Random, figure: Figure) -> Deal:
    """A whole deal with this figure. The cards that it needs may come too late in one."""
    while True:
        deal = _played(rules, random, [figure], doubling=0)
        if any(bet.figure is figure for bet in deal.table.bets):
            return deal


def figure_made(rules: Rules, random: Random, reminder: bool = False) -> FigureMade:
    figure, wanted = random.choice(figures_to_ask(rules)), random.random() < 0.5
    # A few more deals even out yes and no; under changed thresholds one may never come.
    for _ in range(12):
        deal = _announced(rules, random, figure)
        assert deal.result
        bet = deal.result.bets[1]
        if bet.made == wanted:
            break
    return FigureMade(deal.table, bet, reminder, bet.made)


def settle_the_deal(rules: Rules, random: Random, side_bets: bool = True) -> SettleTheDeal:
    known = figures_to_ask(rules) if side_bets else []
    figures = random.sample(known, min(random.randint(1, 2), len(known)))
    deal = _played(rules, random, figures, doubling=0.35 * side_bets)
    result = deal.result
    assert result
    answer, game = result.scores[LEARNER], result.bets[0]
    slips = [
        sum(each.bet.base for each in result.bets if LEARNER in each.writers),
        answer - game.stake if game.made else answer + game.stake,
        sum(each.stake for each in result.bets),
        result.scores[deal.table.after(LEARNER)],
    ]
    return SettleTheDeal(deal.table, result, answer, number_choices(answer, slips, random))
