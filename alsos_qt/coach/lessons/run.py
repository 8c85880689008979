"""A lesson as it is being played."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from alsos_qt.engine import Action, Card, Deal, Phase, Reason, Verb
from alsos_qt.engine.actions import PASS, play

from ..drills.positions import CARD_PHASES, passed_until, plain_move
from ..learner import LEARNER
from .facts import deal_facts
from .lesson import Count, Do, Find, Lesson, Moves, Step, Text, TryCoach, YesOrNo

# A move on the table, a card pointed at, a number, or yes or no.
Answer = Action | Card | int


class StepStatus(Enum):
    """Whom the present step waits for."""

    OTHERS = auto()  # `next_move` is to be made
    LEARNER = auto()
    DONE = auto()


class Slip(NamedTuple):
    """Why an answer is wrong: the rule that it breaks, the card that was mistaken, the lesson's
    own words. With none of them, it was not the kind of answer that the step asks for."""

    reason: Reason | None = None
    card: Card | None = None
    text: Text | None = None


class LessonRun:
    """Takes the learner through a lesson's steps, and checks the answers.

    It starts at step `index`, with the table as right answers to the earlier steps leave it.
    """

    deal: Deal
    _to_do: list[Moves]
    _known: tuple[Deal, dict[str, int]] | None = None

    def __init__(self, lesson: Lesson, index: int = 0) -> None:
        self.lesson = lesson
        index = index if index in range(len(lesson.steps)) else 0
        self._begin(max(at for at in range(index + 1) if lesson.steps[at].deal))
        while self.index < index:
            self.solve()
            self.go_on()

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.lesson.steps) - 1

    @property
    def status(self) -> StepStatus:
        if self.next_move():
            return StepStatus.OTHERS
        return StepStatus.DONE if self._solved else StepStatus.LEARNER

    @property
    def facts(self) -> dict[str, int]:
        if not self._known or self._known[0] is not self.deal:  # every text asks for them
            self._known = self.deal, deal_facts(self.deal)
        return self._known[1]

    def go_on(self) -> None:
        self._begin(self.index + 1)

    def next_move(self) -> Action | None:
        """Another player's move, or a pass that the learner has no choice about."""
        deal = self.deal
        if deal.to_act is None:
            return None
        # No trick is begun while the last one, or a question, is being talked about.
        waits = self._solved or not isinstance(self.step.task, Do)
        if waits and deal.phase in CARD_PHASES and not deal.table.trick:
            return None
        legal = deal.legal_actions()
        if deal.to_act == LEARNER:
            return PASS if legal == (PASS,) else None
        return next((move for move in self.script if move in legal), None) or plain_move(deal)

    def make_next_move(self) -> None:
        move = self.next_move()
        assert move
        if self.deal.to_act != LEARNER and move in self.script:
            self.script.remove(move)
        self._make(move)

    def options(self) -> tuple[Answer, ...]:
        """Everything that the learner is offered now."""
        match self.step.task:
            case Do():
                return self.deal.legal_actions()
            case Find(_, among):
                return among or self.deal.hands[LEARNER]
            case Count(fact, others):
                return tuple(sorted((self.facts[fact], *others)))
        return True, False

    def right_answers(self) -> tuple[Answer, ...]:
        return tuple(answer for answer in self.options() if self.slip(answer) is None)

    def moves_at_issue(self) -> tuple[Action, ...]:
        """The moves that the step still asks for, and those that it warns of."""
        groups = (*self._to_do, *(moves for moves, _ in self.step.wrong))
        legal = self.deal.legal_actions()
        return tuple(move for move in legal if any(move in moves for moves in groups))

    def slip(self, answer: Answer) -> Slip | None:
        """What is wrong with the answer; None if it is right."""
        if self.status is not StepStatus.LEARNER:
            return Slip()
        match self.step.task, answer:
            case Do(), Action() as move:
                if reason := self.deal.view(LEARNER).refusal(move):
                    return Slip(reason)
                wanted = not self._to_do or move in self._to_do[0]
                return None if wanted else Slip(text=self._why(move))
            case Find(_, ()), Action(Verb.PLAY, card):
                return self.slip(card)
            case Find(cards), str() as card:
                return None if play(card) in cards else Slip(card=card, text=self._why(play(card)))
            case Count(fact), int():
                return None if answer == self.facts[fact] else Slip(text=self.step.why)
            case YesOrNo(fact), int():
                return None if answer == bool(self.facts[fact]) else Slip(text=self.step.why)
            case TryCoach(), int():
                return None
        return Slip()

    def answer(self, answer: Answer) -> Slip | None:
        """Carries out a right answer; a wrong one changes nothing."""
        if slip := self.slip(answer):
            return slip
        if isinstance(self.step.task, Do) and isinstance(answer, Action):
            self._make(answer)
        else:
            self._answered = True
        return None

    def answer_all(self, moves: Sequence[Action]) -> Slip | None:
        """Words and a card that come from the table together: all are made, or none."""
        kept = self.deal, list(self._to_do)
        for place, move in enumerate(moves):
            if place and move == self.next_move():
                self.make_next_move()
            elif slip := self.answer(move):
                self.deal, self._to_do = kept
                return Slip(text=self.step.why) if place and not any(slip) else slip
        return None

    def solve(self) -> None:
        while (status := self.status) is not StepStatus.DONE:
            if status is StepStatus.OTHERS:
                self.make_next_move()
            else:
                self.answer(self.right_answers()[0])

    @property
    def _solved(self) -> bool:
        task = self.step.task
        if not isinstance(task, Do):
            return self._answered
        return self.deal.result is not None if task.to_the_end else not self._to_do

    def _why(self, move: Action) -> Text:
        return next((text for moves, text in self.step.wrong if move in moves), self.step.why)

    def _make(self, move: Action) -> None:
        if self.deal.to_act == LEARNER and self._to_do and move in self._to_do[0]:
            self._to_do.pop(0)
        self.deal = self.deal.after(move)

    def _begin(self, index: int) -> None:
        self.index = index
        step = self.step
        self.deal = _prepared(step.deal or self.deal, step.before, step.phase)
        self.script = list(step.they)
        self._to_do = list(step.task.moves) if isinstance(step.task, Do) else []
        self._answered = False


def _prepared(deal: Deal, moves: tuple[Action, ...], phase: Phase | None) -> Deal:
    """Each move is made at the first turn that allows it; the turns between are passed."""
    for move in moves:
        while move not in deal.legal_actions():
            deal = deal.after(PASS)
        deal = deal.after(move)
    return passed_until(deal, phase) if phase else deal
