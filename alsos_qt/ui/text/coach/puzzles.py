"""The endgame puzzles: the task, the answer, and how a try went."""

from collections.abc import Sequence

from alsos_qt.coach.difficulty import DEMANDS, Difficulty
from alsos_qt.coach.puzzle_themes import PuzzleTheme
from alsos_qt.coach.puzzles import Puzzle
from alsos_qt.engine import Card, Deal, Figure, Table
from alsos_qt.engine.progress import progress

from ..bets import bet_name, outcome_reason
from ..cards import card_name
from ..figures import figure_condition
from ..message import Message
from ..phrases import with_article

SHOW_CARD = Message("CoachPuzzles", "Show the card")
TRY_AGAIN = Message("CoachPuzzles", "Try again")
NEXT_PUZZLE = Message("CoachPuzzles", "Next puzzle")
_ONLY_CARD = Message("CoachPuzzles", "Play the {card}: every other card fails.")
_A_CARD = Message("CoachPuzzles", "Play the {card}.")
_EASY = Message("CoachPuzzles", "Easy")
_MEDIUM = Message("CoachPuzzles", "Medium")
_HARD = Message("CoachPuzzles", "Hard")
THEME = Message("CoachPuzzles", "Theme")
ANY_THEME = Message("CoachPuzzles", "Any theme")
_OTHER_THEME = Message("CoachPuzzles", "None with this theme turned up, so here is another.")
_SHORTER = Message("CoachPuzzles", "Only an easier one with this theme turned up.")
LOOKING = Message("CoachPuzzles", "Looking for a puzzle…")
SOLVED = Message("CoachPuzzles", "Solved! Go on to the next puzzle.")
_FAILED = Message("CoachPuzzles", "The {card} fails against the best reply: {reason}. Try again.")
_WILL_FAIL = Message(
    "CoachPuzzles", "The {card} fails against the best reply. Play on to see why, or try again."
)
_WIN_GAME = Message("CoachPuzzles", "Win the game: end with more points than any opponent.")
_DEFEND_GAME = Message(
    "CoachPuzzles", "Win the game as a defender: {name} must not end with the most points."
)
_BEAT_BOTH = Message(
    "CoachPuzzles", "Win the game: end with more points than both opponents together."
)
_DEFEND_TOGETHER = Message(
    "CoachPuzzles",
    "Win the game as a defender: you and your partner together need as many points as {name}.",
)
_MAKE = Message("CoachPuzzles", "Make {bet}! {condition}")
_DEFEAT = Message("CoachPuzzles", "Defeat {bet}! {name} has undertaken this: “{condition}”")
_ONE_CARD_WILL_DO = Message("CoachPuzzles", "Every hand is open, and only one card will do.")
_RIGHT_SO_FAR = Message("CoachPuzzles", "Right so far.")
SCORE = Message("CoachPuzzles", "Puzzle no. {number}\nSolved at first try: {solved}")
SOLVED_TITLE = Message("CoachPuzzles", "Solved!")
FAILED_TITLE = Message("CoachPuzzles", "Not this time")


def difficulty_name(level: Difficulty) -> str:
    return {Difficulty.EASY: _EASY, Difficulty.MEDIUM: _MEDIUM, Difficulty.HARD: _HARD}[level]()


def task_text(puzzle: Puzzle, deal: Deal, names: Sequence[str]) -> str:
    """What is asked of the player, whose try has come as far as `deal` without a wrong card."""
    goal = _goal_text(puzzle, deal.table, names)
    if deal.actions == puzzle.deal.actions:
        return f"{goal} {_ONE_CARD_WILL_DO()}"
    return f"{_RIGHT_SO_FAR()} {goal}"


def stand_in_note(puzzle: Puzzle, level: Difficulty, theme: PuzzleTheme | None) -> str:
    """Empty if the puzzle is what was asked for."""
    if theme and puzzle.theme is not theme:
        return _OTHER_THEME()
    shorter = len(puzzle.deal.hands[puzzle.seat]) < DEMANDS[level].tricks.start
    return _SHORTER() if theme and shorter else ""


def answer_text(deal: Deal, winning: Sequence[Card]) -> str:
    """Names the first of the `winning` cards."""
    order = _A_CARD if len(winning) > 1 or len(deal.legal_actions()) == 1 else _ONLY_CARD
    return order(card=card_name(winning[0]))


def failure_text(puzzle: Puzzle, deal: Deal, wrong: Card) -> str:
    """That a card fails and, once the deal is over, why."""
    if deal.result is None:
        return _WILL_FAIL(card=card_name(wrong))
    table, bet = deal.table, puzzle.bet
    reason = outcome_reason(progress(table, bet), table.goal_of(bet), table.trump)
    return _FAILED(card=card_name(wrong), reason=reason)


def _goal_text(puzzle: Puzzle, table: Table, names: Sequence[str]) -> str:
    bet = puzzle.bet
    figure, announcer = table.figure_of(bet), names[bet.seat]
    if figure is Figure.GAME and table.rules.defenders_pool and table.players > 2:
        return _BEAT_BOTH() if puzzle.to_make else _DEFEND_TOGETHER(name=announcer)
    if figure is Figure.GAME:
        return _WIN_GAME() if puzzle.to_make else _DEFEND_GAME(name=announcer)
    return (_MAKE if puzzle.to_make else _DEFEAT)(
        bet=with_article(bet_name(bet, table)),
        condition=figure_condition(figure, table.rules, table.trump),
        name=announcer,
    )
