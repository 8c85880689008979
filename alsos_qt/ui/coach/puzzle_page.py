"""Endgame puzzles, played on the real table against perfect opponents."""

from dataclasses import dataclass
from functools import partial
from threading import Event

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout

from alsos_qt.ai import Player
from alsos_qt.coach.card_reasons import card_reasons
from alsos_qt.coach.difficulty import Difficulty
from alsos_qt.coach.puzzles import Puzzle, best_reply, find_puzzle, winning_cards
from alsos_qt.engine import Action, Card, Deal, Figure, Length, Match, View
from alsos_qt.engine.progress import progress
from alsos_qt.storage.sitting import HUMAN

from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.controller import MatchController
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.match_setup import chosen_rules, seated
from ..play.page import PlayPage
from ..play.tempo import tempo
from ..text.bets import bet_name, outcome_reason
from ..text.cards import card_name
from ..text.coach.choices import sentences
from ..text.coach.reasons import reason_text
from ..text.figures import figure_condition
from ..text.phrases import with_article
from ..widgets.controls import Button, announce, label
from ..widgets.input_gate import new_question
from ..widgets.job import Job
from ..widgets.page import Page, back_button
from .hands_panel import HandsPanel
from .practice import over_table, single_deal
from .settings import DIFFICULTY, PUZZLES_DONE, PUZZLES_SOLVED


class Perfect(Player):
    """It sees every hand, as the player does."""

    def __init__(self, controller: MatchController, goal: str) -> None:
        super().__init__()
        self._controller, self._goal = controller, goal

    def choose(self, view: View, cancel: Event | None = None) -> Action:
        return best_reply(self._controller.deal, self._goal, cancel)


@dataclass
class Attempt:
    puzzle: Puzzle
    number: int
    clean: bool = True  # no wrong card and no look at the answer so far
    counted: bool = False
    wrong: Card | None = None  # the card that threw this try away


class PuzzlePage(Page):
    def __init__(self, window: Host, back: Way) -> None:
        super().__init__()
        self._prefs = window.prefs
        self.attempt: Attempt | None = None
        self.job = Job(self)
        self._wanted: tuple[Difficulty, int] | None = None  # what the job looks for, or has found
        self._found: Puzzle | None = None
        self.controller = MatchController(self._prefs, self)
        self.controller.guards.append(self._note_card)
        self.table = PlayPage(self.controller, goes_on=False)
        self.hands = HandsPanel()
        self.table.side.hide_score()
        self.table.side.add_panel(self.hands)
        self.controller.changed.connect(self._show_hands)
        self.table.help_wanted.connect(window.open_rules)
        self.table.dialog_shown.connect(self._close_settlement)
        self.controller.awaiting.connect(self._follow)
        self.controller.changed.connect(window.refresh_commands)
        self.back, self.score = back_button(back), label(role="note")
        self.task = label(role="strong")
        self.task.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.answer = Button(self.tr("Show the card"), self.reveal)
        self.again = Button(self.tr("Try again"), self.restart)
        self.next = Button(self.tr("Next puzzle"), self._go_on)
        bar, line = QHBoxLayout(), QHBoxLayout()
        bar.addWidget(self.back)
        self.levels = self._level_buttons()
        for button in self.levels.values():
            bar.addWidget(button)
        bar.addStretch(1)
        for button in (self.answer, self.again, self.next):
            bar.addWidget(button)
        line.addWidget(self.task)
        self.table.side.add_tool(self.score)
        over_table(self, self.table, bar, line)
        self._find()

    def close_page(self) -> None:
        self.job.stop()

    def restart(self) -> None:
        if self.attempt:
            self.attempt.wrong = None
            self.controller.set_deal(self.attempt.puzzle.deal)
            self.table.setFocus()

    def reveal(self) -> None:
        """From the start again, if this try is lost already."""
        attempt = self.attempt
        if not attempt:
            return
        if attempt.wrong:
            self.restart()
        deal = self.controller.deal
        if deal.to_act == HUMAN and attempt.puzzle.outcome(deal) is None:
            attempt.clean = False
            cards = winning_cards(deal, attempt.puzzle.goal)
            self.table.table.light(cards[:1])
            view, names = deal.view(HUMAN), self.controller.names
            pattern = self.tr("Play the {card}: every other card fails.")
            if len(cards) > 1 or len(deal.legal_actions()) == 1:
                pattern = self.tr("Play the {card}.")
            facts = [
                reason_text(why, view, names)
                for why in card_reasons(deal.open_view(HUMAN), cards[0])
            ]
            self._say(sentences([pattern.format(card=card_name(cards[0])), *facts[:2]]))

    def _show_hands(self) -> None:
        self.hands.show_view(self.controller.view, self.controller.names)

    def _level_buttons(self) -> dict[Difficulty, Button]:
        titles = (self.tr("Easy"), self.tr("Medium"), self.tr("Hard"))
        group, buttons = QButtonGroup(self), {}
        for level, title in zip(Difficulty, titles, strict=True):
            buttons[level] = button = Button(title, partial(self._choose_level, level))
            button.setCheckable(True)
            button.setChecked(level == self._prefs[DIFFICULTY])
            group.addButton(button)
        return buttons

    def _choose_level(self, level: Difficulty) -> None:
        if level != self._prefs[DIFFICULTY]:
            self._prefs[DIFFICULTY] = level.value
            self._find()

    def _find(self) -> None:
        level = Difficulty(self._prefs[DIFFICULTY])
        number = max(0, self._prefs[PUZZLES_DONE[level]]) + 1
        self.attempt = None
        self.controller.hold(self)
        self._say(self.tr("Looking for a puzzle…"))
        if self._wanted != (level, number):
            self._look_for(level, number)
        elif self._found:
            self._take(self._found)

    def _look_for(self, level: Difficulty, number: int) -> None:
        self._wanted, self._found = (level, number), None
        self.job.start(partial(find_puzzle, chosen_rules(self._prefs), level, number), self._take)

    def _take(self, puzzle: Puzzle) -> None:
        """The next one is sought while the player thinks about this one."""
        self._found = puzzle
        if self._wanted and not self.attempt:
            level, number = self._wanted
            self._pose(Attempt(puzzle, number))
            self._look_for(level, number + 1)

    def _pose(self, attempt: Attempt) -> None:
        self.attempt, deal = attempt, attempt.puzzle.deal
        chosen = seated(self._prefs, Match(deal.rules, Length(deals=1)))
        perfect = Perfect(self.controller, attempt.puzzle.goal)
        opponents = dict.fromkeys(range(1, deal.rules.players), perfect)
        self.controller.start(single_deal(deal, chosen.seats), opponents)
        self.controller.set_open_hands(True)
        self.controller.release(self)
        new_question(self)
        self.table.setFocus()

    def _go_on(self) -> None:
        self._count(solved=False)
        self._find()

    def _count(self, solved: bool) -> None:
        attempt, level = self.attempt, self._prefs[DIFFICULTY]
        if attempt and not attempt.counted:
            attempt.counted = True
            self._prefs[PUZZLES_DONE[level]] = attempt.number
            self._prefs[PUZZLES_SOLVED[level]] += solved and attempt.clean

    def _note_card(self, turn: tuple[Action, ...]) -> bool:
        attempt, deal = self.attempt, self.controller.deal
        if attempt is None:
            return False
        self.table.table.light(())
        open_still = attempt.puzzle.outcome(deal) is None and not attempt.wrong
        if open_still and turn[0].what not in winning_cards(deal, attempt.puzzle.goal):
            attempt.wrong, attempt.clean = turn[0].what, False
        return True

    def _follow(self) -> None:
        attempt, deal = self.attempt, self.controller.deal
        if attempt is None:
            return
        if attempt.puzzle.outcome(deal):
            self._count(solved=True)
            self._say(self.tr("Solved! Go on to the next puzzle."), "won")
        elif attempt.wrong:
            pattern = self.tr("The {card} fails against the best reply: {reason}. Try again.")
            if deal.result is None:
                pattern = self.tr(
                    "The {card} fails against the best reply. Play on to see why, or try again."
                )
            table, bet = deal.table, attempt.puzzle.bet
            reason = outcome_reason(progress(table, bet), table.goal_of(bet)) if deal.result else ""
            self._say(pattern.format(card=card_name(attempt.wrong), reason=reason), "lost")
        else:
            self._say(self._task(attempt.puzzle, deal))
        if deal.result is None and len(deal.hands[HUMAN]) == 1:
            QTimer.singleShot(tempo(self._prefs).turn, self, partial(self._play_last_card, deal))

    def _play_last_card(self, deal: Deal) -> None:
        if deal is self.controller.deal:
            self.controller.act(*deal.legal_actions())

    def _task(self, puzzle: Puzzle, deal: Deal) -> str:
        bet, table = puzzle.bet, deal.table
        name = with_article(bet_name(bet, table))
        figure = Figure.BETLI if table.contract == "betli" else bet.figure
        condition = figure_condition(figure, table.rules, table.trump)
        if figure is Figure.GAME:
            goal = self.tr("Win the game: end with more points than any opponent.")
            if not puzzle.to_make:
                goal = self.tr(
                    "Win the game as a defender: {name} must not end with the most points."
                )
        elif puzzle.to_make:
            goal = self.tr("Make {bet}! {condition}")
        else:
            goal = self.tr("Defeat {bet}! {name} has undertaken this: “{condition}”")
        goal = goal.format(bet=name, condition=condition, name=self.controller.names[bet.seat])
        if deal.actions == puzzle.deal.actions:
            return sentences([goal, self.tr("Every hand is open, and only one card will do.")])
        return sentences([self.tr("Right so far."), goal])

    def _say(self, text: str, role: str = "strong") -> None:
        attempt, level = self.attempt, self._prefs[DIFFICULTY]
        self.task.setText(text)
        self.task.setProperty("role", role)
        self.next.setProperty("role", "primary" if role == "won" else "")
        self.again.setProperty("role", "primary" if role == "lost" else "")
        for widget in (self.task, self.next, self.again):
            widget.setStyleSheet("")  # so that the role is read again
            widget.style().polish(widget)
        self.answer.setEnabled(bool(attempt) and role != "won")
        self.again.setEnabled(bool(attempt))
        self.next.setEnabled(bool(attempt))
        score = self.tr("Puzzle no. {number}\nSolved at first try: {solved}")
        solved = self._prefs[PUZZLES_SOLVED[level]]
        self.score.setText(score.format(number=attempt.number, solved=solved) if attempt else "")
        announce(self.task, text)

    def _close_settlement(self, dialog: TableDialog) -> None:
        if isinstance(dialog, SettlementDialog) and self.attempt:
            solved = bool(self.attempt.puzzle.outcome(self.controller.deal))
            dialog.title.setText(self.tr("Solved!") if solved else self.tr("Not this time"))
            dialog.add_button(self.tr("Try again"), self.restart, primary=not solved)
            dialog.add_button(self.tr("Next puzzle"), self._go_on, primary=solved)
