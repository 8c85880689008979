"""The public state of a deal, and what lies hidden beside it."""

from typing import NamedTuple

from .bets import Bet
from .cards import LAST_TRICK_POINTS, PLAIN_ORDER, Card, Contract, strength, total_points
from .events import Event, Trick
from .figures import Figure
from .goals import Goal, WinTrick
from .melds import BELA, BestMeld, Meld, holds_bela, meld_points
from .presets import Phase
from .rules import Rules


class Talon(NamedTuple):
    indicator: Card  # as dealt
    under: Card  # lies crosswise now: the indicator, or the key that was swapped for it
    top: Card | None
    face_down: int
    turned: tuple[Card, ...] = ()  # shown in the long exchange, and left there

    @property
    def face_up(self) -> tuple[Card, ...]:
        return (self.under, *self.turned, *([self.top] if self.top else []))


class Round(NamedTuple):
    """How far a round of bidding or talk has got."""

    turns: int = 0
    silent: int = 0  # silent turns in a row
    spoke: bool = False  # in the present turn
    melded: bool = False  # in the present turn
    passed: frozenset[int] = frozenset()


class Proposal(NamedTuple):
    """A gyerünk that waits for its answer."""

    seat: int
    raises: int = 0
    first_defender_folded: bool | None = None  # None until that defender has answered


class Table(NamedTuple):
    """All that every player knows. During round 2, `contract` is the highest bid so far."""

    rules: Rules
    dealer: int
    talon: Talon
    melds: tuple[tuple[Meld, ...], ...]  # by seat: shown, and counting
    phase: Phase = Phase.TAKING
    to_act: int | None = None
    round: Round = Round()
    contract: Contract | None = None
    declarer: int | None = None
    picked_up: bool = False
    standing: tuple[int, BestMeld] | None = None  # the house declaration to beat, and whose
    bets: tuple[Bet, ...] = ()  # the game first
    proposal: Proposal | None = None  # still set in a deal that ended by a fold
    leader: int = 0
    trick: tuple[Card, ...] = ()
    tricks: tuple[Trick, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def players(self) -> int:
        return self.rules.players

    @property
    def forehand(self) -> int:
        return self.after(self.dealer)

    @property
    def opener(self) -> int:
        """Who starts the round of melds and, unless the contract says otherwise, leads first."""
        if self.rules.declarer_first and self.declarer is not None:
            return self.declarer
        return self.forehand

    @property
    def trump(self) -> str | None:
        return self.contract.trump if self.contract else None

    @property
    def plain_order(self) -> str:
        return self.rules.base.betli_order if self.contract is Contract.BETLI else PLAIN_ORDER

    @property
    def tricks_in_deal(self) -> int:
        return 12 if self.players == 2 else 9

    @property
    def last_trick_winner(self) -> int | None:
        """Who took the deal's very last trick, once it has been played."""
        return self.tricks[-1].winner if len(self.tricks) == self.tricks_in_deal else None

    @property
    def played(self) -> tuple[Card, ...]:
        return (*(card for trick in self.tricks for card in trick.cards), *self.trick)

    def strength(self, card: Card) -> int:
        """A card's place within its suit under this contract, 0 for the lowest."""
        return strength(card, self.trump, self.plain_order)

    def after(self, seat: int, step: int = 1) -> int:
        return (seat + step) % self.rules.players

    def same_side(self, one: int, other: int) -> bool:
        return (one == self.declarer) == (other == self.declarer)

    def bet(self, bet_id: str) -> Bet | None:
        return next((bet for bet in self.bets if bet.id == bet_id), None)

    def figure_of(self, bet: Bet) -> Figure:
        """What the bet is on, which for the game of a betli is betli."""
        return Figure.BETLI if self.contract is Contract.BETLI else bet.figure

    def goal_of(self, bet: Bet) -> Goal:
        return self.rules.goal(self.figure_of(bet))

    def tricks_before(self, goal: WinTrick) -> int:
        """How many tricks are to end before the goal's own: 0 in that one, and less after it."""
        return self.tricks_in_deal - len(self.tricks) - goal.from_end

    def kept_cards(self, seat: int) -> dict[Card, Figure]:
        """The cards that the seat's own figures bind it to keep, each with its figure."""
        return {
            card: bet.figure
            for bet in self.bets
            if bet.seat == seat and bet.figure.row.hold and bet.figure.row.hold.kept
            for card in bet.figure.held_cards(self.trump)
        }

    def captured(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for trick in self.tricks if trick.winner == seat for card in trick.cards)

    def tricks_won(self, seat: int) -> int:
        return sum(trick.winner == seat for trick in self.tricks)

    def trick_points(self, seat: int) -> int:
        last = LAST_TRICK_POINTS if self.last_trick_winner == seat else 0
        return total_points(self.captured(seat), self.trump) + last

    def meld_points(self, seat: int) -> int:
        return meld_points(self.melds[seat], self.rules)

    @property
    def played_bela(self) -> int | None:
        """Who has played both cards of a béla that needs no word, in finished tricks."""
        if not self.rules.base.silent_bela:
            return None
        for seat in range(self.players):
            if holds_bela([trick.card_of(seat) for trick in self.tricks], self.trump):
                return seat
        return None

    def points_so_far(self, seat: int) -> int:
        """Tricks and melds. A silent béla joins `melds` at the end, but is sure once played."""
        bela = seat == self.played_bela and BELA not in self.melds[seat]
        return self.trick_points(seat) + self.meld_points(seat) + BELA.points(self.rules) * bela

    def noting(self, *events: Event) -> "Table":
        return self._replace(events=self.events + events)


class Holding(NamedTuple):
    """What one seat knows and the others do not."""

    hand: tuple[Card, ...]
    declared: tuple[Meld, ...] = ()
    discards: tuple[Card, ...] = ()


class State(NamedTuple):
    """A whole position. `stock` is the hidden talon, in the pack's order."""

    table: Table
    holdings: tuple[Holding, ...]
    packets: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]

    def on(self, table: Table) -> "State":
        return State(table, self.holdings, self.packets, self.stock)

    def holding(self, seat: int, holding: Holding) -> "State":
        holdings = (*self.holdings[:seat], holding, *self.holdings[seat + 1 :])
        return State(self.table, holdings, self.packets, self.stock)
