"""Opening a record that can go on, and what the statistics then count."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from alsos_qt.engine import Length
from alsos_qt.storage.records.format import write_record
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.ui.home.page import HomePage
from tests.storage.sittings import TABLES, finished, moments, under_way
from tests.ui.gestures import banner, dialog, press


@pytest.fixture
def open_record(window, tmp_path):
    def opened(sitting, answer=""):
        (path := tmp_path / "match.alsos").write_text(write_record(sitting), encoding="utf-8")
        window.open_file(path)
        if answer:
            assert isinstance(window.page, HomePage)  # no hand is in sight yet
            press(dialog(), answer)
        return window.controller.sitting

    window.controller.hold("the test looks at the position")
    return opened


@pytest.mark.parametrize("table", TABLES)
def test_it_goes_on_from_where_it_was_saved_with_the_hands_hidden(window, open_record, table):
    saved = under_way(1, *table)
    sitting = open_record(saved, "Play on")
    assert (sitting.match, sitting.levels, sitting.aided) == (saved.match, saved.levels, set())
    assert window.table_page.table.frame.view == saved.match.deal.view(0)
    assert window.store.matches.load(sitting.key) == sitting
    assert window.store.history.deal_ids(Selection()) == []  # they were played elsewhere


def test_a_match_that_is_stored_already_is_not_copied(window, open_record):
    window.store.matches.save(saved := under_way(1))
    sitting = open_record(saved, "Play on")
    assert (sitting.key, sitting.aided) == (saved.key, set())
    assert len(window.store.history.unfinished()) == 1


def test_cards_that_were_played_out_since_count_apart_and_no_deal_twice(window, open_record):
    window.store.matches.save(ended := finished(1))
    assert open_record(under_way(1), "Play on").aided == {1}
    assert "had these cards before" in banner(window)
    assert len(window.store.history.deal_ids(Selection())) == len(ended.match.deals)


def test_replaying_it_makes_the_stored_deal_aided(window, open_record):
    window.store.matches.save(saved := under_way(1))
    window.store.matches.save(other := under_way(2))
    open_record(saved, "Replay")
    assert window.page.state.sitting.match == saved.match
    for sitting, aided in ((saved, {1}), (other, set())):
        window.seating.resume(window.store.matches.load(sitting.key))
        assert window.store.matches.load(sitting.key).aided == aided


def test_playing_on_after_a_look_at_the_hands_counts_apart(window, open_record):
    open_record(under_way(1), "Replay")
    press(window.page, "Back")
    assert open_record(under_way(1), "Play on").aided == {1}


def test_escape_opens_nothing(window, open_record, qtbot):
    open_record(under_way(1))
    qtbot.keyClick(dialog(), Qt.Key.Key_Escape)
    assert isinstance(window.page, HomePage)
    assert window.store.history.unfinished() == []


def test_between_two_deals_it_goes_on_only_if_it_names_a_length(window, open_record):
    saved = next(each for each in moments(1) if each.match.deal.result)
    assert open_record(saved, "Play on").match == saved.match
    open_record(replace(saved, match=replace(saved.match, length=Length())))
    assert dialog() is None
    assert window.page.state.sitting.match.deals == saved.match.deals
