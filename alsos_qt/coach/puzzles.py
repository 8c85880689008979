"""Endgames with every hand open, in which the solver proves that one card alone wins a bet."""

from dataclasses import dataclass
from itertools import count
from random import Random
from threading import Event

from alsos_qt.ai import Cancelled
from alsos_qt.engine import Action, Bet, Card, Deal, Figure, Rules
from alsos_qt.engine.actions import play
from alsos_qt.engine.progress import progress

from .difficulty import DEMANDS, Difficulty
from .endgames import Effort, endgames
from .knowledge import legal_cards
from .learner import LEARNER
from .puzzle_lines import natural_card, winning_cards
from .puzzle_reasons import why_it_wins
from .puzzle_themes import PuzzleTheme

# The bet, and whether the player is its announcer. Puzzles take those that are on in turn.
_TASKS = (
    (Figure.GAME, True),
    (Figure.ULTIMO, True),
    (Figure.UHU, True),
    (Figure.TULETROA, True),
    (Figure.SZAZTIZENEGY, True),
    (Figure.ULTIMO, False),
    (Figure.ABSZOLUT, True),
    (Figure.GAME, False),
    (Figure.UHU, False),
    (Figure.CSALAD, True),
    (Figure.SZAZHUSZ, True),
    (Figure.BETLI, False),
    (Figure.NEGYVENNEGYES, True),
)
# Those in which each theme is looked for.
_FOR_POINTS = ((Figure.GAME, True), (Figure.ABSZOLUT, True), (Figure.GAME, False))
_TASKS_OF: dict[PuzzleTheme, tuple[tuple[Figure, bool], ...]] = {
    PuzzleTheme.DRAW_TRUMPS: (*_FOR_POINTS, (Figure.ULTIMO, True)),
    PuzzleTheme.FORCE_RUFF: (*_FOR_POINTS, (Figure.ULTIMO, True), (Figure.TULETROA, True)),
    PuzzleTheme.CATCH_CARD: (*_FOR_POINTS, (Figure.TULETROA, True), (Figure.CSALAD, True)),
    PuzzleTheme.FEED_PARTNER: ((Figure.GAME, False),),
    PuzzleTheme.GUARD_SEVEN: ((Figure.ULTIMO, True),),
    PuzzleTheme.BREAK_ULTIMO: ((Figure.ULTIMO, False),),
    PuzzleTheme.TIME_THE_CARD: ((Figure.UHU, True), (Figure.UHU, False)),
    PuzzleTheme.BREAK_BETLI: ((Figure.BETLI, False),),
}
# In deals. Edited rules can put a task or a theme out of reach.
_TRIES_A_TASK, _TRIES_A_THEMES_TASK, _TRIES_A_THEME = 250, 25, 400
_REPLAYS = 30
_ON_TRUMPS = (PuzzleTheme.DRAW_TRUMPS, PuzzleTheme.FORCE_RUFF)


@dataclass(frozen=True)
class Puzzle:
    deal: Deal
    goal: str  # a bet's id
    answer: Card
    seat: int = LEARNER
    theme: PuzzleTheme | None = None  # of the answer, against the most tempting other card

    @property
    def bet(self) -> Bet:
        bet = self.deal.table.bet(self.goal)
        assert bet
        return bet

    @property
    def to_make(self) -> bool:
        """Whether the bet is to be made, and not defeated."""
        return self.deal.table.same_side(self.seat, self.bet.seat)

    def outcome(self, deal: Deal) -> bool | None:
        """Whether the player has reached the goal; None while it is open."""
        made = progress(deal.table, self.bet).made
        return None if made is None else made == self.to_make


def best_reply(deal: Deal, goal: str, cancel: Event | None = None) -> Action:
    """Perfect play for the goal; a side that is lost anyway plays by rule of thumb."""
    return play(natural_card(deal, winning_cards(deal, goal, cancel) or legal_cards(deal)))


def themes_of(rules: Rules) -> list[PuzzleTheme]:
    """Those that can be asked for under these rules."""
    # A guard so seldom decides an open endgame that the search for one would be too long.
    left_out = [PuzzleTheme.KEEP_GUARD] + [PuzzleTheme.FEED_PARTNER] * (rules.players == 2)
    return [theme for theme in PuzzleTheme if theme not in left_out and _tasks(rules, theme)]


def find_puzzle(
    rules: Rules,
    difficulty: Difficulty,
    number: int,
    cancel: Event | None = None,
    theme: PuzzleTheme | None = None,
) -> Puzzle:
    """The puzzle with this number, from 1. The same arguments give the same puzzle.

    If the `theme` does not come up in a good many deals, the puzzle is an easier one with that
    theme or, failing that too, an easy one with any.
    """
    if theme not in themes_of(rules):
        theme = None
    random = Random(f"{difficulty} {number} {theme or ''}".strip())
    tasks, demands = _tasks(rules, theme), DEMANDS[difficulty]
    effort = Effort(_REPLAYS, theme in _ON_TRUMPS) if theme else Effort()
    for tried in range(_TRIES_A_THEME) if theme else count():
        if cancel and cancel.is_set():
            raise Cancelled
        turn = tried // (_TRIES_A_THEMES_TASK if theme else _TRIES_A_TASK)
        figure, own = tasks[(number - 1 + turn) % len(tasks)]
        seat = LEARNER if own else (LEARNER + random.randrange(1, rules.players)) % rules.players
        for deal, goal, answer in endgames(rules, figure, seat, demands, random, effort):
            reason = why_it_wins(deal, goal, answer, cancel=cancel)
            if reason and reason.theme and theme in (None, reason.theme):
                return Puzzle(deal, goal, answer, theme=reason.theme)
    if place := list(Difficulty).index(difficulty):
        return find_puzzle(rules, list(Difficulty)[place - 1], number, cancel, theme)
    return find_puzzle(rules, difficulty, number, cancel)


def _tasks(rules: Rules, theme: PuzzleTheme | None) -> list[tuple[Figure, bool]]:
    tasks = _TASKS_OF.get(theme, _FOR_POINTS) if theme else _TASKS
    return [(figure, own) for figure, own in tasks if figure in rules.figures]
