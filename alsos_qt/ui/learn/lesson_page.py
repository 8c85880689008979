"""One lesson: the real table, with the teacher in the side panel's place."""

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QListView, QWidget

from alsos_qt.coach.lessons import CoursePart, Lesson, LessonRun, Slip, StepStatus, Text, course
from alsos_qt.coach.lessons.lesson import Count, Detail, Do, Find, YesOrNo
from alsos_qt.engine import Action, Card, Length, Match, Reason, Rules, Verb
from alsos_qt.storage.sitting import Sitting, against_computers

from ..art import theme
from ..art.sounds import play_sound
from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import NAMES
from ..play.page import PlayPage
from ..play.side_panel import BetDelegate
from ..text.cards import card_name, rank_name, suit_name
from ..text.language import language
from ..text.reasons import prompt_text, refusal_text
from ..widgets.card_strip import CardStrip
from ..widgets.controls import Button
from ..widgets.input_gate import new_question
from ..widgets.page import Page
from .learner import Learner
from .lesson_controller import LessonController
from .teacher import TeacherPanel
from .veil import Veil

_SLIPS_BEFORE_HELP = 2


class LessonPage(Page):
    def __init__(self, window: Host, learner: Learner, lesson: Lesson) -> None:
        super().__init__()
        self._window, self._learner, self.lesson = window, learner, lesson
        run = LessonRun(lesson, learner.progress.steps.get(lesson.name, 0))
        self.controller = LessonController(window.prefs, run, self)
        self.play = PlayPage(self.controller, goes_on=False)
        self.play.side.hide()
        self._veil = Veil(self.play.table)
        number = course().index(lesson) + 1
        self._following = course()[number : number + 1]
        self.teacher = TeacherPanel(f"{number}. {lesson.title[language()]}", len(lesson.steps))
        self.answers: dict[int, Button] = {}
        self.cards: CardStrip | None = None
        self.sample: CardStrip | None = None
        self._fill_panel()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.play, 1)
        row.addWidget(self.teacher)
        self.setFocusProxy(self.play)
        self.play.help_wanted.connect(window.open_rules)
        self.play.refused.connect(self._refuse)
        self.controller.slipped.connect(self._explain)
        self.controller.acted.connect(self._forgive)
        self.controller.stood.connect(self._stand)
        # What was said while a position was prepared is no part of the lesson.
        self.controller.laid.connect(self.play.presenter.clear_bubbles)
        self._begin()

    @property
    def run(self) -> LessonRun:
        return self.controller.run

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.layout():
            self._fit_bets()
            self.teacher.take_room(self.width())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.teacher.take_room(self.width())

    def _fill_panel(self) -> None:
        teacher, window = self.teacher, self._window
        teacher.add_link("‹ " + self.tr("Lessons"), window.way_to(routes.Course()))
        teacher.links.addWidget(teacher.counter, 1, Qt.AlignmentFlag.AlignCenter)
        teacher.add_link(self.tr("Rules"), lambda: window.open_rules(self.lesson.section))
        self._bets = QListView()
        self._bets.setModel(self.play.side.bets)
        self._bets.setItemDelegate(BetDelegate(self))
        self._bets.setProperty("role", "bare")
        self._bets.setAccessibleName(self.tr("Bets"))
        self._bets.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for signal in (self.play.side.bets.rowsInserted, self.play.side.bets.rowsRemoved):
            signal.connect(self._fit_bets)
        self.real_game = Button(self.tr("Play a real game"), self._play_for_real, "primary")
        for widget in (self._bets, self.real_game):
            teacher.column.insertWidget(teacher.column.count() - 1, widget)
        self.back = Button(self.tr("Back"), self._go_back)
        self.next = Button(self.tr("Next"), self._go_on, "primary")
        teacher.buttons.addWidget(self.back)
        teacher.buttons.addWidget(self.next, 1)
        self._fit_bets()

    def _fit_bets(self) -> None:
        # A stake may be what is asked, and cards need the room.
        hidden = Detail.POINTS in self.run.step.hide or self.answers or self.sample
        count = 0 if hidden else self.play.side.bets.rowCount()
        self._bets.setVisible(bool(count))
        self._bets.setFixedHeight(count * max(self._bets.sizeHintForRow(0), 0) + 3)

    def _words(self, text: Text) -> str:
        return text[language()].format(**self.run.facts)

    def _begin(self) -> None:
        run, steps = self.run, len(self.lesson.steps)
        self._slips, self._praised, self._tricks = 0, False, len(run.deal.table.tricks)
        counter = self.tr("Step {step} of {steps}")
        self.teacher.counter.setText(counter.format(step=run.index + 1, steps=steps))
        new_question(self)
        self.play.setFocus()
        self._veil.hide(run.step.hide)
        if not isinstance(run.step.task, Do):
            self.play.presenter.clear_bubbles()
        self.teacher.tell(self._words(run.step.say), self._exhibits(), run.index, right=False)
        self.back.setEnabled(run.index > 0)
        self.next.setEnabled(False)
        self.next.setText(self.tr("Next"))
        self.real_game.hide()
        self._fit_bets()
        self._learner.progress.reach(self.lesson.name, run.index)
        self._learner.check_saved()

    def _exhibits(self) -> list[QWidget]:
        step, task = self.run.step, self.run.step.task
        among = task.among if isinstance(task, Find) else ()
        self.answers, self.sample = {}, None
        self.cards = CardStrip(self.play.table.art, among) if among else None
        if self.cards:
            self.cards.offer()
            self.cards.chosen.connect(self.controller.answer)
            return [self.cards]
        row = QHBoxLayout(answers := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        for option in self.run.options() if isinstance(task, Count | YesOrNo) else ():
            assert isinstance(option, int)
            yes_or_no = self.tr("Yes") if option else self.tr("No")
            text = str(option) if isinstance(task, Count) else yes_or_no
            self.answers[option] = Button(text, partial(self.controller.answer, option), "first")
            row.addWidget(self.answers[option])
        self.sample = self._sample() if step.show else None
        return [each for each in (self.sample, answers if self.answers else None) if each]

    def _sample(self) -> CardStrip:
        step = self.run.step
        by_suit = len(step.show) > 1 and len({card[1] for card in step.show}) == 1
        labels = [suit_name(card[0]) if by_suit else rank_name(card[1]) for card in step.show]
        if step.labels:
            labels = self._words(step.labels).split(", ")
        strip = CardStrip(self.play.table.art, step.show)
        strip.set_captions(dict(zip(step.show, labels, strict=True)))
        strip.outline(step.lit, theme.FOCUS)
        strip.chosen.connect(self._point_to_the_table)
        return strip

    def _point_to_the_table(self) -> None:
        if not self.answers:
            self.teacher.complain(
                self.tr("These cards are only a picture. Make your move on the table, to the left.")
            )

    def _stand(self) -> None:
        task = self.run.step.task
        if self.run.status is StepStatus.DONE:
            self._praise()
        elif isinstance(task, Find) and not task.among:
            self.play.say(self.tr("Find the card in your hand, and click it."))
        elif not isinstance(task, Do):
            self.play.say(self.tr("Answer the question on the right."))
        elif not self.play.dialog:
            self.play.say(prompt_text(self.controller.view, self.controller.names))

    def _praise(self) -> None:
        run, table = self.run, self.run.deal.table
        if not self.play.dialog:
            self.play.say(self.tr("Read the note on the right, then go on."))
        if self._praised:
            return
        self._praised = True
        new_question(self)
        self.play.table.light(())
        self.cards, self.sample, self.answers = None, None, {}
        self._fit_bets()
        shown = []
        if len(table.tricks) > self._tricks:
            trick, names = table.tricks[-1], self.controller.names
            shown = [strip := CardStrip(self.play.table.art, trick.cards)]
            strip.set_captions({trick.card_of(seat): name for seat, name in enumerate(names)})
            strip.mark([trick.card_of(trick.winner)])
        self.next.setEnabled(True)
        self.next.setFocus()
        self.teacher.tell(self._words(run.step.done), shown, run.index + 1, right=True)
        if run.is_last:
            self._finish()

    def _finish(self) -> None:
        self._learner.progress.finish(self.lesson.name)
        self._learner.check_saved()
        self.next.setText(self.tr("Next lesson") if self._following else self.tr("All lessons"))
        if not any(lesson.part is self.lesson.part for lesson in self._following):
            self.real_game.show()

    def _forgive(self) -> None:
        self._slips = 0
        self.teacher.complaint.hide()
        self.play.table.light(())

    def _refuse(self, action: Action, reason: Reason) -> None:
        on_turn = self.run.status is StepStatus.LEARNER and isinstance(self.run.step.task, Do)
        if self.run.status is not StepStatus.OTHERS:
            self._explain(Slip(reason) if on_turn else Slip())

    def _explain(self, slip: Slip) -> None:
        if not any(slip):
            self._stand()
            return
        if slip.reason:
            words = refusal_text(slip.reason, self.run.deal.table)
        else:
            play_sound(self.controller.prefs, "refuse")
            words = self._words(slip.text or self.run.step.say)
        if slip.card:
            words = self.tr("That is the {card}.").format(card=card_name(slip.card)) + " " + words
        self._slips += 1
        cards = self._right_cards() if self._slips >= _SLIPS_BEFORE_HELP else []
        if cards:
            self.play.table.light(cards)
            words += " " + self.tr("Try a card that is lit up.")
        self.teacher.complain("**" + self.tr("Not quite.") + "** " + words)

    def _right_cards(self) -> list[Card]:
        if self.cards:
            return []
        right = self.run.right_answers()
        moves = (each for each in right if isinstance(each, Action))
        played = [move.what for move in moves if move.verb in (Verb.PLAY, Verb.DISCARD)]
        return played or [each for each in right if isinstance(each, str)]

    def _go_on(self) -> None:
        if not self.run.is_last:
            self.run.go_on()
            self._begin()
            self.controller.show_run()
        elif self._following:
            self._window.go(routes.CourseLesson(self._following[0]))
        else:
            self._window.go(routes.Course())

    def _go_back(self) -> None:
        self.controller.run = LessonRun(self.lesson, self.run.index - 1)
        self._begin()
        self.controller.show_run()

    def _play_for_real(self) -> None:
        window = self._window
        rules = Rules.preset("classic" if self.lesson.part is CoursePart.CLASSIC else "house")
        names = tuple(window.prefs[name] for name in NAMES[: rules.players])
        window.seating.play(
            Sitting(
                Match(rules, Length.usual(rules)), against_computers(0, names, ("", "beginner"))
            )
        )
