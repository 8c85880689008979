"""What can be said of a line of open play, trick by trick."""

from enum import Enum, auto
from typing import NamedTuple

from alsos_qt.engine import Card, Deal
from alsos_qt.engine.actions import play

from .puzzle_lines import SolvedLine


class Happening(Enum):
    TAKES = auto()  # the trick, with the card
    TAKES_LAST = auto()  # likewise, and so the points for the last trick
    RUFFS = auto()  # cannot follow suit, so must trump; takes the trick if anything is `caught`
    DRAWN = auto()  # must follow a trump lead, and does not take the trick
    FORCED = auto()  # has no other legal card
    SHEDS = auto()  # plays it, and does not take the trick
    LEADS = auto()


class LineFact(NamedTuple):
    """What a seat does with a card in a trick of a line, which is counted from 0."""

    what: Happening
    trick: int
    seat: int
    card: Card
    caught: Card | None = None  # another card of the trick, which the seat takes


class LineReader:
    """The facts of a line that starts in `deal`. A method gives None if its fact is not so."""

    def __init__(self, deal: Deal, line: SolvedLine) -> None:
        self._deal, self._trump = deal, deal.table.trump
        self.tricks = line.tricks
        self._plays = {
            trick.card_of(seat): (place, seat)
            for place, trick in enumerate(line.tricks)
            for seat in range(deal.table.players)
        }

    def place(self, card: Card) -> int | None:
        """The trick in which the card is played."""
        return self._plays[card][0] if card in self._plays else None

    def player(self, card: Card) -> int | None:
        return self._plays[card][1] if card in self._plays else None

    def taker(self, card: Card) -> int | None:
        place = self.place(card)
        return None if place is None else self.tricks[place].winner

    def wins(self, card: Card) -> bool:
        return card in self._plays and self._plays[card][1] == self.taker(card)

    def takes(self, place: int, caught: Card | None = None) -> LineFact:
        """Who takes this trick, and with it the card `caught` if that is not the winning one."""
        trick = self.tricks[place]
        card = trick.card_of(trick.winner)
        caught = None if caught == card else caught
        what = Happening.RUFFS if caught and self.ruffs(card) else Happening.TAKES
        return LineFact(what, place, trick.winner, card, caught)

    def fate(self, card: Card) -> LineFact | None:
        place = self.place(card)
        return None if place is None else self.takes(place, card)

    def last(self) -> LineFact:
        return self.takes(len(self.tricks) - 1)._replace(what=Happening.TAKES_LAST)

    def leads(self, place: int) -> LineFact:
        trick = self.tricks[place]
        return LineFact(Happening.LEADS, place, trick.leader, trick.cards[0])

    def ruffs(self, card: Card) -> LineFact | None:
        led = self._led_to(card)
        return self._fact(Happening.RUFFS, card, bool(led) and led[0] != card[0] == self._trump)

    def drawn(self, card: Card) -> LineFact | None:
        led = self._led_to(card)
        follows = led not in ("", card) and led[0] == card[0] == self._trump
        return self._fact(Happening.DRAWN, card, follows and not self.wins(card))

    def sheds(self, card: Card) -> LineFact | None:
        return self._fact(Happening.SHEDS, card, card in self._plays and not self.wins(card))

    def forced(self, card: Card) -> LineFact | None:
        """Not said of a hand's last card, for which it is nothing remarkable."""
        deal, played = self._deal, [each for trick in self.tricks for each in trick.cards]
        for each in played[len(deal.table.trick) :]:
            if each == card:
                only = len(deal.legal_actions()) == 1 < len(deal.hands[self._plays[card][1]])
                return self._fact(Happening.FORCED, card, only)
            deal = deal.after(play(each))
        return None

    def shows(self, fact: LineFact) -> bool:
        """Whether a fact of another line is true of this one too."""
        card, place = fact.card, fact.trick
        if self.place(card) != place or (fact.caught and self.place(fact.caught) != place):
            return False
        match fact.what:
            case Happening.TAKES | Happening.TAKES_LAST:
                return self.wins(card)
            case Happening.RUFFS:
                return bool(self.ruffs(card)) and (self.wins(card) or not fact.caught)
            case Happening.DRAWN:
                return bool(self.drawn(card))
            case Happening.FORCED:
                return bool(self.forced(card))
            case Happening.SHEDS:
                return not self.wins(card)
            case Happening.LEADS:
                return self._led_to(card) == card

    def _led_to(self, card: Card) -> Card:
        place = self.place(card)
        return "" if place is None else self.tricks[place].cards[0]

    def _fact(self, what: Happening, card: Card, holds: bool) -> LineFact | None:
        return LineFact(what, *self._plays[card], card) if holds else None
