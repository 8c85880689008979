"""The start screen's suggestion, and the match that it leads a newcomer to."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QApplication, QWidget

from alsos_qt.ai import REGULARS
from alsos_qt.coach.lessons import CoursePart, course
from alsos_qt.engine import Length, Rules
from alsos_qt.storage.records.format import parse_record, write_record
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import OPPONENT_LEVELS, chosen_rules
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from alsos_qt.ui.shell.autoplay import click, wait_until
from alsos_qt.ui.text.matches import opposition_text, rules_text
from alsos_qt.ui.text.people import regular_text
from alsos_qt.ui.text.rule_changes import differences_text
from tests.coach.advising import by_beginners
from tests.storage.test_accounts import ended


def slip(window):
    window.go(routes.StartScreen())
    wait_until(window.page.slip.isVisible, "the suggestion")
    return window.page.slip


def finish_the_basics(window):
    for lesson in course():
        if lesson.part is CoursePart.BASICS:
            window.store.progress.finish(lesson.name)


def play_a_deal(window, level):
    window.seating.play_against(level, Rules.preset(), Length(deals=2))
    window.controller.advance(by_beginners(Rules.preset(), 2))
    return window.controller.sitting


def test_one_click_takes_a_newcomer_to_the_first_lesson(window):
    click(slip(window).button)
    assert window.page.lesson is course()[0]


def test_a_newcomer_who_faces_a_strong_opponent_is_shown_the_way_to_the_easy_ones(window, learning):
    window.prefs[OPPONENT_LEVELS[1]] = "timid"
    assert learning.suggestion().aside is None
    window.prefs[OPPONENT_LEVELS[1]] = "club"
    window.go(routes.Regulars())
    click(slip(window).aside)
    assert window.page.play_button.text() == "Play against Pista"


def test_the_way_to_the_easy_opponents_stays_until_a_deal_is_played(window, learning):
    window.prefs[OPPONENT_LEVELS[1]] = "club"
    window.store.progress.finish(course()[0].name)
    assert learning.suggestion().aside
    window.store.matches.save(ended("club", winner=1))
    assert learning.suggestion().aside is None


def test_only_an_unaided_win_against_a_stronger_regular_skips_the_rules(window, learning):
    for sitting in (ended("novice"), ended("club", winner=1), replace(ended("club"), aided={0})):
        window.store.matches.save(sitting)
        found = learning.suggestion()
        assert "first lesson" in found.button and not found.urgent
    window.store.matches.save(ended("dreamer"))
    assert "You already play" in learning.suggestion().reason


def test_the_first_match_leaves_the_settings_alone_and_is_offered_once(window):
    finish_the_basics(window)
    click(slip(window).button)
    first = window.controller.sitting
    assert first.levels == ("", "novice")
    assert differences_text(first.match.rules) == "no kontra; no figures"
    assert rules_text("house", first.match.rules) == "House, no figures"
    assert chosen_rules(window.prefs) == Rules.preset()
    window.table_page.new_match_wanted.emit()
    again = window.controller.sitting
    assert (again.levels, again.match.rules) == (first.levels, first.match.rules)
    window.controller.advance(by_beginners(first.match.rules, 2))
    assert slip(window).button.text() == "Go on with lesson 11"
    click(window.page.play_button)
    assert window.controller.match.rules == Rules.preset()


def test_a_mistake_is_suggested_by_its_idea_and_as_a_question_once_it_is_due(window, monkeypatch):
    window.store.matches.save(ended("club"))
    deal, gone = play_a_deal(window, "club").match.deal, []
    mistakes = window.store.mistakes
    mistake = mistakes.new(deal.rewound(), deal.actions[:1], "figure-cards", "play", 1)
    mistakes.keep([mistake])
    assert "Something to work on" in slip(window).reason.text()
    click(window.page.slip.button)
    assert window.page.lesson.name == "capturing"
    mistakes.keep([mistake._replace(asked=1, due=mistakes.today)])
    monkeypatch.setitem(window.router._served, routes.OwnMistakes, gone.append)
    click(slip(window).button)
    assert gone == [routes.OwnMistakes()]


def test_a_few_figures_are_named_rather_than_the_many_that_are_off(prefs):
    usual = Rules.preset()
    rules = usual.changed(**{f"stake_{each}": 0 for each in usual.figures[3:]})
    assert differences_text(rules) == "no figures but tulétroá and család"


def test_a_match_against_any_regular_is_stored_recorded_counted_and_named(window):
    store = window.store
    for level in REGULARS:
        sitting = play_a_deal(window, level)
        assert store.history.unfinished(1)[0].levels == ("", level)
        assert store.matches.load(sitting.key).seats == sitting.seats
        assert parse_record(write_record(sitting)).seats == sitting.seats
        assert list(store.statistics.by_opponents(Selection(level=level))) == [(2, level)]
        assert opposition_text(level) == regular_text(level) != level


@pytest.mark.parametrize("language", ["en", "hu"])
def test_nothing_on_the_start_screen_overlaps_or_is_cut_at_the_largest_text(window, language):
    play_a_deal(window, "beginner")  # Continue makes the menu longest
    window.store.progress.finish("pack")
    window.prefs[LANGUAGE] = language
    QApplication.processEvents()
    for size in (QSize(960, 520), QSize(1024, 600), QSize(1330, 830), QSize(1500, 940)):
        window.resize(size)
        window.prefs[TEXT_SIZE] = 100
        window.prefs[TEXT_SIZE] = 140
        reason = slip(window).reason
        QApplication.processEvents()
        assert window.size() == size
        parts = [each for each in window.page.children() if isinstance(each, QWidget)]
        for part in parts:
            assert window.page.rect().contains(part.geometry()), size
            assert part.size().expandedTo(part.minimumSizeHint()) == part.size(), size
        parts.remove(*window.page.windows)  # it is part of the picture, and lies under the rest
        for one, other in combinations(parts, 2):
            assert not one.geometry().intersects(other.geometry()), size
        assert reason.heightForWidth(reason.width()) <= reason.height()
