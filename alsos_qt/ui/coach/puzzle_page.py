"""Endgame puzzles, played on the real table against perfect opponents."""

from functools import partial
from threading import Event

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QButtonGroup

from alsos_qt.ai import Player
from alsos_qt.coach.difficulty import Difficulty
from alsos_qt.coach.ideas import lesson_for
from alsos_qt.coach.lessons import course
from alsos_qt.coach.puzzle_lines import winning_cards
from alsos_qt.coach.puzzle_reasons import why_it_wins
from alsos_qt.coach.puzzles import best_reply
from alsos_qt.engine import Action, Card, Deal, Length, Match, View

from ..art.portraits import Mood
from ..navigation.host import Host
from ..navigation.routes import LessonNamed, Way
from ..play.controller import MatchController
from ..play.dialogs.paper import TableDialog
from ..play.dialogs.settlement import SettlementDialog
from ..play.match_setup import seated
from ..play.page import PlayPage
from ..play.tempo import tempo
from ..text.coach import puzzles as words
from ..text.coach.puzzle_reasons import ITS_LESSON, WHY, theme_name
from ..text.play.dialog import CLOSE
from ..widgets.controls import Button, announce, label
from ..widgets.fields import ChoiceField
from ..widgets.input_gate import new_question
from ..widgets.kibic import KibicLine, mood_after
from ..widgets.page import Page, Rail, back_button
from .hands_panel import HandsPanel
from .puzzle_reason_dialog import PuzzleReasonDialog
from .puzzle_series import PuzzleAttempt, PuzzleSeries
from .settings import DIFFICULTY, THEME
from .single_deal import over_table, single_deal


class PerfectOpponent(Player):
    """Plays the best reply for the puzzle's goal. It sees every hand, as the player does."""

    def __init__(self, controller: MatchController, goal: str) -> None:
        super().__init__()
        self._controller, self._goal = controller, goal

    def choose(self, view: View, cancel: Event | None = None) -> Action:
        return best_reply(self._controller.deal, self._goal, cancel)


class PuzzlePage(Page):
    """The table with a puzzle on it, under the task and the buttons."""

    def __init__(self, window: Host, back: Way) -> None:
        super().__init__()
        self._window, self._prefs = window, window.prefs
        self._shown: Deal | None = None  # the position whose card was shown
        self.series = PuzzleSeries(self._prefs, self)
        self.series.dropped.connect(lambda: self._say(words.LOOKING()))
        self.series.posed.connect(self._pose)
        self.controller = MatchController(self._prefs, self)
        self.controller.guards.append(self._note_card)
        self.table = PlayPage(self.controller, goes_on=False)
        self.hands = HandsPanel()
        self.table.side.hide_score()
        self.table.side.add_panel(self.hands)
        self.controller.changed.connect(self._show_hands)
        self.table.help_wanted.connect(window.open_rules)
        self.table.dialog_shown.connect(self._finish_settlement)
        self.controller.awaiting.connect(self._follow)
        self.controller.changed.connect(window.refresh_commands)
        self.back, self.score = back_button(back), label(role="detail", wrap=False)
        self.task = label(role="strong")
        self.task.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 4)
        self.answer = Button(words.SHOW_CARD(), self.reveal)
        self.again = Button(words.TRY_AGAIN(), self.restart)
        self.next = Button(words.NEXT_PUZZLE(), self._go_on)
        rail, self.kibic = Rail(), KibicLine(self.task, ems=2.8)
        bar = rail.row
        bar.setSpacing(6)
        bar.addWidget(self.back)
        self.levels = self._level_buttons()
        for button in self.levels.values():
            bar.addWidget(button)
        self.themes = self._theme_field()
        bar.addWidget(self.themes)
        bar.addStretch(1)
        for button in (self.answer, self.again, self.next):
            bar.addWidget(button)
        self.kibic.row.addWidget(self.score)
        self.kibic.row.setContentsMargins(9, 3, 9, 3)
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        over_table(self, self.table, rail, self.kibic)
        self._find()

    @property
    def attempt(self) -> PuzzleAttempt | None:
        return self.series.attempt

    def close_page(self) -> None:
        self.series.job.stop()

    def restart(self) -> None:
        if self.attempt:
            self.attempt.wrong, self.attempt.explained = None, False
            self._shown = None
            self.controller.set_deal(self.attempt.puzzle.deal)
            self.table.setFocus()

    def reveal(self) -> None:
        """Shows the right card and why: where this try went wrong, if it is lost already."""
        attempt = self.attempt
        if not attempt:
            return
        if attempt.wrong and attempt.slip:
            attempt.wrong = None
            self.controller.set_deal(attempt.slip[0])
        deal = self.controller.deal
        if attempt.puzzle.outcome(deal):
            self._explain(attempt, attempt.puzzle.deal, attempt.puzzle.answer, solved=True)
        elif deal.to_act == attempt.puzzle.seat and attempt.puzzle.outcome(deal) is None:
            attempt.clean = False
            cards = winning_cards(deal, attempt.puzzle.goal)
            self.table.table.light(cards[:1])
            self._say(words.answer_text(deal, cards))
            self._shown = deal
            self._explain(attempt, deal, cards[0], solved=False)

    def _explain(self, attempt: PuzzleAttempt, deal: Deal, card: Card, solved: bool) -> None:
        if reason := why_it_wins(deal, attempt.puzzle.goal, card, attempt.rival_in(deal)):
            dialog = PuzzleReasonDialog(reason, solved, self.controller.names, self.table.table.art)
            if solved:
                self._link_lesson(dialog, deal.view(reason.seat))
                dialog.add_button(CLOSE(), self.table.close_aside)
                dialog.add_button(words.NEXT_PUZZLE(), self._go_on, primary=True)
            self.table.show_aside(dialog)

    def _link_lesson(self, dialog: PuzzleReasonDialog, view: View) -> None:
        """Only after a solution, for the way back leads to the next puzzle."""
        idea = dialog.reason.theme.idea if dialog.reason.theme else None
        if idea and (name := lesson_for(idea, view)) in (each.name for each in course()):
            way = self._window.way_to(LessonNamed(name, self._window.way_back()))
            dialog.header.addWidget(Button(ITS_LESSON(), way, "link"))

    def _show_hands(self) -> None:
        self.hands.show_view(self.controller.view, self.controller.names)

    def _level_buttons(self) -> dict[Difficulty, Button]:
        group, buttons = QButtonGroup(self), {}
        for level in Difficulty:
            title = words.difficulty_name(level)
            buttons[level] = button = Button(title, partial(self._choose_level, level))
            button.setCheckable(True)
            button.setChecked(level is self.series.level)
            group.addButton(button)
        return buttons

    def _theme_field(self) -> ChoiceField:
        themes = [None, *self.series.themes]
        names = [theme_name(each) if each else words.ANY_THEME() for each in themes]
        field = ChoiceField(words.THEME(), names)
        field.setCurrentIndex(themes.index(self.series.theme))
        field.setMinimumWidth(60)
        field.view().setMinimumWidth(field.sizeHint().width())
        field.activated.connect(lambda index: self._choose_theme(themes[index] or ""))
        return field

    def _choose_theme(self, theme: str) -> None:
        if theme != self._prefs[THEME]:
            self._prefs[THEME] = str(theme)
            self._find()

    def _choose_level(self, level: Difficulty) -> None:
        if level is not self.series.level:
            self._prefs[DIFFICULTY] = level.value
            self._find()

    def _find(self) -> None:
        self.controller.hold(self)
        self.table.close_aside()
        self.series.find_next()

    def _pose(self, attempt: PuzzleAttempt) -> None:
        puzzle, rules = attempt.puzzle, attempt.puzzle.deal.rules
        chosen = seated(self._prefs, Match(rules, Length(deals=1)), puzzle.seat)
        perfect = PerfectOpponent(self.controller, puzzle.goal)
        opponents = {seat: perfect for seat in range(rules.players) if seat != puzzle.seat}
        self.controller.start(single_deal(puzzle.deal, chosen.seats), opponents)
        self.controller.set_open_hands(True)
        self.controller.release(self)
        new_question(self)
        self.table.setFocus()

    def _go_on(self) -> None:
        self.series.count(solved=False)
        self._find()

    def _note_card(self, turn: tuple[Action, ...]) -> bool:
        """A guard that lets every card of a puzzle pass, a wrong one too."""
        if self.attempt is None:
            return False
        self.table.table.light(())
        self.attempt.note_card(self.controller.deal, turn[0].what)
        return True

    def _follow(self) -> None:
        attempt, deal = self.attempt, self.controller.deal
        if attempt is None:
            return
        if attempt.puzzle.outcome(deal):
            self.series.count(solved=True)
            self._say(words.SOLVED(), "won")
            if not attempt.explained:
                attempt.explained = True
                QTimer.singleShot(0, self, self.reveal)  # over the settlement, if one comes
        elif attempt.wrong:
            self._say(words.failure_text(attempt.puzzle, deal, attempt.wrong), "lost")
        elif deal is not self._shown:
            note = words.stand_in_note(attempt.puzzle, self.series.level, self.series.theme)
            task = words.task_text(attempt.puzzle, deal, self.controller.names)
            self._say(f"{task} {note}".strip())
        if deal.result is None and len(deal.hands[attempt.puzzle.seat]) == 1:
            QTimer.singleShot(tempo(self._prefs).turn, self, partial(self._play_last_card, deal))

    def _play_last_card(self, deal: Deal) -> None:
        if deal is self.controller.deal and not self.table.aside:
            self.controller.act(*deal.legal_actions())

    def _say(self, text: str, role: str = "strong") -> None:
        attempt = self.attempt
        self.task.setText(text)
        self.kibic.feel(Mood.CALM if role == "strong" else mood_after(role == "won"))
        self.task.setProperty("role", role)
        self.next.setProperty("role", "primary" if role == "won" else "")
        self.again.setProperty("role", "primary" if role == "lost" else "")
        for widget in (self.task, self.next, self.again):
            widget.setStyleSheet("")  # so that the role is read again
            widget.style().polish(widget)
        self.answer.setText(WHY() if role == "won" else words.SHOW_CARD())
        self.answer.setEnabled(bool(attempt))
        self.again.setEnabled(bool(attempt))
        self.next.setEnabled(bool(attempt))
        solved = self.series.solved
        self.score.setText(words.SCORE(number=attempt.number, solved=solved) if attempt else "")
        announce(self.task, text)

    def _finish_settlement(self, dialog: TableDialog) -> None:
        if isinstance(dialog, SettlementDialog) and self.attempt:
            solved = bool(self.attempt.puzzle.outcome(self.controller.deal))
            title = words.SOLVED_TITLE() if solved else words.FAILED_TITLE()
            dialog.retitle(title, 1 if solved else -1)
            dialog.add_button(words.TRY_AGAIN(), self.restart, primary=not solved)
            dialog.add_button(words.NEXT_PUZZLE(), self._go_on, primary=solved)
