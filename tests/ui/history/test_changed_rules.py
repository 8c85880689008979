"""Matches under a family's options, in the history, the statistics, the viewer and a CSV file."""

import csv

import pytest

from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.rule_set_file import NamedRules
from alsos_qt.ui.learn.feature import LearnFeature
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.rule_sets import RULE_SET, add_rule_set
from alsos_qt.ui.statistics.details import Subject
from alsos_qt.ui.text.rule_changes import differences_text
from alsos_qt.ui.widgets.rows_view import RowsView
from tests.storage.files import SAMPLES
from tests.storage.sittings import finished, under_way
from tests.ui.gestures import answer_file_dialog, cells, choose, feature, press

HOUSE = read_record(SAMPLES / "format-2-house.alsos")
USUAL = finished(1, "classic")
EXTRAS = {"Uhu", "Száztizenegy", "Százhúsz"}


def save(window, *sittings):
    for sitting in sittings:
        window.store.matches.save(sitting)


def figures(window, preset="All rules"):
    choose(window, "Statistics")
    window.page.show_detail(Subject.FIGURES)
    window.page.filters.boxes["preset"].setCurrentText(preset)
    return {row[0]: row[1:] for row in cells(window.page.shown.findChild(RowsView))}


def listed_rules(window):
    return [row[4].split(", ", 1)[1] for row in cells(window.page.matches.view)]


def test_an_extra_figure_is_counted_once_it_was_played(window):
    save(window, USUAL)
    assert not figures(window).keys() & EXTRAS
    save(window, HOUSE)
    found = figures(window)
    assert found.keys() & EXTRAS == {"Uhu", "Száztizenegy"}
    assert found["Uhu"] == ["1", "0 (0%)", "−5", "0", "–"]
    assert figures(window, "House")["Betli"] == ["0", "–", "0", "1", "0 (0%)"]


def test_an_extra_figure_that_is_on_is_listed_under_its_preset(window):
    window.prefs[RULE_SET] = "coffee_house"
    assert not figures(window)
    save(window, USUAL, finished(2))
    assert figures(window).keys() >= EXTRAS
    assert not figures(window, "House").keys() & EXTRAS


def test_a_change_that_cannot_matter_is_no_change(window):
    save(window, finished(1, "house", 2, defenders_pool=True), HOUSE)
    choose(window, "History")
    assert listed_rules(window) == ["House, changed", "House"]


def test_rules_that_have_a_name_go_by_it(window):
    add_rule_set(window.prefs, NamedRules("<i>Ours", HOUSE.match.rules))
    save(window, HOUSE)
    choose(window, "History")
    assert listed_rules(window) == ["<i>Ours"]


@pytest.mark.parametrize("tab", range(2))
def test_the_chosen_rows_changes_are_told_and_the_list_stays_put(window, qtbot, tab):
    save(window, finished(2, stake_uhu=5), USUAL)
    choose(window, "History")
    window.page.tabs.setCurrentIndex(tab)
    qtbot.wait(1)
    listing = window.page.tabs.currentWidget()
    place = listing.view.geometry()
    assert not listing.changes.line.isVisible()
    listing.view.choose_row(listing.model.rowCount() - 1)
    qtbot.wait(1)
    assert listing.changes.line.isVisible()
    assert listing.changes.line.shown == "Changed rules: with uhu"
    assert listing.view.geometry() == place


def test_the_line_gives_way_where_it_has_no_room(window, qtbot):
    save(window, HOUSE)
    choose(window, "History")
    changes, place = window.page.matches.changes, window.page.matches.view.geometry()
    assert changes.line.isVisible()
    changes.setFixedWidth(40)
    qtbot.wait(1)
    assert not changes.line.isVisible()
    assert window.page.matches.view.geometry() == place


def test_an_unfinished_match_tells_its_changes(window):
    save(window, under_way(1, "house", 3, betli_bid=True))
    choose(window, "Unfinished matches")
    assert window.page.changes.line.shown == "Changed rules: betli can be bid"


@pytest.mark.parametrize("tab", range(2))
def test_a_spreadsheet_ends_with_the_changes(window, tmp_path, qtbot, tab):
    save(window, USUAL, HOUSE)
    choose(window, "History")
    window.page.tabs.setCurrentIndex(tab)
    press(window.page, "Export")
    answer_file_dialog(tmp_path / "list", "Hungarian")
    qtbot.waitUntil((tmp_path / "list.csv").exists)
    with (tmp_path / "list.csv").open(encoding="utf-8-sig", newline="") as file:
        titles, first, *_, last = csv.reader(file, delimiter=";")
    assert len(titles) == len(first) == len(last)
    changes = differences_text(HOUSE.match.rules)
    assert [titles[-1], first[-1], last[-1]] == ["Changed rules", changes, ""]


def test_every_step_of_a_record_is_replayed(window, qtbot):
    window.go(routes.OpenRecord(SAMPLES / "format-2-house.alsos"))
    page = window.page
    qtbot.waitUntil(lambda: page.table.frame is not None)
    assert page.side.rules_line.isVisible()
    assert page.chooser.currentText() == "Deal 1: Betli"
    for place, deal in enumerate(HOUSE.match.deals):
        page.chooser.setCurrentIndex(place)
        for position in deal.positions():
            assert page.table.frame.view == position.open_view(0)
            page.scrubber.forward.click()
        assert page.settlement.isVisible()


def test_the_rule_book_opens_on_the_rules_of_the_record_in_sight(window):
    window.go(routes.OpenRecord(SAMPLES / "format-2-house.alsos"))
    window.open_rules("overview")
    assert feature(window, LearnFeature).book.rules == HOUSE.match.rules
