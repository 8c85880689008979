"""Lessons played with the mouse on the real table."""

from contextlib import closing

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QLabel, QPushButton

from alsos_qt.coach.lessons import LessonRun, StepStatus, course
from alsos_qt.coach.lessons.lesson import Do, Find
from alsos_qt.engine import Rules, Verb
from alsos_qt.engine.actions import PASS
from alsos_qt.storage.repositories.learning_file import FILE_NAME
from alsos_qt.storage.store import Store
from alsos_qt.ui.folders import data_folder
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.dialogs.figures import FiguresDialog, FirstTrickStrip
from alsos_qt.ui.preferences import AUTO_PLAY, LANGUAGE
from alsos_qt.ui.shell import autoplay
from alsos_qt.ui.shell.autoplay import click, click_card, take_turn, wait_for_turn, wait_until
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.rule_sets import shipped_name
from tests.storage.files import run_sql
from tests.ui.gestures import press
from tests.ui.signs import spoken_signs, with_signs


def opened(learning, name, step=0):
    learning.learner.progress.reach(name, step)
    learning.window.go(
        routes.CourseLesson(next(lesson for lesson in course() if lesson.name == name))
    )
    page = learning.window.page
    wait_until(lambda: page.play.table.frame and page.run.status is StepStatus.LEARNER, "the table")
    return page


def right_turn(page):
    """The words that the figures dialog takes at one press, or a single move."""
    run = LessonRun(page.lesson, page.run.index)
    moves = [page.run.right_answers()[0]]
    if isinstance(page.play.dialog, FiguresDialog | FirstTrickStrip):
        start = len(page.run.deal.actions)
        run.solve()
        moves = list(run.deal.actions[start:])
        ends = [at for at, move in enumerate(moves) if move == PASS or move.verb is Verb.PLAY]
        moves = moves[: ends[0] + 1] if ends else moves
    return moves


def solve_step(page):
    while True:
        wait_until(lambda: page.next.isEnabled() or page.run.status is StepStatus.LEARNER, "a task")
        task = page.run.step.task
        if page.next.isEnabled():
            return
        if isinstance(task, Do):
            wait_for_turn(page.play)
            take_turn(page.play, right_turn(page))
        elif not isinstance(task, Find):
            click(page.shown.answers[page.run.right_answers()[-1]])  # the last declines an offer
        elif task.among:
            click(page.shown.cards.buttons[page.run.right_answers()[0]])
        else:
            click_card(page.play, page.run.right_answers()[0])


def test_the_whole_course_can_be_played_from_the_start_screen(learning):
    window = learning.window
    click(next(each for each in window.page.findChildren(QPushButton) if each.text() == "Learn"))
    click(window.page.go_on)
    for lesson in course():
        page = window.page
        assert page.lesson is lesson
        wait_until(lambda page=page: page.play.table.frame, "the table")
        for _ in lesson.steps:
            solve_step(page)
            assert page.controller.deal is page.run.deal
            click(page.next)
        assert len(page.recap.points) == len(lesson.recap)
        click(page.next)
    standings = {}
    for part in window.page.parts.values():
        click(part)
        standings |= {name: tile.standing for name, tile in window.page.tiles.items()}
    assert standings == {lesson.name: "✓" for lesson in course()}
    with closing(Store(data_folder())) as onlooker:
        assert onlooker.progress.finished == {lesson.name for lesson in course()}


def test_wrong_cards_are_explained_and_then_the_right_one_is_lit(learning):
    page = opened(learning, "trumps")
    wait_for_turn(page.play)
    deal = page.controller.deal
    click_card(page.play, "ZA")
    assert "must play a trump" in page.teacher.complaint.words
    click_card(page.play, "MU")
    assert "Keep the big trumps" in page.teacher.complaint.words
    assert page.controller.deal is deal and not page.next.isEnabled()
    assert [place.card for place in page.play.table.cards.rows if place.lit] == ["M7"]


def test_the_order_of_the_cards_is_offered_unless_it_is_the_answer(learning):
    page = opened(learning, "tricks")
    assert not any(place.trump for place in page.play.table.cards.rows)  # not taught yet
    click(page.order.button)
    assert not page.order.chart.isVisible()
    solve_step(page)
    assert [row.ranking.ranks["U"] for row in page.order.chart.rows if row.isVisible()] == [2]
    chart = opened(learning, "trumps").order.chart
    assert [row.ranking.ranks["U"] for row in chart.rows if row.isVisible()] == [20, 2]


def test_the_course_opens_at_the_part_that_was_left_and_lights_the_next_lesson(learning):
    learning.learner.progress.finish("pack")
    learning.window.go(routes.Course())
    assert [name for name, tile in learning.window.page.tiles.items() if tile.lit] == ["tricks"]
    press(opened(learning, "kontra"), "Lessons")
    assert "kontra" in learning.window.page.tiles


def test_a_mistaken_card_is_named(learning):
    page = opened(learning, "pack", 2)
    click_card(page.play, "MO")
    assert page.teacher.kibic.face.mood == "thinking"
    assert with_signs("That is the acorn over.") in page.teacher.complaint.words


def test_a_click_on_a_sample_card_points_to_the_table(learning):
    page = opened(learning, "pack")
    click(page.shown.sample.buttons["TA"])
    assert "on the table" in page.teacher.complaint.words and not page.next.isEnabled()


def test_a_wrong_word_in_a_dialog_leaves_the_dialog_open(learning):
    page = opened(learning, "capturing")
    wait_for_turn(page.play)
    dialog = page.play.dialog
    for action in dialog.controls:
        if action.what in ("tuletroa", "volat"):
            autoplay.choose(dialog, action)
    click(dialog.default)
    assert "too short of trumps" in page.teacher.complaint.words
    assert page.play.dialog is dialog and len(page.run.deal.table.bets) == 1


def test_the_table_never_plays_the_learners_only_card(learning):
    learning.window.prefs[AUTO_PLAY] = True
    page = opened(learning, "three-players", 4)
    wait_for_turn(page.play)
    assert len(page.run.deal.legal_actions()) == 1 and not page.next.isEnabled()


def test_going_back_and_changing_the_language_keep_the_place(learning):
    page = opened(learning, "tricks", 4)
    click(page.back)
    learning.window.prefs[LANGUAGE] = "hu"
    wait_until(lambda: learning.window.page is not page, "the page in Hungarian")
    assert learning.window.page.teacher.text.words.startswith("**Színre színt**")


def test_the_first_part_leads_on_to_a_short_match_against_the_weakest(learning):
    page = opened(learning, "defending", 4)
    solve_step(page)
    click(page.next)
    click(page.real_game)
    assert learning.window.table_page
    assert learning.window.controller.sitting.levels == ("", "novice")
    assert learning.window.controller.match.rules.figures == ("game",)


def test_the_extra_figures_are_on_in_their_lessons_rule_book_and_real_game(learning):
    page = opened(learning, "extra-figures", 7)
    learning.window.open_rules(page.lesson.section)
    assert "the eagle owl" in learning.book.page.toPlainText()
    learning.book.close()
    solve_step(page)
    click(page.next)
    click(page.real_game)
    rules = learning.window.controller.deal.rules
    assert rules == Rules.preset("classic", stake_uhu=2, stake_szaztizenegy=3, stake_szazhusz=4)


@pytest.mark.parametrize("language", ["en", "hu"])
def test_the_last_lesson_names_the_rule_set_as_the_start_screen_does(prefs, language):
    set_language(language)
    assert shipped_name("coffee_house") in course()[-1].steps[-1].done[language]


def test_a_damaged_progress_file_is_told_and_the_lesson_goes_on(request, alsos_home):
    alsos_home.mkdir()
    (alsos_home / FILE_NAME).write_text("{")
    learning = request.getfixturevalue("learning")
    solve_step(opened(learning, "pack", 1))
    assert "could not be read" in learning.window.banner.findChild(QLabel).text()


def test_progress_that_cannot_be_saved_is_told_and_the_lesson_goes_on(request, alsos_home):
    alsos_home.mkdir()
    run_sql(alsos_home / "games.sqlite", "PRAGMA user_version = 99")
    learning = request.getfixturevalue("learning")
    solve_step(opened(learning, "pack", 1))
    assert "Your progress was saved by a newer" in learning.window.banner.findChild(QLabel).text()


def bubbles(page):
    return [bubble.text for bubble in page.play.table.scene().bubbles if bubble.text]


def test_only_what_the_step_tells_of_is_in_the_bubbles(learning):
    assert not bubbles(opened(learning, "pack"))
    page = opened(learning, "kontra", 2)
    solve_step(page)
    assert bubbles(page)
    click(page.next)
    wait_for_turn(page.play)
    assert bubbles(page) == ["Ultimó!"]
    assert not bubbles(opened(learning, "exchange", 3))
    (answer,) = bubbles(opened(learning, "bela", 3))
    assert "terc" in answer.lower()


@pytest.mark.parametrize(("name", "step"), [("exchange", 0), ("bidding", 1)])
def test_what_was_said_in_one_step_is_gone_in_the_next(learning, name, step):
    solve_step(page := opened(learning, name, step))
    assert bubbles(page)
    click(page.next)
    assert not bubbles(page)


def test_a_recap_ends_the_lesson_and_back_leads_to_its_last_step(learning):
    solve_step(page := opened(learning, "trumps", 4))
    assert page.next.text() == "Recap" and "trumps" in learning.learner.progress.finished
    click(page.next)
    assert "**must trump**" in page.recap.points[1].words and page.next.text() == "Next lesson"
    click(page.back)
    assert (page.recap, page.run.index, page.next.isEnabled()) == (None, 4, False)


def test_the_basics_lead_to_a_table_with_hint_and_review_and_back_to_their_end(learning):
    window = learning.window
    click(opened(learning, "defending", 4).shown.answers[True])
    wait_for_turn(window.any_table)
    assert window.any_table.controller.deal == course()[9].steps[4].deal
    buttons = window.any_table.side.findChildren(QPushButton)
    assert any(each.text() == "Hint" and each.isEnabled() for each in buttons)
    click(window.page.back)
    wait_until(window.page.next.isEnabled, "the lesson's last note")
    assert "ready for a real game" in window.page.teacher.text.words
    assert "defending" in learning.learner.progress.finished


def test_the_table_shows_a_thing_only_when_it_has_been_taught(learning):
    page = opened(learning, "counting", 1)
    table = page.play.table
    assert [str(seat) for seat in table.seats.rows] == list(page.controller.names)
    assert {each.card for each in table.scene().sprites if not each.opacity()} == {"PO", "Z7", None}
    for _ in range(3):
        solve_step(page)
        click(page.next)
    assert table.seats.rows[0].count == str(page.run.facts["my_points"])


def test_untaught_signs_stay_hidden_when_a_sheet_closes(learning):
    table = opened(learning, course()[0].name).play.table
    scene = table.scene()
    scene.set_sheet(QRectF())
    assert not any(sign.isVisible() and sign.opacity() for sign in (scene.trumps, scene.talon))
    assert table.tip_at(scene.plan.trumps.center()) == ""


def test_the_prompt_asks_for_a_card_again_after_a_question(learning):
    page = opened(learning, "tricks")
    solve_step(page)
    click(page.next)
    assert page.play.table.scene().prompt.text.startswith("You lead")


def test_a_screen_reader_gets_a_lesson_without_suit_signs(learning):
    page = opened(learning, "pack")
    assert with_signs("leaves") in page.teacher.text.words
    assert spoken_signs(page) == []
