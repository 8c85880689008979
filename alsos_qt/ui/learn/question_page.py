"""Rounds of questions, each answer explained with the cards."""

from random import Random

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from alsos_qt.coach.drills import PRACTISED, Topic, ask, next_topic, topics
from alsos_qt.coach.rounds import RoundTally

from ..art import theme
from ..art.sounds import play_sound
from ..navigation import routes
from ..navigation.host import Host
from ..play.match_setup import chosen_rules
from ..text.learn import drills as words
from ..text.rounds import go_on_text
from ..widgets.arrow_keys import is_arrow
from ..widgets.card_strip import HIGHEST
from ..widgets.controls import Button, announce, is_enter, label
from ..widgets.input_gate import new_question
from ..widgets.rounds import RoundMarks, RoundResult
from .learner import Learner
from .markup import unmarked
from .question_board import QuestionBoard
from .rule_titles import rules_name
from .sheet import SheetPage
from .topics import TOPIC_ENTRIES


class QuestionPage(SheetPage):
    """Asks about one topic or, given none, about all, and keeps the score."""

    def __init__(self, window: Host, learner: Learner, topic: Topic | None) -> None:
        prefs = window.prefs
        super().__init__(prefs, "", words.TITLE(), window.way_to(routes.Drills()))
        # Every question has its own size of card, and reducing is quicker than drawing.
        self.art.largest = round(HIGHEST * theme.em() * self.devicePixelRatioF())
        self._window, self._learner = window, learner
        self._rules, self.random = chosen_rules(prefs), Random()
        # The page is made anew with the language, by when the rules may have changed.
        self._only = topic if topic in topics(self._rules) else None
        self.result: RoundResult | None = None
        self.marks = RoundMarks(RoundTally())
        self.header.addWidget(Button(words.RULES(), self._open_rules, "link"))
        self.footer.addWidget(label(rules_name(prefs, self._rules), "note"), 1)
        self.footer.addWidget(self.marks)
        self.footer.addSpacing(theme.em())
        self.go_on = Button("", self._check_or_ask, "primary")
        self.footer.addWidget(self.go_on)
        self.area.installEventFilter(self)
        self.begin_round()

    def begin_round(self) -> None:
        self.result = None
        self._missed: list[Topic] = []
        self.marks.show_tally(RoundTally())
        self.marks.show()
        self.go_on.show()
        self.ask()

    def ask(self) -> None:
        score = self._learner.progress.drill_score
        owed = {topic: score(topic).owed for topic in Topic}
        self.topic = self._only or next_topic(self._rules, owed, self.random)
        easy = score(self.topic).right < PRACTISED
        self.question = ask(self.topic, self._rules, self.random, easy)
        self.answered = False
        new_question(self)
        self.title.setText(words.TOPICS[self.topic].title())
        self.board = QuestionBoard(self.question, self._prefs, self.art, self.area)
        self.board.chosen.connect(self._answer)
        self._show(self.board)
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

    def _show(self, content: QWidget) -> None:
        self.setFocus()
        if old := self.area.takeWidget():
            old.deleteLater()
        self.area.setWidget(content)

    def _show_result(self) -> None:
        back = self._window.way_to(routes.Drills())
        note = "" if self._only else words.missed_note(self._missed)
        self.result = RoundResult(self.marks.tally, self.begin_round, back, note)
        self.title.setText(words.TOPICS[self._only].title() if self._only else words.MIXED())
        self.marks.hide()
        self.go_on.hide()
        self._show(self.result)

    def _fit_cards(self) -> None:
        if not self.answered:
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
        play_sound(self._prefs, "gather" if correct else "refuse")
        self.go_on.setText(go_on_text(self.marks.tally))
        self.go_on.setEnabled(True)
        self.go_on.setFocus()
        self.board.explain(given)
        announce(self, unmarked(f"{self.board.verdict.words} {self.board.wording.explanation}"))
        self._learner.progress.answer(self.topic, correct)
        self._learner.check_saved()

    def _open_rules(self) -> None:
        self._window.open_rules(TOPIC_ENTRIES[self.topic].section)
