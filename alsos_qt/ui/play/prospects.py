"""Which figures a hand could make, by plain facts that its holder can see. It is no advice."""

from collections.abc import Iterable
from typing import NamedTuple, assert_never

from alsos_qt.engine import PACK, Action, Bet, Card, Figure, Phase, Verb, View
from alsos_qt.engine.cards import LAST_TRICK_POINTS, SEQUENCE_ORDER, total_points
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.melds import find_melds, meld_points
from alsos_qt.engine.phases.betting import new_bet

from .models.standing import standing_of

_HIGH = SEQUENCE_ORDER[SEQUENCE_ORDER.index("U") :]


class Prospect(NamedTuple):
    """A bet as the viewer's hand stands to it. A `reach` of 1 or more is worth a thought."""

    bet: Bet
    cards: tuple[Card, ...]  # those that it names
    missing: tuple[Card, ...]
    in_talon: tuple[Card, ...]
    too_high: tuple[Card, ...]  # missing trumps that the hand has nothing to catch with
    hopeless: bool
    reach: float

    @property
    def likely(self) -> bool:
        return not self.hopeless and self.reach >= 1


def prospects(view: View) -> list[Prospect]:
    """For each figure that may be announced now: the nearest first, and the hopeless last."""
    words = (action for action in view.legal_actions() if action.verb is Verb.ANNOUNCE)
    bets = (new_bet(view.table, view.seat, Figure(word.what)) for word in words)
    return sorted((prospect(view, bet) for bet in bets), key=lambda p: (p.hopeless, -p.reach))


def prospect(view: View, bet: Bet) -> Prospect:
    """For a bet of the viewer's own."""
    table, standing = view.table, standing_of(view, bet)
    goal = table.goal_of(bet)
    named = named_cards(goal)
    cards = named.under(view.trump) if named else bet.figure.held_cards(view.trump)
    own = (*view.hand, *table.captured(view.seat))
    missing = tuple(card for card in cards if card not in own)
    too_high = _too_high(view, missing) if table.picked_up and isinstance(goal, Capture) else ()
    hopeless = standing.made is False or bool(too_high)
    if isinstance(goal, ReachPoints) and goal.with_melds and table.picked_up:
        most = total_points(PACK, view.trump) + LAST_TRICK_POINTS + _melds(view)
        hopeless |= most < goal.needed(view.trump)
    reach = _reach(view, bet, cards, missing)
    return Prospect(bet, cards, missing, standing.lost_cards, too_high, hopeless, reach)


def open_actions(view: View) -> tuple[Action, ...]:
    """The legal actions, but for doubling a bet that the viewer has already lost."""
    return tuple(action for action in view.legal_actions() if not _doubles_a_loss(view, action))


def _doubles_a_loss(view: View, action: Action) -> bool:
    if action.verb is not Verb.KONTRA or not (bet := view.table.bet(action.what)):
        return False
    if bet.seat == view.seat:
        return prospect(view, bet).hopeless
    made = standing_of(view, bet).made
    return made is not None and made != view.table.same_side(view.seat, bet.seat)


def _too_high(view: View, missing: Iterable[Card]) -> tuple[Card, ...]:
    """Only a higher trump catches a trump, and it catches one from each opponent at most."""
    strength, opponents = view.table.strength, view.table.players - 1
    trumps = [strength(card) for card in view.hand if card[0] == view.trump]
    wanted = sorted((card for card in missing if card[0] == view.trump), key=strength, reverse=True)
    beyond: list[Card] = []
    for place, card in enumerate(wanted):
        if opponents * sum(each > strength(card) for each in trumps) <= place - len(beyond):
            beyond.append(card)
    return tuple(beyond)


def _melds(view: View) -> int:
    """The points of the melds that count, or while that is open, of those in the hand."""
    if view.phase is Phase.LATE_TALK:
        return view.table.meld_points(view.seat)
    played = (trick.card_of(view.seat) for trick in view.table.tricks)
    return meld_points(find_melds((*view.hand, *played), view.trump, view.rules), view.rules)


def _reach(view: View, bet: Bet, cards: tuple[Card, ...], missing: tuple[Card, ...]) -> float:
    table, hand = view.table, view.hand
    trumps = sum(card[0] == view.trump for card in hand)
    match goal := table.goal_of(bet):
        case Capture():  # two of its three cards
            return 3 * (len(cards) - len(missing)) / (2 * len(cards) or 1)
        case WinTrick():  # trumps enough to outlast the others
            return trumps / (4 if cards and cards[0][0] == view.trump else 3)
        case ReachPoints():  # a hand's points, with what they may catch and what is to come
            gain = 0.75 + 0.25 * table.players + 0.15 * (not table.picked_up)
            points = total_points(hand, view.trump) * gain + _melds(view) * goal.with_melds
            return points / goal.needed(view.trump)
        case AllTricks():  # all but two cards are the highest that are left in their suits
            return (sum(_is_master(view, card) for card in hand) + 2) / (len(hand) or 1)
        case NoTrick():  # a quarter of the cards, at most, are court cards or aces
            return 4 * sum(card[1] not in _HIGH for card in hand) / (3 * len(hand) or 1)
        case WinGame():
            return 1
        case _:
            assert_never(goal)


def _is_master(view: View, card: Card) -> bool:
    strength = view.table.strength
    return not any(each[0] == card[0] and strength(each) > strength(card) for each in view.unseen)
