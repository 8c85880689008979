from dataclasses import replace

import pytest

from alsos_qt.coach import what_next as steps
from alsos_qt.coach.course_matches import match_after
from alsos_qt.coach.ideas import Idea
from alsos_qt.coach.judgement_kinds import Judgement
from alsos_qt.coach.lessons import CoursePart, course
from alsos_qt.coach.lessons.lesson import KONTRA
from alsos_qt.engine import Figure, Rules

LESSONS = {lesson.name: lesson for lesson in course()}
BASICS, FIGURES = (
    [each.name for each in course() if each.part is part]
    for part in (CoursePart.BASICS, CoursePart.FIGURES)
)


def suggested(lessons=None, **player):
    return steps.what_next(lessons or course(), steps.PlayerSoFar(**player))


def test_a_newcomer_is_led_through_the_basics_to_a_match_and_on_to_the_figures():
    assert suggested() == steps.BeginCourse(course()[0])
    assert suggested(begun=["trumps"]) == steps.TakeLesson(LESSONS["trumps"])
    for done, name in enumerate(BASICS[1:], 1):
        assert suggested(finished=BASICS[:done], due=3) == steps.TakeLesson(LESSONS[name])
    rules, opponent, length = suggested(finished=BASICS).match
    assert (rules.figures, rules.kontra_limit) == ((Figure.GAME,), 0)
    assert (opponent, length.deals) == ("novice", 4)
    assert suggested(finished=BASICS, met_weakest=True).lesson.name == FIGURES[0]


def test_the_first_match_has_the_figures_of_lessons_that_were_taken_early():
    assert suggested(finished=[*BASICS, "ultimo"]).match.rules.figures == ("game", "ultimo")


@pytest.mark.parametrize(
    "player",
    [
        {"deals": 4, "proven": True},
        {"deals": 4, "proven": True, "begun": ["pack"]},
        {"deals": steps.MANY_DEALS, "finished": ["pack"]},
        {"deals": steps.MANY_DEALS, "finished": BASICS},
    ],
)
def test_somebody_who_plays_is_not_sent_to_learn_the_rules(player):
    step = suggested(**player)
    assert step is None or step.lesson.name not in BASICS + FIGURES


def test_having_played_is_no_proof_of_knowing_the_game():
    assert suggested(deals=9, costliest=Idea.DOUBLE) == steps.BeginCourse(course()[0])
    assert suggested(deals=9, begun=["trumps"]) == steps.TakeLesson(LESSONS["trumps"])
    assert suggested(deals=9, due=2) == steps.RetryMistakes(2)


def test_a_skipped_lesson_is_not_asked_for():
    assert suggested(finished=["counting"]).lesson.name == "bidding"
    assert suggested(finished=BASICS, deals=steps.FEW_DEALS).lesson.name == FIGURES[0]


def test_mistakes_that_are_due_come_first_then_the_costliest_ideas_lesson_then_its_drill():
    player = {"deals": 20, "proven": True, "costliest": Idea.FIGURE_CARDS}
    assert suggested(**player, due=2) == steps.RetryMistakes(2)
    assert suggested(**player) == steps.TakeLesson(LESSONS["capturing"], Idea.FIGURE_CARDS)
    assert suggested(**player, finished=LESSONS) == steps.PractiseIdea(Idea.FIGURE_CARDS)
    assert [steps.PractiseIdea(idea).drill for idea in (Idea.DOUBLE, Idea.BELA)] == ["kontra", None]
    assert {steps.PractiseIdea(idea).drill for idea in Idea} == {None, *Judgement}


def test_further_parts_follow_the_rules_but_the_optional_ones_are_not_pressed():
    lessons = [each for each in course() if each.part in ("basics", "figures", "classic", "extra")]
    player = {"finished": BASICS + FIGURES, "deals": 20}
    assert suggested(lessons, **player) is None
    further = replace(lessons[0], name="further", part="further")
    assert suggested([*lessons, further], **player) == steps.TakeLesson(further)


def test_every_figure_is_taught_by_one_lesson():
    taught = sorted(word for lesson in course() for word in lesson.teaches)
    assert taught == sorted({*Figure, KONTRA} - {Figure.GAME})


@pytest.mark.parametrize(
    ("name", "preset"), [("three-players", "house"), ("classic-klopitzky", "classic")]
)
def test_a_later_parts_match_has_all_that_came_before_it(name, preset):
    match = match_after(LESSONS[name], course(), ())
    assert (match.rules, match.opponent) == (Rules.preset(preset, 2), "beginner")


def test_one_who_plays_without_lessons_is_told_that_the_rules_are_skipped():
    assert suggested(deals=4, proven=True).skips
    assert not suggested(deals=steps.MANY_DEALS, finished=BASICS).skips
