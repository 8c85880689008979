"""Why one card wins a bet and another does not, read from the best play after each."""

from collections.abc import Iterable, Iterator
from threading import Event
from typing import NamedTuple

from alsos_qt.engine import Bet, Card, Deal
from alsos_qt.engine.cards import LAST_TRICK_POINTS, points
from alsos_qt.engine.goals import NoTrick, WinGame, WinTrick
from alsos_qt.engine.progress import progress

from .card_pair import COSTLY
from .figure_cards import trick_card
from .knowledge import legal_cards
from .line_facts import Happening, LineFact, LineReader
from .puzzle_lines import (
    SolvedLine,
    best_line,
    counts_points,
    natural_card,
    winning_cards,
)
from .puzzle_themes import PuzzleTheme as Theme

_SPENDING = {Happening.RUFFS: Theme.FORCE_RUFF, Happening.DRAWN: Theme.DRAW_TRUMPS}
_Facts = Iterable[LineFact | None]
_Reading = tuple[Theme | None, _Facts, _Facts]  # of the right line, and of the wrong one


class PuzzleReason(NamedTuple):
    """The two lines, and the facts in which they differ. `theme` is None if no idea fits them."""

    bet: Bet
    seat: int
    theme: Theme | None
    right: SolvedLine
    wrong: SolvedLine
    right_facts: tuple[LineFact, ...]
    wrong_facts: tuple[LineFact, ...]


def why_it_wins(
    deal: Deal, goal: str, card: Card, rival: Card | None = None, cancel: Event | None = None
) -> PuzzleReason | None:
    """A winning card against a losing `rival`, or else the most tempting. None if none loses."""
    if rival is None:
        winners = winning_cards(deal, goal, cancel)
        if not (losers := [each for each in legal_cards(deal) if each not in winners]):
            return None
        rival = natural_card(deal, losers)
    bet, seat = deal.table.bet(goal), deal.to_act
    assert bet and seat is not None
    right, wrong = (best_line(deal, goal, each, cancel) for each in (card, rival))
    both = _Comparison(deal, bet, seat, right, wrong)
    theme, of_right, of_wrong = next(both.readings())
    facts = _telling(of_right, both.wrong), _telling(of_wrong, both.right)
    return PuzzleReason(bet, seat, theme, right, wrong, *facts)


def _telling(facts: _Facts, other: LineReader) -> tuple[LineFact, ...]:
    """In order, without those that hold in the other line too or that another says more fully."""
    given = [fact for fact in dict.fromkeys(facts) if fact and not other.shows(fact)]
    fuller = {fact.card for fact in given if fact.caught or fact.what is Happening.TAKES_LAST}
    bare = (Happening.TAKES, Happening.RUFFS)
    kept = [f for f in given if f.caught or f.what not in bare or f.card not in fuller]
    return tuple(sorted(kept, key=lambda fact: fact.trick))


class _Comparison:
    """`prizes` are the cards that matter and go the seat's way only in the right line."""

    def __init__(self, deal: Deal, bet: Bet, seat: int, right: SolvedLine, wrong: SolvedLine):
        self.deal, self.table, self.bet, self.seat = deal, deal.table, bet, seat
        self.card, self.rival, self.end = right.card, wrong.card, right.end
        self.right, self.wrong = LineReader(deal, right), LineReader(deal, wrong)
        self.trump, self.for_points = self.table.trump, counts_points(self.table, bet)
        self.theirs = [c for s, hand in enumerate(deal.hands) if not self.ours(s) for c in hand]
        self.prizes = self._swung() if self.for_points else progress(wrong.end, bet).lost_cards

    def ours(self, seat: int | None) -> bool:
        return seat is not None and self.table.same_side(seat, self.seat)

    def readings(self) -> Iterator[_Reading]:
        """Those that hold, the most telling first."""
        goal = self.table.goal_of(self.bet)
        if isinstance(goal, NoTrick):
            yield from self._betli()
        elif isinstance(goal, WinTrick):
            yield from self._named_trick(goal)
        else:
            for reading in (self._feeding, self._drawing, self._forcing, self._guarding):
                yield from (each for prize in self.prizes for each in reading(prize))
            yield from self._last_trick()
            for reading in (self._giving_up_lead, self._holding_back, self._plain):
                yield from (each for prize in self.prizes for each in reading(prize))
        yield None, [self.right.fate(self.card)], [self.wrong.fate(self.rival)]

    def _swung(self) -> tuple[Card, ...]:
        """The valuable ones, or else the best of the rest."""
        played = (card for trick in self.right.tricks for card in trick.cards)
        swung = [
            c for c in played if self.ours(self.right.taker(c)) > self.ours(self.wrong.taker(c))
        ]
        swung.sort(key=lambda card: -points(card, self.trump))
        valuable = [card for card in swung if points(card, self.trump) >= COSTLY]
        return tuple(valuable or [card for card in swung[:1] if points(card, self.trump)])

    def _with_prize(self, theme: Theme, prize: Card, right: _Facts, wrong: _Facts) -> _Reading:
        return theme, [*right, self.right.fate(prize)], [*wrong, self.wrong.fate(prize)]

    def _winner_over(self, prize: Card) -> Card:
        """The card that takes the prize in the wrong line, which may be the prize itself."""
        fate = self.wrong.fate(prize)
        return fate.card if fate else ""

    def _feeding(self, prize: Card) -> Iterator[_Reading]:
        if prize == self.card and self.right.tricks[0].winner != self.seat and self.for_points:
            yield self._with_prize(Theme.FEED_PARTNER, prize, [], [])

    def _drawing(self, prize: Card) -> Iterator[_Reading]:
        """The trump that would have ruffed the prize falls to a trump lead first."""
        trump = self._winner_over(prize)
        leads_trump = not self.table.trick and self.card[0] == self.trump != self.rival[0]
        drawn, place = self.right.drawn(trump), self.right.place(prize)
        if leads_trump and drawn and prize != trump and self.wrong.ruffs(trump):
            ours = self.ours(self.right.tricks[drawn.trick].leader)
            if ours and place is not None and drawn.trick < place:
                yield self._with_prize(Theme.DRAW_TRUMPS, prize, [drawn], [])

    def _forcing(self, prize: Card) -> Iterator[_Reading]:
        """The card led costs them a trump, which would have taken the prize or guarded it."""
        first = self.right.tricks[0].cards
        if self.table.trick or any(map(self.wrong.ruffs, self.wrong.tricks[0].cards)):
            return
        for trump in filter(self.theirs.__contains__, first):
            holder = next(hand for hand in self.deal.hands if trump in hand)
            guards = prize in holder and bool(self.right.drawn(prize))
            matters = guards or trump == self._winner_over(prize)
            if (ruff := self.right.ruffs(trump)) and matters and prize not in first:
                yield self._with_prize(Theme.FORCE_RUFF, prize, [ruff], [])

    def _guarding(self, prize: Card) -> Iterator[_Reading]:
        """Without the rival beside it, the prize has to fall."""
        beside = prize in self.deal.hands[self.seat] and prize[0] == self.rival[0] != self.card[0]
        lower = self.table.strength(self.rival) < self.table.strength(prize)
        place = self.wrong.place(prize)
        follows = place is not None and self.wrong.tricks[place].cards[0][0] == prize[0]
        if beside and lower and follows and (forced := self.wrong.forced(prize)):
            yield self._with_prize(Theme.KEEP_GUARD, prize, [], [forced])

    def _last_trick(self) -> Iterator[_Reading]:
        """Only if the right line too would lose without its points, and no card is worth more."""
        right, wrong = self.right.last(), self.wrong.last()
        if not self.for_points or not self.ours(right.seat) or self.ours(wrong.seat):
            return
        totals = [self.end.points_so_far(seat) for seat in range(self.table.players)]
        totals[right.seat] -= LAST_TRICK_POINTS
        totals[wrong.seat] += LAST_TRICK_POINTS
        own, standing = totals.pop(self.bet.seat), progress(self.end, self.bet)
        if isinstance(self.table.goal_of(self.bet), WinGame):
            made = own > self.table.rules.points_to_beat(totals)
        else:
            made = standing.have + own - self.end.points_so_far(self.bet.seat) >= standing.need
        prize = next(iter(self.prizes), None)
        if made != standing.made and not (prize and points(prize, self.trump) >= COSTLY):
            yield Theme.LAST_TRICK, [self.right.takes(0), right], [self.wrong.takes(0), wrong]

    def _holding_back(self, prize: Card) -> Iterator[_Reading]:
        """The rival would win now, but wins the prize later."""
        later = self.right.wins(self.rival) and self.right.place(self.rival) == self.right.place(
            prize
        )
        if later and self.wrong.wins(self.rival):
            yield self._with_prize(Theme.HOLD_WINNER, prize, [], [self.wrong.takes(0)])

    def _giving_up_lead(self, prize: Card) -> Iterator[_Reading]:
        """They get this trick, and the prize is won in a later one, which they have to lead."""
        right, wrong = self.right.takes(0), self.wrong.takes(0)
        lead = self.right.leads(self.right.place(prize) or 0)
        if self._gives_up_lead() and lead.trick and not self.ours(lead.seat):
            yield self._with_prize(Theme.GIVE_UP_LEAD, prize, [right, lead], [wrong])

    def _gives_up_lead(self) -> bool:
        return self.wrong.wins(self.rival) and not self.ours(self.right.tricks[0].winner)

    def _plain(self, prize: Card) -> Iterator[_Reading]:
        right, wrong = self.right.takes(0), self.wrong.takes(0)
        lead = right.seat != wrong.seat  # who has the lead afterwards
        theme = Theme.SAVE_CARD if self.ours(self.right.player(prize)) else Theme.CATCH_CARD
        yield self._with_prize(theme, prize, [right] * lead, [wrong] * lead)

    def _betli(self) -> Iterator[_Reading]:
        if not self.ours(self.bet.seat):
            stuck = self.right.takes(len(self.right.tricks) - 1)
            right = [self.right.forced(stuck.card), stuck]
            yield Theme.BREAK_BETLI, right, [self.wrong.sheds(stuck.card)]

    def _named_trick(self, goal: WinTrick) -> Iterator[_Reading]:
        (card,) = trick_card(goal, self.trump)
        own, due = self.ours(self.bet.seat), self.table.tricks_before(goal)
        made, lost = (self.right, self.wrong) if own else (self.wrong, self.right)
        end = len(lost.tricks) - 1  # the trick that decides against it
        early, spent = end < due, None
        if early:
            led = lost.leads(end)
            fall = [self._last_ruff(lost, card), led if end and led.card != card else None]
            fall.append(lost.forced(card) or lost.ruffs(card) or lost.fate(card))
            holds: _Facts = [made.takes(due - 1)]  # and so who leads to its trick
        else:
            fall = [lost.takes(end, card if lost.place(card) == end else None)]
            spoiler = lost.takes(end).card
            spent = made.ruffs(spoiler) or made.drawn(spoiler) or made.sheds(spoiler)
            holds = [spent or made.fate(spoiler)]
        if made.tricks[0].winner != lost.tricks[0].winner:
            fall, holds = [lost.takes(0), *fall], [made.takes(0), *holds]
        theme: Theme | None = Theme.GIVE_UP_LEAD if self._gives_up_lead() else None
        if card[0] != self.trump or goal.from_end > 1:
            theme = Theme.TIME_THE_CARD
        elif not own:
            theme = Theme.BREAK_ULTIMO
        elif early:
            theme = Theme.GUARD_SEVEN
        elif spent and self.ours(made.tricks[spent.trick].leader):
            theme = _SPENDING.get(spent.what, theme)
        yield (theme, holds, fall) if own else (theme, fall, holds)

    def _last_ruff(self, line: LineReader, card: Card) -> LineFact | None:
        """The last time that the announcer has to trump with another card than this."""
        played = (trick.card_of(self.bet.seat) for trick in reversed(line.tricks))
        return next(filter(None, (line.ruffs(each) for each in played if each != card)), None)
