from itertools import combinations, pairwise
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from alsos_qt.coach.drills import PRACTISED, Topic, ask
from alsos_qt.engine import Rules
from alsos_qt.ui.learn.exhibits import CardUse, exhibits_of
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import PLAYERS
from alsos_qt.ui.play.rule_sets import RULE_SET
from alsos_qt.ui.shell.autoplay import click
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.learn.questions import wording_of
from alsos_qt.ui.widgets.entry_tile import EntryTile


def give(page, right):
    answer = page.question.answer
    if isinstance(answer, frozenset):
        for card in answer if right else answer ^ {next(iter(page.board.offered.buttons))}:
            click(page.board.offered.buttons[card])
        click(page.go_on)
    else:
        buttons = page.board.choices or page.board.offered.buttons
        click(next(button for value, button in buttons.items() if (value == answer) == right))


@pytest.mark.parametrize(("preset", "players"), [("house", 2), ("classic", 3)])
def test_every_drill_takes_a_right_and_a_wrong_answer(learning, qtbot, preset, players):
    window = learning.window
    window.prefs[RULE_SET], window.prefs[PLAYERS] = preset, players
    learning.window.go(routes.Drills())
    for topic in Topic:
        click(window.page.tiles[topic])
        page = window.page
        for right, verdict in ((True, "Right."), (False, "Not quite.")):
            qtbot.wait(1)
            give(page, right)
            assert verdict in page.heading.text()
            click(page.go_on)
        click(page.back)
        assert window.page.tiles[topic].standing == "1/2"
        assert learning.learner.progress.drill_score(topic).owed == 2


@pytest.mark.parametrize("language", ["en", "hu"])
def test_every_question_is_worded_whole_and_offers_its_answer(prefs, language):
    set_language(language)
    random = Random(2)
    for rules in (Rules.preset("house", 3), Rules.preset("classic", 2)):
        for topic in [*Topic] * 12:
            question = ask(topic, rules, random)
            words, rows = wording_of(question), exhibits_of(question).rows
            assert words.explanation and "{" not in words.question + words.explanation + words.facts
            offered = [each for row in rows for each in row if each.use is not CardUse.LOOK]
            if words.choices:
                assert question.answer in words.choices
            elif offered[0].use is CardUse.CLICK:
                assert question.answer in offered[0].cards
            else:
                assert question.answer <= set(offered[0].cards)


def seeded(learning, topic, seed):
    learning.window.go(routes.DrillQuestions(topic))
    page = learning.window.page
    page.random.seed(seed)
    page.ask()
    return page


def test_a_card_that_was_not_selected_is_called_missed(learning, qtbot):
    page = seeded(learning, Topic.MELDS, 1)
    qtbot.wait(1)
    found, *missed = sorted(page.question.answer)
    wrong = next(card for card in page.board.offered.buttons if card not in page.question.answer)
    for card in (found, wrong):
        click(page.board.offered.buttons[card])
    click(page.go_on)
    assert missed
    assert page.board.offered.captions == {found: "✓", wrong: "✗"} | dict.fromkeys(missed, "missed")
    places = [button.geometry() for button in page.board.offered.buttons.values()]
    assert len(places) == 12 and not any(a.intersects(b) for a, b in pairwise(places))


def test_a_wrong_card_is_called_the_answer_given(learning, qtbot):
    page = seeded(learning, Topic.TRICK, 1)
    qtbot.wait(1)
    give(page, right=False)
    captions = dict(page.board.offered.captions)
    assert captions.pop(page.question.answer).startswith("✓ ")
    assert list(captions.values()) == ["✗ Your answer"]


@pytest.mark.parametrize("topic", [Topic.TRICK, Topic.COUNT, Topic.PLAYABLE])
def test_the_order_of_the_cards_waits_for_an_answer_that_it_would_give(learning, qtbot, topic):
    page = seeded(learning, topic, 1)
    qtbot.wait(1)
    click(page.order.button)
    assert page.order.chart.isVisible() == (topic is Topic.PLAYABLE)
    give(page, right=True)
    assert page.order.chart.isVisible() and page.note.mood == "pleased"


@pytest.mark.parametrize("route", [routes.Drills(), routes.Course()])
def test_the_tiles_lie_apart_and_need_no_scrolling(window, route):
    window.go(route)
    QApplication.processEvents()
    area = window.page.area
    places = [tile.geometry() for tile in area.findChildren(EntryTile)]
    assert len(places) >= 10 and area.verticalScrollBar().maximum() == 0
    assert all(area.viewport().rect().contains(place) for place in places)
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def test_figures_come_into_the_settling_with_practice(learning):
    page = seeded(learning, Topic.SETTLE, 1)
    for _ in range(PRACTISED):
        assert len(page.question.result.bets) == 1
        learning.learner.progress.answer(Topic.SETTLE, True)
        page.ask()
    assert len(page.question.result.bets) > 1


@pytest.mark.parametrize("key", [Qt.Key.Key_Tab, Qt.Key.Key_Down])
@pytest.mark.parametrize("topic", Topic)
def test_one_key_leads_to_the_answers_and_escape_back_to_the_drills(learning, qtbot, topic, key):
    learning.window.go(routes.DrillQuestions(topic))
    window, page = learning.window, learning.window.page
    QApplication.processEvents()
    qtbot.keyClick(window.focusWidget(), key)
    assert (
        window.focusWidget()
        in (page.board.offered.buttons if page.board.offered else page.board.choices).values()
    )
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    assert window.page is not page


@pytest.mark.parametrize("topic", [Topic.TRICK, None])
def test_ten_questions_end_in_a_result_and_enter_begins_another_round(learning, qtbot, topic):
    page = seeded(learning, topic, 3)
    for place in range(10):
        qtbot.wait(1)
        assert page.result is None
        give(page, right=place > 1)
        assert (page.go_on.text() == "See the result") == (place == 9)
        click(page.go_on)
    result = page.result
    assert (result.score.text(), result.grade.text()) == ("8 right out of 10", "Well done!")
    assert ("come back more often" in result.note.text()) == (topic is None)
    qtbot.wait(1)
    qtbot.keyClick(learning.window.focusWidget(), Qt.Key.Key_Return)
    assert page.result is None and page.marks.tally.asked == 0 and not page.answered
