"""One lesson: the real table, with the teacher in the side panel's place."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout

from alsos_qt.coach.course_matches import match_after
from alsos_qt.coach.lessons import Lesson, LessonRun, Slip, StepStatus, course
from alsos_qt.coach.lessons.lesson import Count, Detail, Do, Find, TryCoach
from alsos_qt.engine import Action, Card, Length, Match, Reason, Rules, Verb
from alsos_qt.storage.sitting import Sitting

from ..art.sounds import play_sound
from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import seated_against
from ..play.page import PlayPage
from ..text.learn import lesson as words
from ..text.learn.course import lesson_title
from ..text.reasons import prompt_text
from ..widgets.controls import Button, announce
from ..widgets.input_gate import new_question
from ..widgets.page import Page
from .bet_list import LessonBetList
from .detail_hider import DetailHider
from .learner import Learner
from .lesson_controller import LessonController
from .order_offer import OrderOffer
from .recap import Recap
from .step_exhibits import StepExhibits, task_exhibits, trick_exhibits
from .suggesting import play_course_match
from .teacher_panel import TeacherPanel

_SLIPS_BEFORE_HELP = 2


@dataclass
class LessonState:
    """An open lesson. It outlives its page, which a practice table or a language replaces."""

    lesson: Lesson
    back: routes.Way | None = None  # to whatever pointed to it, in place of the course
    solved: bool = False  # to its last step, for which the stored progress has no place


class LessonPage(Page):
    def __init__(self, window: Host, learner: Learner, state: LessonState) -> None:
        super().__init__()
        self._window, self._learner, self._state = window, learner, state
        self.lesson = lesson = state.lesson
        reached = learner.progress.steps.get(lesson.name, 0)
        run = LessonRun(lesson, len(lesson.steps) - 1 if state.solved else reached)
        if state.solved:
            run.solve()
        self.controller = LessonController(window.prefs, run, self)
        self.play = PlayPage(self.controller, goes_on=False)
        self.play.side.hide()
        self._hider = DetailHider(self.play.table)
        self._following = course()[course().index(lesson) + 1 :][:1]
        self.teacher = TeacherPanel(lesson_title(lesson), len(lesson.steps))
        self.shown = StepExhibits()
        self._fill_panel()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.play, 1)
        row.addWidget(self.teacher)
        self.setFocusProxy(self.play)
        self.play.help_wanted.connect(window.open_rules)
        self.play.dialog_shown.connect(lambda dialog: dialog.point_at(self.run.moves_at_issue()))
        self.play.refused.connect(self._refuse)
        self.controller.slipped.connect(self._explain)
        self.controller.acted.connect(self._clear_complaint)
        self.controller.stood.connect(self._prompt)
        # What was said while a position was prepared is no part of the lesson.
        self.controller.laid.connect(self.play.presenter.clear_bubbles)
        self._begin_step()

    @property
    def run(self) -> LessonRun:
        return self.controller.run

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.teacher.take_room(self.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.teacher.take_room(self.width())

    def _fill_panel(self) -> None:
        teacher, window = self.teacher, self._window
        if back := self._state.back:
            teacher.add_way_back(words.RETURN(), back)
        else:
            teacher.add_way_back(words.LESSONS(), window.way_to(routes.Course()))
        self.order = OrderOffer(self._learner, window.height())
        teacher.add_order(self.order)
        teacher.add_link(words.RULES(), lambda: window.open_rules(self.lesson.section))
        self._bets = LessonBetList(self.play.side.bets)
        self.real_game = Button(words.REAL_GAME(), self._play_for_real, "primary")
        for widget in (self._bets, self.real_game):
            teacher.add_above_buttons(widget)
        self.back = Button(words.BACK(), self._go_back)
        self.next = Button(words.NEXT(), self._go_on, "primary")
        teacher.buttons.addWidget(self.back)
        teacher.buttons.addWidget(self.next, 1)

    def _tell(self, text: str, shown: StepExhibits, done: bool) -> None:
        run, self.shown = self.run, shown
        # A stake may be what is asked, and cards need the room.
        self._bets.set_wanted(not (Detail.POINTS in run.step.hide or shown.answers or shown.sample))
        self._offer_order()
        self.teacher.tell(text, shown.widgets, run.index + done, right=done)
        if self.recap or isinstance(run.step.task, TryCoach):  # no answer is being praised
            self.teacher.praise.hide()

    def _offer_order(self) -> None:
        run, hidden = self.run, self.run.step.hide
        asked = run.status is not StepStatus.DONE and isinstance(run.step.task, Find | Count)
        table = None if self.lesson is course()[0] else run.deal.table  # it has no tricks yet
        self.order.offer(table, asked and Detail.POINTS in hidden, Detail.TRUMPS not in hidden)

    def _begin_step(self) -> None:
        run, steps = self.run, len(self.lesson.steps)
        self._slips, self._step_closed, self._tricks_before = 0, False, len(run.deal.table.tricks)
        self.teacher.counter.setText(words.STEP_COUNTER(step=run.index + 1, steps=steps))
        new_question(self)
        self.play.setFocus()
        self._hider.hide(run.step.hide)
        self.play.presenter.clear_bubbles()  # they belong to the step before
        self.recap: Recap | None = None
        shown = task_exhibits(run, self.play.table.art, self._answer)
        if shown.sample and not shown.answers:
            shown.sample.chosen.connect(self._point_to_the_table)
        self._tell(words.task_text(run), shown, done=False)
        self.back.setEnabled(run.index > 0)
        self.next.setEnabled(False)
        self.next.setText(words.NEXT())
        self.real_game.hide()
        self._learner.last_lesson = self.lesson
        self._learner.progress.reach(self.lesson.name, run.index)
        self._learner.check_saved()

    def _answer(self, answer: Card | int) -> None:
        self.controller.answer(answer)
        if isinstance(self.run.step.task, TryCoach) and answer:
            self._finish()
            deal, window = self.run.deal, self._window
            seats = self._against_beginner(deal.rules).seats
            window.go(routes.PracticeTable(deal, seats, words.PRACTICE_TITLE, window.way_back()))

    def _point_to_the_table(self) -> None:
        self.teacher.complain(words.ONLY_A_PICTURE())

    def _prompt(self) -> None:
        task = self.run.step.task
        self._offer_order()  # the bidding may have chosen trumps
        self.teacher.fit_cards()
        if self.run.status is StepStatus.DONE:
            self._close_step()
        elif isinstance(task, Find) and not task.among:
            self.play.say(words.FIND_IN_HAND())
        elif not isinstance(task, Do):
            self.play.say(words.ANSWER_ON_THE_RIGHT())
        elif not self.play.dialog:
            self.play.say(prompt_text(self.controller.view, self.controller.names))

    def _close_step(self) -> None:
        run, table = self.run, self.run.deal.table
        if not self.play.dialog:
            self.play.say(words.READ_THE_NOTE())
        if self._step_closed:
            return
        self._step_closed = True
        new_question(self)
        self.play.table.light(())
        shown = StepExhibits()
        if len(table.tricks) > self._tricks_before:
            shown = trick_exhibits(table.tricks[-1], self.controller.names, self.play.table.art)
        self.next.setEnabled(True)
        self.next.setFocus()
        self._tell(words.closing_note(run), shown, done=True)
        if run.is_last:
            self._finish()

    def _finish(self) -> None:
        self._state.solved, self._learner.last_lesson = True, None
        self._learner.progress.finish(self.lesson.name)
        self._learner.check_saved()
        self.next.setText(words.RECAP())

    def _show_recap(self) -> None:
        self.recap = Recap(words.recap_points(self.run))
        new_question(self)
        self.teacher.counter.setText(words.RECAP())
        self._tell(f"**{words.RECAP_TITLE()}**", StepExhibits(widgets=[self.recap]), done=True)
        self._bets.set_wanted(False)
        announce(self, self.recap.accessibleName())
        self.back.setEnabled(True)
        onward = words.NEXT_LESSON if self._following else words.ALL_LESSONS
        self.next.setText((words.RETURN if self._state.back else onward)())
        if not self._state.back and not any(
            lesson.part is self.lesson.part for lesson in self._following
        ):
            self.real_game.show()

    def _clear_complaint(self) -> None:
        self._slips = 0
        self.teacher.drop_complaint()
        self.play.table.light(())

    def _refuse(self, action: Action, reason: Reason) -> None:
        on_turn = self.run.status is StepStatus.LEARNER and isinstance(self.run.step.task, Do)
        if self.run.status is not StepStatus.OTHERS:
            self._explain(Slip(reason) if on_turn else Slip())

    def _explain(self, slip: Slip) -> None:
        if not any(slip):
            self._prompt()
            return
        if not slip.reason:  # the table sounds the rules' own refusals
            play_sound(self.controller.prefs, "refuse")
        self._slips += 1
        cards = self._right_cards() if self._slips >= _SLIPS_BEFORE_HELP else []
        if cards:
            self.play.table.light(cards)
        self.teacher.complain(words.slip_text(slip, self.run, cards_lit=bool(cards)))

    def _right_cards(self) -> list[Card]:
        if self.shown.cards:
            return []
        right = self.run.right_answers()
        moves = (each for each in right if isinstance(each, Action))
        played = [move.what for move in moves if move.verb in (Verb.PLAY, Verb.DISCARD)]
        return played or [each for each in right if isinstance(each, str)]

    def _go_on(self) -> None:
        if not self.run.is_last:
            self.run.go_on()
            self._begin_step()
            self.controller.show_run()
        elif not self.recap:
            self._show_recap()
        elif self._state.back:
            self._state.back()
        elif self._following:
            self._window.go(routes.CourseLesson(self._following[0]))
        else:
            self._window.go(routes.Course())

    def _go_back(self) -> None:
        self._state.solved = False
        self.controller.run = LessonRun(self.lesson, self.run.index - (0 if self.recap else 1))
        self._begin_step()
        self.controller.show_run()

    def _play_for_real(self) -> None:
        match = match_after(self.lesson, course(), self._learner.progress.finished)
        play_course_match(self._window, match)

    def _against_beginner(self, rules: Rules) -> Sitting:
        return seated_against("beginner", self._window.prefs, Match(rules, Length.usual(rules)))
