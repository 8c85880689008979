"""Who won a deal and why, in sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from alsos_qt.engine import Bet, Contract, Figure, Result, Table
from alsos_qt.engine.bets import Cause
from alsos_qt.engine.goals import Capture, NoTrick, WinGame
from alsos_qt.engine.progress import Measure
from alsos_qt.engine.scoring import SettledBet

from ..bets import bet_name, doubling_names, outcome_reason, owned, pool_addition
from ..cards import capital
from ..message import Message, Personal
from ..people import joined
from ..phrases import cards_phrase, with_article

_MOST_CARDS_NAMED = 2


class _OfSide(NamedTuple):
    """A sentence about one player or two, of whom the viewer may be one."""

    one: Personal
    two: Personal

    def __call__(
        self, seats: Sequence[int], viewer: int, names: Sequence[str], n: int = -1, **fields: str
    ) -> str:
        others = joined([names[seat] for seat in seats if seat != viewer])
        pattern = self.one if len(seats) == 1 else self.two
        return pattern(viewer in seats, n, name=others, **fields)


_WON = _OfSide(
    Personal(
        Message("PlayOutcome", "You won this deal!"), Message("PlayOutcome", "{name} won this deal")
    ),
    Personal(
        Message("PlayOutcome", "You and {name} won this deal!"),
        Message("PlayOutcome", "{name} won this deal"),
    ),
)
_WON_ON_BALANCE = _OfSide(
    Personal(
        Message("PlayOutcome", "On balance, you won!"),
        Message("PlayOutcome", "On balance, {name} won"),
    ),
    Personal(
        Message("PlayOutcome", "On balance, you and {name} won!"),
        Message("PlayOutcome", "On balance, {name} won"),
    ),
)
_PROPOSED = Personal(
    Message("PlayOutcome", "You said gyerünk"), Message("PlayOutcome", "{name} said gyerünk")
)
_FOLDED = _OfSide(
    Personal(
        Message("PlayOutcome", "{said}, and you folded rather than play for double."),
        Message("PlayOutcome", "{said}, and {name} folded rather than play for double."),
    ),
    Personal(
        Message("PlayOutcome", "{said}, and you and {name} folded rather than play for double."),
        Message("PlayOutcome", "{said}, and {name} both folded rather than play for double."),
    ),
)
_MOST_TRICKS = _OfSide(
    Personal(
        Message("PlayOutcome", "You took the most tricks: %n."),
        Message("PlayOutcome", "{name} took the most tricks: %n."),
    ),
    Personal(
        Message("PlayOutcome", "You and {name} took the most tricks: %n each."),
        Message("PlayOutcome", "{name} took the most tricks: %n each."),
    ),
)
_EVEN = Message("PlayOutcome", "This deal ends even")
_NOBODY_BID = Message("PlayOutcome", "Nobody bid")
_THROWN_IN = Message("PlayOutcome", "The cards are thrown in, and nobody scores.")
_KLOPITZKY = Message("PlayOutcome", "In klopitzky, whoever takes fewer scores %n units.")
_KLOPITZKY_EVEN = Message(
    "PlayOutcome", "Everyone took %n tricks, so nobody scores in this klopitzky."
)

_GAME_WON = Personal(
    Message("PlayOutcome", "you won the game with %n points to {rival}"),
    Message("PlayOutcome", "{name} won the game with %n points to {rival}"),
)
_GAME_LOST = Personal(
    Message("PlayOutcome", "you lost the game with %n points to {rival}"),
    Message("PlayOutcome", "{name} lost the game with %n points to {rival}"),
)
_GAME_TIED = Personal(
    Message("PlayOutcome", "you lost the game at {points} all, because the declarer loses a tie"),
    Message(
        "PlayOutcome", "{name} lost the game at {points} all, because the declarer loses a tie"
    ),
)
_RIVAL = Personal(
    Message("PlayOutcome", "your {points}"), Message("PlayOutcome", "{name}'s {points}")
)
_BETTER_DEFENDER = Message("PlayOutcome", "the better defender's {points}")
_EACH_DEFENDER = Message("PlayOutcome", "each defender's {points}")
_POOL = Message("PlayOutcome", "the defenders' {addition} = {points}")
_BETLI_MADE = Personal(
    Message("PlayOutcome", "you made the betli: you did not take a single trick"),
    Message("PlayOutcome", "{name} made the betli, without taking a single trick"),
)
_BETLI_LOST = Personal(
    Message("PlayOutcome", "you lost the betli by taking trick {number}"),
    Message("PlayOutcome", "{name} lost the betli by taking trick {number}"),
)
_MADE = Personal(
    Message("PlayOutcome", "you made {figure}: {reason}"),
    Message("PlayOutcome", "{name} made {figure}: {reason}"),
)
_LOST = Personal(
    Message("PlayOutcome", "you lost {figure}: {reason}"),
    Message("PlayOutcome", "{name} lost {figure}: {reason}"),
)
_WITH_THE_GAME = Message("PlayOutcome", "it stands or falls with the game")
_IN_THE_TALON = Message("PlayOutcome", "{cards} lay in the talon")
_CARDS_SHORT = Message("PlayOutcome", "it was %n cards short")
_MISSED = Message("PlayOutcome", "you missed {cards}")
_BROUGHT_HOME = Personal(
    Message("PlayOutcome", "you brought all {number} cards home"),
    Message("PlayOutcome", "all {number} cards were brought home"),
)
_MADE_TOO = Message("PlayOutcome", "{bet} was won too.")
_LOST_TOO = Message("PlayOutcome", "{bet} was lost too.")
_BUT = Message("PlayOutcome", "But {sentence}")

_EARLY = Message("PlayOutcome", "the early announcement")
_RAISED = Message("PlayOutcome", "With {causes}, {bet} was worth %n units instead of {base}.")
_SZANZADU = Message("PlayOutcome", "Without trumps the game is worth %n units.")
_MELDS_DECIDED = Message("PlayOutcome", "The melds decided the game.")


class Teller(NamedTuple):
    """Tells the `viewer` of a finished deal."""

    table: Table
    result: Result
    viewer: int
    names: Sequence[str]

    def headline(self) -> str:
        if self.result.contract is Contract.THROWN_IN:
            return _NOBODY_BID()
        winners = self.result.winners
        won = _WON_ON_BALANCE if min(self.result.scores) else _WON
        return won(winners, self.viewer, self.names) if winners else _EVEN()

    def reason(self) -> str:
        """One sentence or two."""
        table, result = self.table, self.result
        if result.contract is Contract.THROWN_IN:
            return _THROWN_IN()
        if result.contract is Contract.KLOPITZKY:
            return self._klopitzky()
        if table.proposal:
            seats = range(table.players)
            folded = [seat for seat in seats if not table.same_side(seat, table.proposal.seat)]
            by = table.proposal.seat
            said = _PROPOSED(by == self.viewer, name=self.names[by])
            return _FOLDED(folded, self.viewer, self.names, said=said)
        first, *rest = self.telling_bets()
        return " ".join([self.sentence(first), *(self._sequel(first, each) for each in rest)])

    def decider(self) -> str:
        """The reason, but only what its winners won the deal by."""
        if self.result.folded or not self.result.bets:
            return self.reason()
        won = (each for each in self.result.bets if each.writers == self.result.winners)
        return self.sentence(max(won, key=lambda each: each.stake))

    def remarks(self) -> str:
        """What tipped the game, and where the highest raised stake came from."""
        table, bets = self.table, self.result.bets
        notes = [_MELDS_DECIDED()] if self._melds_decided() else []
        if raised := [each.bet for each in bets if each.bet.doublings]:
            notes.append(self.raising(max(raised, key=lambda bet: bet.stake)))
        elif table.contract is Contract.SZANZADU and bets[0].stake != table.rules.stake("game"):
            notes.append(_SZANZADU(bets[0].stake))
        return " ".join(notes)

    def telling_bets(self) -> list[SettledBet]:
        """The one or two bets that explain the result. If they disagree, the winners' is first."""
        game, winners = self.result.bets[0], self.result.winners or self.result.bets[0].writers
        by_weight = sorted(self.result.bets, key=lambda each: -each.stake)
        won = [each for each in by_weight if each.writers == winners]
        against = [each for each in by_weight if each.writers != winners]
        if _is_tied(game):  # always told, since nobody expects it
            (against if game in against else won).sort(key=lambda each: each is not game)
        return [won[0], against[0]] if against and won else (won or against)[:2]

    def sentence(self, settled: SettledBet) -> str:
        return f"{capital(self._clause(settled))}."

    def raising(self, bet: Bet) -> str:
        """Who or what doubled the bet; empty if nothing did."""
        causes = []
        for doubling, word in zip(bet.doublings, doubling_names(bet), strict=True):
            if doubling.cause is Cause.GYERUNK:
                causes.append(with_article(word))
            else:
                seat = doubling.seat
                causes.append(
                    _EARLY() if seat is None else owned(word, seat, self.viewer, self.names)
                )
        if not causes:
            return ""
        name, causes = with_article(bet_name(bet, self.table)), list(dict.fromkeys(causes))
        return capital(_RAISED(bet.stake, causes=joined(causes), bet=name, base=bet.base))

    def _sequel(self, first: SettledBet, second: SettledBet) -> str:
        if second.writers != first.writers:
            return f"{_BUT(sentence=self._clause(second))}."
        if second.bet.seat != first.bet.seat or _is_tied(second):
            return self.sentence(second)
        too = _MADE_TOO if second.made else _LOST_TOO
        return capital(too(bet=with_article(bet_name(second.bet, self.table))))

    def _clause(self, settled: SettledBet) -> str:
        table, bet, progress = self.table, settled.bet, settled.progress
        yours, name, goal = bet.seat == self.viewer, self.names[bet.seat], table.goal_of(bet)
        if not self.result.folded and isinstance(goal, NoTrick):
            betli = _BETLI_MADE if settled.made else _BETLI_LOST
            return betli(yours, name=name, number=len(table.tricks))
        if _is_tied(settled):
            return _GAME_TIED(yours, name=name, points=progress.have)
        if not self.result.folded and bet.figure is Figure.GAME:
            game = _GAME_WON if settled.made else _GAME_LOST
            return game(yours, progress.have, name=name, rival=self._rival(progress.need - 1))
        figure = with_article(bet_name(bet, table))
        pattern = _MADE if settled.made else _LOST
        return pattern(yours, name=name, figure=figure, reason=self._why(settled))

    def _why(self, settled: SettledBet) -> str:
        table, lost = self.table, settled.progress.lost_cards
        goal = table.goal_of(settled.bet)
        if isinstance(goal, WinGame) and not self.result.folded:
            return _WITH_THE_GAME()
        if isinstance(goal, Capture):
            unplayed = [card for card in lost if card not in table.played]
            if 0 < len(unplayed) <= _MOST_CARDS_NAMED:
                return _IN_THE_TALON(cards=cards_phrase(unplayed))
            if len(lost) > _MOST_CARDS_NAMED:
                return _CARDS_SHORT(len(lost))
            yours = settled.bet.seat == self.viewer
            if lost and yours:
                return _MISSED(cards=cards_phrase(lost))
            if settled.made and not self.result.folded:
                return _BROUGHT_HOME(yours, number=settled.progress.need)
        return outcome_reason(settled.progress, goal, table.trump)

    def _rival(self, points: int) -> str:
        """Whose these points are that the declarer had to beat."""
        table = self.table
        if addition := pool_addition(table):
            return _POOL(addition=addition, points=points)
        defenders = (seat for seat in range(table.players) if seat != table.declarer)
        best = [seat for seat in defenders if table.points_so_far(seat) == points]
        if len(best) > 1:
            return _EACH_DEFENDER(points=points)
        if table.players > 2 and best != [self.viewer]:
            return _BETTER_DEFENDER(points=points)
        return _RIVAL(best == [self.viewer], name=self.names[best[0]], points=points)

    def _melds_decided(self) -> bool:
        result = self.result
        if result.declarer is None or result.folded or not result.contract.counts_points:
            return False
        others = list(result.trick_points)
        own = others.pop(result.declarer)
        return (own > self.table.rules.points_to_beat(others)) != result.bets[0].made

    def _klopitzky(self) -> str:
        tricks = self.result.tricks
        if len(set(tricks)) == 1:
            return _KLOPITZKY_EVEN(tricks[0])
        most = [seat for seat, won in enumerate(tricks) if won == max(tricks)]
        rule = _KLOPITZKY(self.table.rules.stake("klopitzky"))
        return f"{_MOST_TRICKS(most, self.viewer, self.names, max(tricks))} {rule}"


def _is_tied(settled: SettledBet) -> bool:
    progress = settled.progress
    by_points = progress.measure is Measure.POINTS_OVER_RIVAL
    return settled.bet.figure is Figure.GAME and by_points and progress.have == progress.need - 1
