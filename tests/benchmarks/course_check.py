"""Holds the course to the coach: `python -m tests.benchmarks.course_check [LESSON...]`.

It lists each move that a lesson asks for and the coach faults, and each that a lesson calls wrong
and that is no worse. The first lessons ask for one particular move in order to show a rule, so
there only the mistakes that have their own explanation are held to be worse. In the strategy
lessons every refused move must be one that the coach faults too, or puts far behind.
"""

import argparse

from alsos_qt.coach.analyser import Analyser
from alsos_qt.coach.grades import LEAST_LOSS, Grade
from alsos_qt.coach.hints import judge
from alsos_qt.coach.learner import LEARNER
from alsos_qt.coach.lessons import CoursePart, LessonRun, StepStatus, course
from alsos_qt.coach.lessons.lesson import Do


def decisions(lesson):
    """The run at each choice that the lesson prescribes, along its first right answers."""
    run = LessonRun(lesson)
    while True:
        task = run.step.task
        while run.status is not StepStatus.DONE:
            if run.status is StepStatus.OTHERS:
                run.make_next_move()
                continue
            if isinstance(task, Do) and len(run.right_answers()) < len(run.options()):
                yield run
            run.answer(run.right_answers()[0])
        if run.is_last:
            return
        run.go_on()


def disagreements(run, analyser):
    view, right = run.deal.view(LEARNER), run.right_answers()
    strict = run.lesson.part is CoursePart.STRATEGY
    least = Grade.SLIP if strict else Grade.GOOD
    for move in run.options():
        explained = any(move in moves for moves, _ in run.step.wrong)
        if move not in right and not (strict or explained):
            continue
        verdict = judge(view, move, analyser=analyser)
        behind = verdict.advice.analysis.value - verdict.value
        if move in right and verdict.grade >= Grade.SLIP:
            yield f"asks for {move}, which loses {behind:.2f} to {verdict.advice.action}"
        elif move not in right and verdict.grade < least and behind < LEAST_LOSS[Grade.MISTAKE]:
            yield f"refuses {move}, which loses only {behind:.2f}"


class Remembering(Analyser):
    """Looks at a position once for all its moves."""

    def __init__(self):
        super().__init__()
        self._seen = {}

    def analyse(self, view, seed, effort, cancel):
        if (view, seed) not in self._seen:
            self._seen[view, seed] = super().analyse(view, seed, effort, cancel)
        return self._seen[view, seed]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lessons", nargs="*", help="their names (default: all)")
    names, analyser, looked, found = parser.parse_args().lessons, Remembering(), 0, 0
    for lesson in course():
        for run in decisions(lesson) if lesson.name in names or not names else ():
            looked += 1
            for line in disagreements(run, analyser):
                found += 1
                print(f"{lesson.name}, step {run.index + 1}: {line}")
    print(f"{found} disagreements in {looked} decisions")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
