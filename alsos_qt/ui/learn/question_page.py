"""Rounds of questions, each answer explained with the cards."""

from random import Random

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent

from alsos_qt.coach.drills import PRACTISED, Topic, ask, next_topic, topics
from alsos_qt.coach.rounds import RoundTally

from ..art import theme
from ..art.portraits import Mood
from ..art.sounds import play_sound
from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..text.learn import drills as words
from ..text.rounds import go_on_text, question_heading
from ..widgets.arrow_keys import is_arrow
from ..widgets.card_strip import HIGHEST
from ..widgets.controls import Button, announce, is_enter, label
from ..widgets.input_gate import new_question
from ..widgets.kibic import mood_after
from ..widgets.rounds import RoundMarks, RoundResult
from .column_page import ColumnPage
from .exhibits import table_of
from .learner import Learner
from .markup import unmarked
from .order_offer import OrderOffer
from .prose import Prose
from .question_board import QuestionBoard
from .rule_titles import rules_name
from .topics import TOPIC_ENTRIES

_ANSWERED_BY_THE_ORDER = (Topic.TRICK, Topic.COUNT)


class QuestionPage(ColumnPage):
    """Asks about one topic or, given none, about all, and keeps the score."""

    def __init__(self, window: Host, learner: Learner, topic: Topic | None) -> None:
        prefs = window.prefs
        super().__init__(prefs, words.TITLE(), window.way_to(routes.Drills()))
        # Every question has its own size of card, and reducing is quicker than drawing.
        self.art.largest = round(HIGHEST * theme.em() * self.devicePixelRatioF())
        self._window, self._learner = window, learner
        self._rules, self.random = chosen_rules(prefs), Random()
        # The page is made anew with the language, by when the rules may have changed.
        self._only = topic if topic in topics(self._rules) else None
        self._last: Topic | None = None
        self.result: RoundResult | None = None
        self.marks, self.order = RoundMarks(RoundTally(), 1.8), OrderOffer(learner, window.height())
        self.heading, self.said = label(role="heading"), Prose(scale=1.05)
        self.go_on = Button("", self._check_or_ask, "primary")
        self.head.addWidget(self.order.button)
        self.head.addWidget(Button(words.RULES(), self._open_rules))
        followed = label(rules_name(prefs, self._rules), "detail")
        for widget in (self.heading, self.said, self.order, followed):
            self.note.column.addWidget(widget)
        self.note.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        self.note.foot.addWidget(self.go_on)
        self.column.insertWidget(0, self.marks)
        self.area.installEventFilter(self)
        self.begin_round()

    def begin_round(self) -> None:
        if self.result:
            self.result.hide()
            self.result.deleteLater()
        self.result = None
        self._missed: list[Topic] = []
        self.marks.show_tally(RoundTally())
        self.table.show()
        self.ask()

    def ask(self) -> None:
        score = self._learner.progress.drill_score
        owed = {topic: score(topic).owed for topic in Topic}
        self.topic = self._only or next_topic(self._rules, owed, self.random, self._last)
        self._last = self.topic
        easy = score(self.topic).right < PRACTISED
        self.question = ask(self.topic, self._rules, self.random, easy)
        self.answered = False
        new_question(self)
        self.title.setText(words.TOPICS[self.topic].title())
        self.board = QuestionBoard(
            self.question, self._window.prefs, self.art, self.area, self._window.height()
        )
        self.board.chosen.connect(self._answer)
        self.setFocus()
        self.lay(self.board)
        self._tell(question_heading(self.marks.tally), words.about(self.topic, self._rules))
        self.order.offer(table_of(self.question), withheld=self.topic in _ANSWERED_BY_THE_ORDER)
        self.board.fit_cards()
        self.go_on.setText(words.CHECK() if self.board.has_ticks else go_on_text(self.marks.tally))
        self.go_on.setEnabled(self.board.has_ticks)
        announce(self, unmarked(f"{self.board.wording.question} {self.board.wording.facts}"))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            QTimer.singleShot(0, self, self._fit_cards)
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.result:
            super().keyPressEvent(event)
        elif is_enter(event) and not event.isAutoRepeat():
            self.go_on.click()
        elif not (is_arrow(event) and self._focus_first_answer()):
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return (forward and self._focus_first_answer()) or super().focusNextPrevChild(forward)

    def _focus_first_answer(self) -> bool:
        """Leads the first key to the answers: a new question marks none, lest Enter give it."""
        if self.result:
            return False
        board = self.board
        answers = [*(board.offered.buttons if board.offered else board.choices).values()]
        if not (answers and self.hasFocus()):
            return False
        answers[0].setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _tell(self, heading: str, text: str, right: bool | None = None) -> None:
        colour = {None: theme.INK, True: theme.WON, False: theme.LOST}[right]
        self.heading.setText(heading)
        self.heading.setStyleSheet(f"color: {colour.name()}")
        self.said.say(text)
        self.note.feel(Mood.CALM if right is None else mood_after(right))

    def _show_result(self) -> None:
        back = self._window.way_to(routes.Drills())
        note = "" if self._only else words.missed_note(self._missed)
        self.result = RoundResult(self.marks.tally, self.begin_round, back, note)
        self.title.setText(words.TOPICS[self._only].title() if self._only else words.MIXED())
        self.setFocus()
        self.table.hide()
        self.order.button.hide()
        self.body.addWidget(self.result, 1)
        self.result.show()

    def _fit_cards(self) -> None:
        self.board.fit_cards()

    def _check_or_ask(self) -> None:
        if self.marks.tally.over:
            self._show_result()
        elif self.answered:
            self.ask()
        elif self.board.offered:
            self._answer(self.board.offered.ticked)

    def _answer(self, given: object) -> None:
        if self.answered:
            return
        self.answered, correct = True, given == self.question.answer
        new_question(self)
        self.marks.show_tally(self.marks.tally.after(correct))
        if not correct and self.topic not in self._missed:
            self._missed.append(self.topic)
        play_sound(self._window.prefs, "gather" if correct else "refuse")
        self.go_on.setText(go_on_text(self.marks.tally))
        self.go_on.setEnabled(True)
        self.go_on.setFocus()
        self.board.explain(given)
        self._tell(words.verdict_text(correct), self.board.wording.explanation, correct)
        self.order.offer(table_of(self.question))
        announce(self, unmarked(f"{self.heading.text()} {self.said.words}"))
        self._learner.progress.answer(self.topic, correct)
        self._learner.check_saved()

    def _open_rules(self) -> None:
        self._window.open_rules(TOPIC_ENTRIES[self.topic].section)
