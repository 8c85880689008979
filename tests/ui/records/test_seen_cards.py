"""However a deal's cards became known, it does not count as unaided."""

from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Deal, Rules
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.store import Store
from alsos_qt.ui.history import removal
from alsos_qt.ui.history.feature import HistoryFeature
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.navigation.stored_matches import load_match
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.records.feature import RecordsFeature
from tests.storage.sittings import finished, moments, played_out, under_way
from tests.ui.gestures import (
    answer_file_dialog,
    banner,
    choose,
    dialog,
    feature,
    pick_from_more,
    press,
)

RULES, NUMBER = Rules.preset("house", 2), 12345


@pytest.fixture
def launch(open_window):
    """With every feature, and with nobody moving."""

    def launched():
        window = open_window()
        window.controller.hold("the test makes the moves")
        return window

    return launched


def play_number(window):
    window.seating.play_number(RULES, NUMBER)
    return window.controller.sitting


def begin(window):
    """The numbered deal, a few moves in."""
    sitting = play_number(window)
    assert not sitting.aided
    deal = played_out(sitting).match.deal.rewound(4)
    window.seating.play(replace(sitting, match=sitting.match.with_deal(deal)))
    return window.controller.sitting


def abandon(window, sitting, _):
    removal.abandon(window, sitting.key)


def delete(window, sitting, _):
    removal.confirm_delete(window, (), keys=[sitting.key])
    press(dialog(), "Delete")


def open_again(window, *_):
    assert play_number(window).aided == {0}


def view(window, sitting, _):
    feature(window, RecordsFeature).show_record(sitting.only(0))


def copy(window, *_):
    choose(window, "Copy the deal as text")
    assert "counts as helped" in banner(window)


def save(window, _, folder):
    choose(window, "Save record…")
    answer_file_dialog(folder / "deal")
    assert "counts as helped" in banner(window)


def save_from_the_history(window, _, folder):
    choose(window, "History")
    pick_from_more(window.page, "Save record")
    answer_file_dialog(folder / "deal")


def export(window, _, folder):
    feature(window, HistoryFeature).exports.records(folder / "all")


def practise(window, sitting, _):
    window.go(routes.PracticeTable(sitting.match.deal, sitting.seats, str, window.leave))


SIGHTS = [open_again, view, copy, save, save_from_the_history, export, practise]


@pytest.mark.parametrize("see", SIGHTS)
def test_a_running_deal_whose_cards_got_out_goes_on_as_helped(launch, tmp_path, see):
    first = launch()
    sitting = begin(first)
    see(first, sitting, tmp_path)
    assert first.controller.sitting.aided == {0}
    first.close()
    second = launch()
    second.seating.resume(second.store.matches.load(sitting.key))
    assert second.controller.sitting.aided == {0}


@pytest.mark.parametrize("forget", [abandon, delete])
def test_the_cards_of_a_match_that_is_gone_are_still_known(launch, forget):
    first = launch()
    forget(first, begin(first), None)
    assert first.store.history.match_ids(Selection()) == []
    first.close()
    second = launch()
    assert play_number(second).aided == {0}
    assert "had these cards before" in banner(second)


@pytest.mark.parametrize("see", [view, practise])
def test_cards_seen_before_a_restart_are_known_when_they_are_first_dealt(launch, see):
    first, other = launch(), under_way(1).only(0)
    see(first, replace(other, match=other.match.with_deal(Deal.numbered(RULES, NUMBER))), None)
    first.close()
    assert play_number(launch()).aided == {0}


def test_a_restart_and_a_save_that_failed_give_nothing_away(launch, tmp_path):
    first = launch()
    sitting = begin(first)
    choose(first, "Save record…")
    answer_file_dialog(tmp_path / "no such folder" / "deal")
    dialog().accept()
    first.close()
    second = launch()
    choose(second, "Continue")
    second.seating.play(played_out(second.controller.sitting))
    assert second.store.matches.load(sitting.key).aided == set()
    choose(second, "Copy the deal as text")
    assert second.store.statistics.overall(Selection(aided=False)).times == 1


def test_a_look_in_a_second_window_counts_even_at_the_last_action(window, alsos_home):
    sitting = begin(window)
    with closing(Store(alsos_home)) as second:
        second.seen_packs.reveal([sitting.match.deal.pack])
    window.seating.play(played_out(sitting))
    assert window.store.statistics.overall(Selection(aided=False)).times == 0
    assert window.store.statistics.overall(Selection(aided=True)).times == 1


def test_undo_and_abandon_leave_the_result_in_the_history(window):
    ended = next(each for each in moments(1) if each.match.deal.result)
    window.seating.play(ended)
    choose(window, "Undo")
    assert "first result stays" in banner(window)
    removal.abandon(window, ended.key)
    choose(window, "History")
    window.page.tabs.setCurrentIndex(1)
    assert not window.page.deals.current.aided
    press(window.page, "Replay")
    assert window.page.state.sitting.match.deals == ended.match.deals


def test_new_matches_without_a_move_leave_one_unfinished(window):
    for _ in range(3):
        choose(window, "New match")
    rows = window.store.history.unfinished()
    assert [row.key for row in rows] == [window.controller.sitting.key]
    assert banner(window) == ""


def test_looking_at_one_position_again_and_again_leaves_one_unfinished(window):
    sitting = finished(1)
    for _ in range(3):
        window.seating.play_from(sitting, 0, sitting.match.deals[0].rewound(6))
    assert len(window.store.history.unfinished()) == 1


def test_a_new_name_does_not_rewrite_a_finished_match(window):
    window.seating.play(sitting := finished(1))
    before = window.store.database.rows("SELECT * FROM matches")
    window.prefs[NAMES[0]] = "Pista bácsi"
    QApplication.processEvents()
    assert window.store.database.rows("SELECT * FROM matches") == before
    assert load_match(window, sitting.key) == sitting
