"""Two cards of one hand, and the differences between their playouts that are worth telling."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from alsos_qt.engine import Bet, Card, View
from alsos_qt.engine.cards import SUITS, points

from .explanation import TELLING_GAP
from .figure_cards import to_capture
from .fortunes import Fortunes, played_out
from .knowledge import higher_against, opposing_cards, surely_wins
from .reasons import CoachReason, fortunes

if TYPE_CHECKING:
    from alsos_qt.ai.stories import Story

COSTLY = 10  # points
_LIKELIER = 0.1  # than the other line, in the same deals
_MUCH_LIKELIER = 0.25
_MORE_RUFFS = 0.11  # so that the two never read alike
_MOSTLY = 0.85
_MORE_POINTS = 1.5


class CardPair:
    """The advised `card` and its `rival`. `bet` is the one that the choice matters most to,
    and `equals` are as good as the card.

    Each comparison gives a reason, or None unless it speaks plainly for the card.
    """

    def __init__(
        self,
        view: View,
        card: Card,
        rival: Card,
        stories: tuple[Sequence["Story"], Sequence["Story"]] = ((), ()),
        bet: Bet | None = None,
        equals: Sequence[Card] = (),
    ) -> None:
        self.view, self.card, self.rival, self.bet = view, card, rival, bet
        self.cards, self._equals = (card, rival), equals
        told = [list(each) for each in stories]
        # A side folds with the cards that would lose, so the deals that are left would mislead.
        later = all(len(played_out(view, each)) >= _MOSTLY * len(each) for each in told)
        self.advised, self.otherwise = (Fortunes(view, each, later) for each in told)

    def points(self, card: Card) -> int:
        return points(card, self.view.trump)

    @property
    def is_about_trumps(self) -> bool:
        """Whether one is a trump and the other not, and no card of the rival's kind is as good."""
        kinds = [card[0] == self.view.trump for card in (self.rival, self.card, *self._equals)]
        return kinds[0] not in kinds[1:]

    def higher(self, card: Card) -> tuple[Card, ...]:
        return higher_against(self.view, card)

    def lengths(self, suit: str | None) -> tuple[int, int]:
        """The hand's cards of the suit, and the most that the other side may hold."""
        piles = self.view.hand, opposing_cards(self.view)
        held, against = (sum(card[0] == suit for card in cards) for cards in piles)
        return held, min(against, sum(self.view.sizes[seat] for seat in self.advised.theirs))

    def wins_trick(self) -> fortunes.WinsTrick | None:
        shares = self.advised.takes_trick(), self.otherwise.takes_trick()
        falls_to = self.otherwise.trick_falls_to()
        sure = surely_wins(self.view, self.card)
        telling = _above(*shares, _MUCH_LIKELIER)
        return fortunes.WinsTrick(*self.cards, *shares, sure, falls_to) if telling else None

    def partner_wins(self) -> fortunes.PartnerWins | None:
        partner = self.advised.ours - {self.view.seat}
        shares = self.advised.takes_trick(partner), self.otherwise.takes_trick(partner)
        telling = _above(*shares, _MUCH_LIKELIER)
        return fortunes.PartnerWins(*self.cards, *shares) if telling else None

    def forces_trump(self) -> fortunes.ForcesTrump | None:
        shares = self.advised.ruffed, self.otherwise.ruffed
        telling = _above(*shares, _MUCH_LIKELIER)
        return (
            fortunes.ForcesTrump(*self.cards, *shares, self.rival[0] == self.view.trump)
            if telling
            else None
        )

    def trumped(self) -> fortunes.Trumped | None:
        shares = self.advised.ruffed, self.otherwise.ruffed
        return fortunes.Trumped(*self.cards, *shares) if _above(*shares[::-1]) else None

    def wins_later(self) -> fortunes.WinsLater | None:
        share = self.advised.wins_with(self.rival)
        return fortunes.WinsLater(*self.cards, share, 0) if share >= _MUCH_LIKELIER else None

    def partner_unsafe(self) -> fortunes.PartnerUnsafe | None:
        theirs, falls_to = self.advised.theirs, self.advised.trick_falls_to()
        shares = self.advised.takes_trick(theirs), self.otherwise.takes_trick(theirs)
        return fortunes.PartnerUnsafe(*self.cards, *shares, falls_to) if shares[0] else None

    def last_trick(self) -> fortunes.LastTrick | None:
        shares, by = (
            (self.advised.takes_last(), self.otherwise.takes_last()),
            self.advised.last_won_with(),
        )
        return fortunes.LastTrick(*self.cards, *shares, by) if _above(*shares) else None

    def ruffs(self, own: bool) -> fortunes.Ruffs | None:
        """That this seat has to trump less often, or the other side more."""
        seats = {self.view.seat} if own else self.advised.theirs
        by_suit = {s: (self.advised.ruffs(seats, s), self.otherwise.ruffs(seats, s)) for s in SUITS}
        advised, otherwise = map(sum, zip(*by_suit.values(), strict=True))
        sign = -1 if own else 1
        suit = max(by_suit, key=lambda each: sign * (by_suit[each][0] - by_suit[each][1]))
        telling = sign * (advised - otherwise) >= _MORE_RUFFS
        return fortunes.Ruffs(*self.cards, advised, otherwise, own, suit) if telling else None

    def more_points(self) -> fortunes.MorePoints | None:
        totals = self.advised.points(), self.otherwise.points()
        return fortunes.MorePoints(*self.cards, *totals) if _above(*totals, _MORE_POINTS) else None

    def stuck_with(self) -> fortunes.StuckWith | None:
        def shares(card: Card) -> tuple[float, float]:
            return self.advised.wins_with(card), self.otherwise.wins_with(card)

        card = min(self.view.hand, key=lambda card: shares(card)[0] - shares(card)[1])
        telling = _above(*shares(card)[::-1], TELLING_GAP)
        return fortunes.StuckWith(*self.cards, *shares(card), card) if telling else None

    @property
    def figure_cards(self) -> tuple[Card, ...]:
        """Those that the bet must capture."""
        return to_capture(self.view.table.goal_of(self.bet), self.view.trump) if self.bet else ()

    def sequel(self) -> CoachReason | None:
        """The plainest thing that comes of it later."""
        return (
            self.fate() or self.last_trick() or self.fate(margin=TELLING_GAP) or self.more_points()
        )

    def fate(
        self, among: Iterable[Card] | None = None, margin: float = _LIKELIER
    ) -> fortunes.Saves | fortunes.Catches | None:
        """The card whose capture differs most: one that the bet names, or else a costly one."""
        view = self.view
        cards = (*view.hand, *view.unseen) if among is None else among
        weights = {card: self._weight(card, margin) for card in cards}
        card = max(weights, key=weights.__getitem__, default=None)
        if card is None or not weights[card]:
            return None
        if card in view.hand:
            falls_to = self.otherwise.falls_to(card)
            return fortunes.Saves(*self.cards, *self._captures(card), card, falls_to)
        return fortunes.Catches(
            *self.cards, *self._captures(card), card, self.advised.caught_with(card)
        )

    def _captures(self, card: Card) -> tuple[float, float]:
        return self.advised.captures(card), self.otherwise.captures(card)

    def _weight(self, card: Card, margin: float) -> float:
        advised, otherwise = self._captures(card)
        if card in self.figure_cards:
            return 10 * COSTLY * (advised - otherwise) * _above(advised, otherwise, TELLING_GAP)
        worth = self.points(card)
        return (
            worth * (advised - otherwise) * (worth >= COSTLY and _above(advised, otherwise, margin))
        )


def _above(one: float, other: float, margin: float = _LIKELIER) -> bool:
    return one - other >= margin
