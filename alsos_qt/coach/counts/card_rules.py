"""The course's rules for leading and following. The first rule that offers a card is obeyed.

Each needs only the cards that have been seen, and who has failed to follow which suit.
"""

from collections.abc import Callable, Iterator, Sequence

from alsos_qt.ai.beginner_hands import takes, unseen_around
from alsos_qt.engine import PACK, Bet, Card, View
from alsos_qt.engine.cards import points, winning_place
from alsos_qt.engine.goals import AllTricks
from alsos_qt.engine.progress import progress

from ..figure_cards import to_capture
from ..knowledge import (
    higher_against,
    legal_cards,
    opposed,
    opposing_cards,
    still_to_play,
    void_suits,
)
from .numbers import LAST_TRICKS
from .terms import exposed

RICH = 10  # card points

Rule = Callable[[View, Sequence[Card]], Card | None]


def is_small(view: View, card: Card) -> bool:
    return points(card, view.trump) < RICH


def higher_out(view: View, card: Card) -> int:
    return unseen_around(view, card).higher


def _is_top(view: View, card: Card) -> bool:
    return not higher_against(view, card)


def _unseen_in(view: View, card: Card) -> int:
    return sum(unseen_around(view, card))


def _trumps_are_out(view: View) -> bool:
    return any(card[0] == view.trump for card in opposing_cards(view))


def _will_be_trumped(view: View, card: Card) -> bool:
    """Whether an opponent is known to be out of this plain suit, and may still hold trumps."""
    table = view.table
    seats = (seat for seat in range(table.players) if opposed(table, seat, view.seat))
    void = not _unseen_in(view, card) or any(card[0] in void_suits(table, seat) for seat in seats)
    return void and card[0] != view.trump and _trumps_are_out(view)


def _open_bets(view: View) -> Iterator[Bet]:
    return (bet for bet in view.table.bets if progress(view.table, bet).made is None)


def _wanted(view: View, bet: Bet) -> tuple[Card, ...]:
    return to_capture(view.table.goal_of(bet), view.trump)


def _is_named(view: View, card: Card) -> bool:
    return any(card in _wanted(view, bet) for bet in _open_bets(view))


def _cost(view: View, card: Card) -> tuple[bool, bool, int, int]:
    worth = points(card, view.trump), view.table.strength(card)
    return _is_named(view, card), card[0] == view.trump, *worth


def _small_plain(view: View, cards: Sequence[Card]) -> list[Card]:
    """The cheapest first."""
    small = (card for card in cards if card[0] != view.trump and is_small(view, card))
    return sorted(small, key=lambda card: _cost(view, card))


def _winners(view: View, cards: Sequence[Card]) -> list[Card]:
    """The top cards of plain suits, those that are least likely to be trumped first."""
    plain = (card for card in cards if card[0] != view.trump and not _will_be_trumped(view, card))
    tops = (card for card in plain if _is_top(view, card))
    return sorted(tops, key=lambda card: (-_unseen_in(view, card), -points(card, view.trump)))


def _own_figures_need(view: View) -> set[Card]:
    """The cards that the seat has yet to bring home; for a volát, all."""
    own = [bet for bet in _open_bets(view) if bet.seat == view.seat]
    if any(view.table.goal_of(bet) == AllTricks() for bet in own):
        return set(PACK)
    return {card for bet in own for card in _wanted(view, bet)}


def draw(view: View, cards: Sequence[Card]) -> Card | None:
    """Lead the top trump for a capturing figure or a volát, while trumps are out."""
    if not (_trumps_are_out(view) and _own_figures_need(view)):
        return None
    tops = (card for card in cards if card[0] == view.trump and _is_top(view, card))
    return max(tops, key=view.table.strength, default=None)


def force(view: View, cards: Sequence[Card]) -> Card | None:
    """Lead a small card that an opponent has to trump."""
    return next((c for c in _small_plain(view, cards) if _will_be_trumped(view, c)), None)


def ace_with_ten(view: View, cards: Sequence[Card]) -> Card | None:
    """Lead an ace whose X you hold."""
    return next((c for c in _winners(view, cards) if c[1] == "A" and c[0] + "X" in cards), None)


def drive_out(view: View, cards: Sequence[Card]) -> Card | None:
    """Lead the king of a king and X, to drive out the ace."""
    kings = (card for card in _small_plain(view, cards) if card[1] == "K")
    return next((c for c in kings if c[0] + "X" in cards and not _is_top(view, c)), None)


def cash(view: View, cards: Sequence[Card]) -> Card | None:
    """Lead a winner: with three players, in the last tricks, or if your figure needs it."""
    due = view.table.players == 3 or len(view.hand) <= LAST_TRICKS
    return next((c for c in _winners(view, cards) if due or c in _own_figures_need(view)), None)


def long_suit(view: View, cards: Sequence[Card]) -> Card | None:
    """Lead a small card of the plain suit of which the fewest cards are unseen."""
    return min(_small_plain(view, cards), key=lambda card: _unseen_in(view, card), default=None)


def _opponent_follows(view: View) -> bool:
    return any(opposed(view.table, seat, view.seat) for seat in still_to_play(view))


def _holds(view: View, card: Card) -> bool:
    """Whether the best card of the trick so far should stay the best."""
    return not _opponent_follows(view) or (_is_top(view, card) and not _will_be_trumped(view, card))


def _safe_winners(view: View, cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if takes(view, card) and _holds(view, card)]


def bank(view: View, cards: Sequence[Card]) -> Card | None:
    """Win with a card that could be caught later: a figure's card, or else a X."""
    safe = _safe_winners(view, cards)
    named = [card for card in safe if _is_named(view, card) and not _is_top(view, card)]
    return min(named or [c for c in safe if c[1] == "X"], key=view.table.strength, default=None)


def rise(view: View, cards: Sequence[Card]) -> Card | None:
    """With an opponent still to play, put up the top card of a plain suit."""
    plain = (card for card in _safe_winners(view, cards) if card[0] != view.trump)
    return max(plain, key=view.table.strength, default=None) if _opponent_follows(view) else None


def win_cheaply(view: View, cards: Sequence[Card]) -> Card | None:
    """Beat the trick with the lowest card that does."""
    return min((c for c in cards if takes(view, c)), key=view.table.strength, default=None)


def feed(view: View, cards: Sequence[Card]) -> Card | None:
    """Put points on a partner's safe trick, but keep trumps and aces."""
    table = view.table
    place = winning_place(table.trick, view.trump)
    if opposed(table, table.after(table.leader, place), view.seat):
        return None
    gifts = (card for card in cards if card[0] != view.trump and card[1] != "A")
    best = max(gifts, key=lambda card: points(card, view.trump), default=None)
    return best if _holds(view, table.trick[place]) else None


def cheapest(view: View, cards: Sequence[Card]) -> Card:
    """Play the card that is worth least: a trump or a figure's card last of all."""
    return min(cards, key=lambda card: _cost(view, card))


def shun(view: View, cards: Sequence[Card]) -> Card:
    """In betli, shed the highest card that loses, an exposed one first. Or else play the lowest;
    but the declarer leads an exposed VIII or IX."""
    table, risky = view.table, set(exposed(view.hand))
    if losers := [card for card in cards if table.trick and not takes(view, card)]:
        return max(losers, key=lambda card: (card in risky, table.strength(card)))
    if not table.trick and view.seat == table.declarer:
        cards = [card for card in cards if card in risky and card[1] in "89"] or cards
    return min(cards, key=table.strength)


LEADING: tuple[Rule, ...] = (draw, force, ace_with_ten, drive_out, cash, long_suit, cheapest)
FOLLOWING: tuple[Rule, ...] = (bank, rise, win_cheaply, feed, cheapest)


def advised_card(view: View) -> Card:
    table = view.table
    cards = legal_cards(view)
    if table.contract and not table.contract.counts_points:
        return shun(view, cards)
    rules = FOLLOWING if table.trick else LEADING
    return next(card for rule in rules if (card := rule(view, cards)))
