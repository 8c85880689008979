"""The course agrees with its own counts, with the rule book and with the coach."""

import re

import pytest

from alsos_qt.coach.counts import advised_word, count_facts
from alsos_qt.coach.ideas import Idea, lesson_for
from alsos_qt.coach.learner import LEARNER
from alsos_qt.coach.lessons import CoursePart, course
from alsos_qt.coach.lessons.book import source
from alsos_qt.engine import Phase
from tests.benchmarks.course_check import Remembering, decisions, disagreements

STRATEGY = [lesson for lesson in course() if lesson.part is CoursePart.STRATEGY]


def test_every_idea_has_its_lesson_and_every_strategy_lesson_an_idea():
    deals = [run.deal for lesson in STRATEGY for run in decisions(lesson)]
    views = [deal.view(seat) for deal in deals for seat in range(deal.rules.players)]
    linked = {lesson_for(idea, view) for idea in Idea for view in views}
    assert {each.name for each in STRATEGY} <= linked <= {each.name for each in course()}


@pytest.mark.parametrize("lesson", STRATEGY, ids=lambda lesson: lesson.name)
def test_a_lesson_accepts_the_word_that_the_counts_give(lesson):
    assert 4 <= len(lesson.steps) <= 7
    for run in decisions(lesson):
        if run.deal.phase is not Phase.PLAY:
            assert advised_word(run.deal.view(LEARNER)) in run.right_answers(), run.index + 1


def test_the_rule_book_publishes_every_number_that_the_student_uses():
    chapter = source("en").partition("# strategy ")[2].partition("\n# ")[0]
    numbers = {name for name in count_facts(2) if not re.search("^need_|_per_strength$", name)}
    assert numbers == set(re.findall(r"{(\w+)}", chapter)) & set(count_facts(2))


@pytest.mark.parametrize("name", ["bidding", "whole-deal"])
def test_the_coach_does_not_fault_the_talk_of_the_first_lessons(name):
    """The benchmark `course_check` does this for every move of the course."""
    lesson, analyser = next(each for each in course() if each.name == name), Remembering()
    talk = (run for run in decisions(lesson) if run.deal.phase is not Phase.PLAY)
    assert [line for run in talk for line in disagreements(run, analyser)] == []
