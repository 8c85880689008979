"""What becomes of the cards after one choice, counted over its playouts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from alsos_qt.engine import Card, Contract, View
from alsos_qt.engine.cards import LAST_TRICK_POINTS, total_points
from alsos_qt.engine.events import Trick

from .knowledge import opposed

if TYPE_CHECKING:
    from alsos_qt.ai.stories import Story

RUFF = "ruff"  # stands for whichever trump takes a plain card


def played_out(view: View, stories: Sequence["Story"]) -> list["Story"]:
    """Without those that a fold or a betli cut short, in which no card's fate is known."""
    table = view.table
    least = 1 if table.contract is Contract.BETLI else table.tricks_in_deal - len(table.tricks)
    return [
        each for each in stories if each.contract is table.contract and len(each.tricks) >= least
    ]


class Fortunes:
    """Each figure is a share of the playouts, or a mean over them; 0 if there are none.

    Without `later` it knows only the present trick.
    """

    def __init__(self, view: View, stories: Sequence["Story"], later: bool = True) -> None:
        begun = [story.tricks[0] for story in stories if story.tricks]
        ended = played_out(view, stories) if later else []
        self._view, self._count, self._begun = view, max(len(ended), 1), max(len(begun), 1)
        seats = range(view.table.players)
        self.ours = {seat for seat in seats if not opposed(view.table, seat, view.seat)}
        self.theirs = set(seats) - self.ours
        self._takers: dict[Card, Counter[int]] = defaultdict(Counter)
        self._fell_to: dict[Card, Counter[str]] = defaultdict(Counter)
        self._won_by: dict[Card, Counter[str]] = defaultdict(Counter)
        self._beaten_by: Counter[str] = Counter()
        self._last_cards: Counter[str] = Counter()
        self._winners: Counter[Card] = Counter()
        self._next: Counter[int] = Counter()
        self._last: Counter[int] = Counter()
        self._ruffs: dict[str, Counter[int]] = defaultdict(Counter)
        self._points: Counter[int] = Counter()
        self._ruffed_next = 0
        for trick in begun:
            self._note_first(trick)
        for story in ended:
            self._note_story(story.tricks)

    def _note_first(self, trick: Trick) -> None:
        self._next[trick.winner] += 1
        if trick.winner in self.theirs:
            self._beaten_by[_winning(trick)] += 1
        self._ruffed_next += not self.theirs.isdisjoint(self._ruffers(trick))

    def _note_story(self, tricks: Sequence[Trick]) -> None:
        table = self._view.table
        if len(table.tricks) + len(tricks) == table.tricks_in_deal:
            self._last[tricks[-1].winner] += 1
            self._last_cards[tricks[-1].card_of(tricks[-1].winner)] += 1
            self._points[tricks[-1].winner] += LAST_TRICK_POINTS
        for trick in tricks:
            best = trick.card_of(trick.winner)
            self._winners[best] += 1
            self._ruffs[trick.cards[0][0]].update(self._ruffers(trick))
            self._points[trick.winner] += total_points(trick.cards, table.trump)
            for card in trick.cards:
                self._takers[card][trick.winner] += 1
                self._won_by[card][best] += trick.winner in self.ours
                if trick.winner in self.theirs and card != best and card[0] == trick.cards[0][0]:
                    self._fell_to[card][_winning(trick)] += 1

    def _ruffers(self, trick: Trick) -> list[int]:
        table = self._view.table
        if trick.cards[0][0] == table.trump:
            return []
        places = (place for place, card in enumerate(trick.cards) if card[0] == table.trump)
        return [table.after(trick.leader, place) for place in places]

    def _share(self, counts: Counter[int], seats: set[int] | None) -> float:
        return sum(counts[seat] for seat in (self.ours if seats is None else seats)) / self._count

    def takes_trick(self, seats: set[int] | None = None) -> float:
        """The present trick, by the seats, or else by this seat's side."""
        return self._share(self._next, seats) * self._count / self._begun

    def takes_last(self) -> float:
        return self._share(self._last, None)

    def captures(self, card: Card, seats: set[int] | None = None) -> float:
        return self._share(self._takers[card], seats)

    def ruffs(self, seats: set[int], suit: str) -> float:
        """How many times the seats have to trump the suit."""
        return self._share(self._ruffs[suit], seats)

    def points(self, seats: set[int] | None = None) -> float:
        """The card points that the seats, or else this seat's side, have yet to take."""
        return self._share(self._points, seats)

    @property
    def ruffed(self) -> float:
        """The present trick, by the other side."""
        return self._ruffed_next / self._begun

    def wins_with(self, card: Card) -> float:
        return self._winners[card] / self._count

    def falls_to(self, card: Card) -> str | None:
        """The card, or `RUFF`, that takes it in most of the playouts in which it is lost."""
        lost = sum(self._takers[card][seat] for seat in self.theirs)
        return _mostly(self._fell_to[card], lost)

    def trick_falls_to(self) -> str | None:
        """Likewise for the present trick."""
        return _mostly(self._beaten_by, self._beaten_by.total())

    def caught_with(self, card: Card) -> Card | None:
        """The card of the hand that captures it in most of the playouts in which it is caught."""
        by = _mostly(self._won_by[card], self._won_by[card].total())
        return by if by in self._view.hand else None

    def last_won_with(self) -> Card | None:
        """Likewise for the last trick."""
        by = _mostly(self._last_cards, sum(self._last[seat] for seat in self.ours))
        return by if by in self._view.hand else None


def _winning(trick: Trick) -> str:
    best = trick.card_of(trick.winner)
    return best if best[0] == trick.cards[0][0] else RUFF


def _mostly(counts: Counter[str], among: int) -> str | None:
    return next((each for each, times in counts.most_common(1) if 2 * times > among), None)
