"""Finds positions, late in random deals, in which one card alone wins a bet."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from alsos_qt.engine import Bet, Card, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.actions import play
from alsos_qt.engine.goals import NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.melds import holds_bela
from alsos_qt.engine.progress import progress

from .difficulty import Demands
from .knowledge import legal_cards
from .learner import LEARNER
from .puzzle_lines import natural_card, winning_cards
from .stacked_deals import quiet_action, stacked, word_for

_MANY_POINTS = 100
_SLIPS = 0.3  # the share of random cards on the way to the endgame
_SLIPS_AGAIN = 0.7  # when it is played again, to get somewhere else
_PATIENCE = 3  # replays in a row in which no choice mattered


class Effort(NamedTuple):
    """Few deals are still in the balance so late: the end of one that is may be replayed."""

    replays: int = 0
    spares_trumps: bool = False  # nobody leads one on the way, so that some are left


class Endgame(NamedTuple):
    deal: Deal
    goal: str
    answer: Card


def endgames(
    rules: Rules, figure: Figure, seat: int, demands: Demands, random: Random, effort: Effort
) -> Iterator[Endgame]:
    """Those of one deal in which `seat` has bet on the figure, with the learner to play."""
    if not (deal := _dealt(rules, figure, seat, random)):
        return
    bet, fork, idle = deal.table.bets[-1], None, 0
    seen: set[object] = set()
    for replay in range(1 + effort.replays):
        idle += 1
        slips = _SLIPS_AGAIN if replay else _SLIPS
        for position, cards in _played(fork or deal, bet, demands, random, slips, effort):
            left = len(position.hands[LEARNER])
            if not fork and left == demands.tricks.stop:
                fork = position
            key = position.hands, position.table.trick
            posed = position.to_act == LEARNER and position.phase is Phase.PLAY
            if (
                not posed
                or left not in demands.tricks
                or len(cards) < demands.choices
                or key in seen
            ):
                continue
            seen.add(key)
            winners = winning_cards(position, bet.id)
            if 0 < len(winners) < len(cards):
                idle = -_PATIENCE
            obvious = demands.unobvious and winners == [natural_card(position, cards)]
            if len(winners) == 1 and not obvious:
                yield Endgame(position, bet.id, winners[0])
        if not fork or idle >= _PATIENCE:
            return


def _dealt(rules: Rules, figure: Figure, seat: int, random: Random) -> Deal | None:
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
    return deal


def _played(
    deal: Deal, bet: Bet, demands: Demands, random: Random, slips: float, effort: Effort
) -> Iterator[tuple[Deal, list[Card]]]:
    """Each position in which a card is due, with the legal ones, while the bet is open."""
    # In the very trick that a bet is about, there would be nothing to work out.
    goal = deal.table.goal_of(bet)
    fewest = max(demands.tricks.start, goal.from_end + 1 if isinstance(goal, WinTrick) else 0)
    while deal.to_act is not None and progress(deal.table, bet).made is None:
        if len(deal.hands[LEARNER]) < fewest:
            break
        action = quiet_action(deal, random, melds=False)
        if action.verb is Verb.PLAY:
            cards = legal_cards(deal)
            yield deal, cards
            if random.random() >= slips and len(cards) > 1:
                action = play(natural_card(deal, cards))
            if effort.spares_trumps and action.what[0] == deal.table.trump and not deal.table.trick:
                plain = [card for card in cards if card[0] != deal.table.trump]
                action = play(random.choice(plain or cards))
        deal = deal.after(action)


def _lean(rules: Rules, figure: Figure) -> float:
    """How far the cards favour the bet: enough for it to be still in the balance at the end."""
    match goal := rules.goal(figure):
        case WinGame():
            return 0.1
        case NoTrick():
            return 0.5 if rules.betli_overtake or rules.players == 2 else 1.5
        case ReachPoints() if goal.points > _MANY_POINTS:
            return 0.65
        case WinTrick() if goal.from_end > 1:
            return 0.3
    return 0.4
