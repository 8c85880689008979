"""Every lesson is played through by several right ways, trying every wrong turn on the way."""

import re
import tomllib
from random import Random

import pytest

from alsos_qt.coach.lessons import CoursePart, LessonRun, Slip, StepStatus, course
from alsos_qt.coach.lessons.lesson import Do, Find
from alsos_qt.engine import Action, Reason
from alsos_qt.engine.actions import play
from alsos_qt.languages import SOURCE_LANGUAGE
from alsos_qt.paths import resource
from alsos_qt.ui.text.language import named

each_lesson = pytest.mark.parametrize("lesson", course(), ids=lambda lesson: lesson.name)


def lesson_named(name):
    return next(lesson for lesson in course() if lesson.name == name)


def settle(run):
    while run.status is StepStatus.OTHERS:
        run.make_next_move()


def check_text(text, run, longest=260):
    facts = set(re.findall(r"{(\w+)}", named(text[SOURCE_LANGUAGE])))
    assert text[SOURCE_LANGUAGE]
    for words in map(named, text.values()):
        assert set(re.findall(r"{(\w+)}", words)) <= facts
        assert words.count("**") % 2 == 0
        plain = words.format(**run.facts).replace("**", "")
        assert len(re.findall(r"[.!?]”?(?: |$)", plain)) <= 3, plain
        assert len(plain) <= longest, plain


def try_every_wrong_turn(run):
    on_table = isinstance(run.step.task, Do)
    options = {*run.options(), *(map(play, run.deal.hands[0]) if on_table else ())}
    deal = run.deal
    for answer in options - set(run.right_answers()):
        slip = run.answer(answer)
        assert slip.reason or slip.text, f"step {run.index + 1} does not explain {answer}"
        if slip.text:
            check_text(slip.text, run)
        assert run.deal is deal and run.status is StepStatus.LEARNER


@each_lesson
def test_a_lesson_can_be_played_through_and_explains_every_wrong_turn(lesson):
    for seed in range(6):
        random, run = Random(seed), LessonRun(lesson)
        while True:
            check_text(run.step.say, run)
            for labels in run.step.labels.values():
                assert len(named(labels).format(**run.facts).split(", ")) == len(run.step.show)
            assert set(run.step.lit) <= set(run.step.show)
            settle(run)
            assert run.status is StepStatus.LEARNER, f"nothing to do in step {run.index + 1}"
            assert len(set(run.options())) == len(run.options())
            while run.status is StepStatus.LEARNER:
                try_every_wrong_turn(run)
                assert run.answer(random.choice(run.right_answers())) is None
                settle(run)
            check_text(run.step.done, run)
            assert not run.script, f"step {run.index + 1} never came to {run.script}"
            assert {name: run.facts[name] for name in run.step.expect} == run.step.expect
            if run.is_last:
                break
            run.go_on()
    assert 2 <= len(lesson.recap) <= 4
    for point in lesson.recap:
        check_text(point, run, longest=120)


def places_of_texts(table, place=()):
    for key, value in table.items():
        if key in ("step", "wrong"):
            for number, entry in enumerate(value, 1):
                yield from places_of_texts(entry, (*place, key, number))
        elif key == "recap":
            yield (*place, key, len(value))
        elif key in ("title", "about", "say", "why", "done", "labels"):
            yield (*place, key)


@pytest.mark.parametrize(
    "folder",
    sorted({path.parent for path in resource("lessons").glob("*/*.toml")}),
    ids=lambda folder: folder.name,
)
def test_a_translation_of_the_course_has_each_text_in_its_place(folder):
    def texts(lessons):
        return {
            (path.name, *place)
            for path in lessons.glob("*.toml")
            for place in places_of_texts(tomllib.loads(path.read_text(encoding="utf-8")))
        }

    assert texts(folder) == texts(resource("lessons"))


@each_lesson
def test_a_lesson_can_be_taken_up_at_any_step(lesson):
    straight = LessonRun(lesson)
    for index in range(1, len(lesson.steps)):
        straight.solve()
        straight.go_on()
        assert LessonRun(lesson, index).deal == straight.deal
    assert LessonRun(lesson, len(lesson.steps)).index == 0


@each_lesson
def test_a_step_that_asks_for_melds_takes_all_that_the_table_ticks(lesson):
    for index in range(len(lesson.steps)):
        settle(run := LessonRun(lesson, index))
        melds = [each for each in run.options() if isinstance(each, Action) and each.melds]
        if set(melds) & set(run.right_answers()):
            assert max(melds, key=lambda each: len(each.melds)) in run.right_answers()


def test_words_said_together_are_all_made_or_none():
    run = LessonRun(lesson_named("capturing"))
    deal, words = run.deal, ["announce tuletroa", "announce volat", "pass"]
    assert run.answer_all(list(map(Action.parse, words))).text
    assert run.deal is deal
    assert run.answer_all(list(map(Action.parse, words[::2]))) is None


def test_the_names_that_progress_is_stored_under_do_not_change():
    assert " ".join(lesson.name for lesson in course()) == (
        "pack tricks trumps counting bidding exchange melds bela whole-deal defending "
        "capturing point-figures ultimo volat-betli kontra three-players "
        "valuing-two valuing-three bidding-for-figures szanzadu abszolut choosing-figures "
        "doubling discard leading-declarer leading-defender following trump-control ultimo-play "
        "counting-cards defending-together betli-play classic-early "
        "classic-exchange classic-first-trick classic-gyerunk classic-klopitzky extra-figures"
    )


@each_lesson
def test_only_the_last_part_changes_the_rules_and_mixes_the_rule_sets(lesson):
    used = {(step.deal.rules.name, step.deal.rules.changes) for step in lesson.steps if step.deal}
    if lesson.part is CoursePart.EXTRA:
        assert used == {
            ("house", (("stake_szazhusz", 8), ("stake_szaztizenegy", 6), ("stake_uhu", 5))),
            ("classic", (("stake_szazhusz", 4), ("stake_szaztizenegy", 3), ("stake_uhu", 2))),
        }
    else:
        assert used == {("classic" if lesson.part is CoursePart.CLASSIC else "house", ())}


def test_a_figure_may_be_announced_when_the_engine_allows_it_to_the_learner():
    lesson = lesson_named("extra-figures")
    assert LessonRun(lesson).facts["may_uhu"]
    on_the_ladder = LessonRun(lesson, 6).facts
    assert on_the_ladder["may_szazhusz"] and not on_the_ladder["may_szaztizenegy"]


def test_an_illegal_card_is_refused_with_the_engines_reason():
    run = LessonRun(lesson_named("trumps"))
    settle(run)
    assert run.answer(play("ZA")) == Slip(Reason.MUST_TRUMP)


def test_a_particular_mistake_has_its_own_explanation():
    run = LessonRun(lesson_named("classic-klopitzky"), 3)
    settle(run)
    assert "beats the king" in named(run.answer(play("TX")).text["en"])
    assert "keep it" in run.answer(play("T7")).text["en"]


def test_pointing_at_a_card_in_the_hand_does_not_play_it():
    run = LessonRun(lesson_named("pack"))
    assert run.answer(play("ZA")).card == "ZA"
    assert run.answer(play("TX")) is None
    assert run.status is StepStatus.DONE and "TX" in run.deal.hands[0]


def test_the_table_stands_still_during_a_question():
    run = LessonRun(lesson_named("counting"), 1)
    assert run.answer(Action.parse("play PU")) == Slip()
    assert run.right_answers() == (15,)


@each_lesson
def test_nobody_leads_a_card_while_a_question_is_open(lesson):
    for index, step in enumerate(lesson.steps):
        if not isinstance(step.task, Do):
            settle(run := LessonRun(lesson, index))
            assert not run.deal.table.trick


def test_a_card_to_be_found_in_the_hand_is_one_that_the_arrow_keys_reach():
    checked = 0
    for lesson in course():
        for index, step in enumerate(lesson.steps):
            if isinstance(step.task, Find) and not step.task.among:
                run = LessonRun(lesson, index)
                while run.next_move():
                    run.make_next_move()
                cards = {
                    each.what for each in run.deal.view(0).legal_actions() if each.verb == "play"
                }
                assert not cards or cards & set(run.right_answers()), (lesson.name, index)
                checked += 1
    assert checked
