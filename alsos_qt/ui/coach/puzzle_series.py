"""The puzzles in their order, and how far the player has got with them."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from alsos_qt.coach.difficulty import Difficulty
from alsos_qt.coach.puzzle_lines import winning_cards
from alsos_qt.coach.puzzle_themes import PuzzleTheme
from alsos_qt.coach.puzzles import Puzzle, find_puzzle, themes_of
from alsos_qt.engine import Card, Deal, Rules

from ..play.match_setup import chosen_rules
from ..preferences import Preferences
from ..widgets.job import Job
from .settings import DIFFICULTY, PUZZLES_DONE, PUZZLES_SOLVED, THEME


@dataclass
class PuzzleAttempt:
    """The player's work on one puzzle, over all their tries."""

    puzzle: Puzzle
    number: int
    clean: bool = True  # no wrong card and no look at the answer so far
    counted: bool = False
    wrong: Card | None = None  # the card that threw this try away
    slip: tuple[Deal, Card] | None = None  # the latest such card of any try, and where
    explained: bool = False  # since it was solved

    def note_card(self, deal: Deal, card: Card) -> None:
        """Checks a card that is about to be played in this position."""
        still_open = self.puzzle.outcome(deal) is None and not self.wrong
        if still_open and card not in winning_cards(deal, self.puzzle.goal):
            self.wrong, self.clean = card, False
            self.slip = deal, card

    def rival_in(self, deal: Deal) -> Card | None:
        """The wrong card that the player tried in this position."""
        return self.slip[1] if self.slip and self.slip[0].actions == deal.actions else None


class PuzzleSeries(QObject):
    """Finds the puzzles of the chosen difficulty, each while the one before is being solved."""

    dropped = Signal()  # the attempt is over, and the next puzzle is not there yet
    posed = Signal(PuzzleAttempt)

    def __init__(self, prefs: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._prefs = prefs
        self.attempt: PuzzleAttempt | None = None  # None while the player waits for a puzzle
        self.job = Job(self)
        self._wanted: tuple[Rules, Difficulty, int, PuzzleTheme | None] | None = None  # or found
        self._found: Puzzle | None = None

    @property
    def level(self) -> Difficulty:
        return Difficulty(self._prefs[DIFFICULTY])

    @property
    def themes(self) -> list[PuzzleTheme]:
        return themes_of(chosen_rules(self._prefs))

    @property
    def theme(self) -> PuzzleTheme | None:
        return next((each for each in self.themes if each == self._prefs[THEME]), None)

    @property
    def solved(self) -> int:
        """How many puzzles of this difficulty took one try."""
        return self._prefs[PUZZLES_SOLVED[self.level]]

    def find_next(self) -> None:
        """Drops the attempt, and sends `posed` with the first puzzle that has not been counted."""
        level = self.level
        number = max(0, self._prefs[PUZZLES_DONE[level]]) + 1
        self.attempt = None
        self.dropped.emit()
        if self._wanted != (chosen_rules(self._prefs), level, number, self.theme):
            self._look_for(level, number)
        elif self._found:
            self._take(self._found)

    def count(self, solved: bool) -> None:
        """Puts the present puzzle behind the player. Only the first call for it counts."""
        if (attempt := self.attempt) and not attempt.counted:
            attempt.counted = True
            self._prefs[PUZZLES_DONE[self.level]] = attempt.number
            self._prefs[PUZZLES_SOLVED[self.level]] += solved and attempt.clean

    def _look_for(self, level: Difficulty, number: int) -> None:
        rules, theme = chosen_rules(self._prefs), self.theme
        self._wanted, self._found = (rules, level, number, theme), None
        self.job.start(partial(find_puzzle, rules, level, number, theme=theme), self._take)

    def _take(self, puzzle: Puzzle) -> None:
        self._found = puzzle
        if self._wanted and not self.attempt:
            _, level, number, _ = self._wanted
            self.attempt = PuzzleAttempt(puzzle, number)
            self.posed.emit(self.attempt)
            self._look_for(level, number + 1)
