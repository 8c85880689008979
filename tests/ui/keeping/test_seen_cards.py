"""However a deal's cards became known, it does not count as unaided."""

from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Deal, Rules
from alsos_qt.storage import history, statistics
from alsos_qt.storage.selection import Selection
from alsos_qt.storage.store import Store
from alsos_qt.ui.coach.feature import Coaching
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.shell.hooks import keeping_of
from tests.storage.sittings import finished, moments, played_out, under_way
from tests.ui.keeping.gestures import answer_file_dialog, banner, choose, dialog, press

RULES, NUMBER = Rules.preset("house", 2), 12345


@pytest.fixture
def launch(open_window):
    """With every feature, and with nobody moving."""

    def launched():
        window = open_window()
        window.controller.hold("the test makes the moves")
        return keeping_of(window)

    return launched


def play_number(keeping):
    keeping.seating.play_number(RULES, NUMBER)
    return keeping.window.controller.sitting


def begin(keeping):
    """The numbered deal, a few moves in."""
    sitting = play_number(keeping)
    assert not sitting.aided
    deal = played_out(sitting).match.deal.rewound(4)
    keeping.window.play(replace(sitting, match=sitting.match.with_deal(deal)))
    return keeping.window.controller.sitting


def abandon(keeping, sitting, _):
    keeping.abandon(sitting.key)


def delete(keeping, sitting, _):
    keeping.confirm_delete((), keys=[sitting.key])
    press(dialog(), "Delete")


def open_again(keeping, *_):
    assert play_number(keeping).aided == {0}


def view(keeping, sitting, _):
    keeping.show_record(sitting.only(0))


def copy(keeping, *_):
    choose(keeping.window, "Copy the deal as text")
    assert "counts as helped" in banner(keeping.window)


def save(keeping, _, folder):
    choose(keeping.window, "Save record…")
    answer_file_dialog(folder / "deal")
    assert "counts as helped" in banner(keeping.window)


def save_from_the_history(keeping, _, folder):
    choose(keeping.window, "History")
    press(keeping.window.page, "Save record")
    answer_file_dialog(folder / "deal")


def export(keeping, _, folder):
    keeping.exports.records(folder / "all")


def practise(keeping, sitting, _):
    (coaching,) = [each for each in keeping.window.features if isinstance(each, Coaching)]
    coaching.practise(sitting.match.deal, sitting, str, keeping.window.go_home)


SIGHTS = [open_again, view, copy, save, save_from_the_history, export, practise]


@pytest.mark.parametrize("see", SIGHTS)
def test_a_running_deal_whose_cards_got_out_goes_on_as_helped(launch, tmp_path, see):
    first = launch()
    sitting = begin(first)
    see(first, sitting, tmp_path)
    assert first.window.controller.sitting.aided == {0}
    first.window.close()
    second = launch()
    second.seating.resume(second.load(sitting.key))
    assert second.window.controller.sitting.aided == {0}


@pytest.mark.parametrize("forget", [abandon, delete])
def test_the_cards_of_a_match_that_is_gone_are_still_known(launch, forget):
    first = launch()
    forget(first, begin(first), None)
    assert history.match_ids(first.store, Selection()) == []
    first.window.close()
    second = launch()
    assert play_number(second).aided == {0}
    assert "had these cards before" in banner(second.window)


@pytest.mark.parametrize("see", [view, practise])
def test_cards_seen_before_a_restart_are_known_when_they_are_first_dealt(launch, see):
    first, other = launch(), under_way(1).only(0)
    see(first, replace(other, match=other.match.with_deal(Deal.numbered(RULES, NUMBER))), None)
    first.window.close()
    assert play_number(launch()).aided == {0}


def test_a_restart_and_a_save_that_failed_give_nothing_away(launch, tmp_path):
    first = launch()
    sitting = begin(first)
    choose(first.window, "Save record…")
    answer_file_dialog(tmp_path / "no such folder" / "deal")
    dialog().accept()
    first.window.close()
    second = launch()
    choose(second.window, "Continue")
    second.window.play(played_out(second.window.controller.sitting))
    assert second.load(sitting.key).aided == set()
    choose(second.window, "Copy the deal as text")
    assert statistics.overall(second.store, Selection(aided=False)).times == 1


def test_a_look_in_a_second_window_counts_even_at_the_last_action(keeping, alsos_home):
    sitting = begin(keeping)
    with closing(Store(alsos_home)) as second:
        second.reveal([sitting.match.deal.pack])
    keeping.window.play(played_out(sitting))
    assert statistics.overall(keeping.store, Selection(aided=False)).times == 0
    assert statistics.overall(keeping.store, Selection(aided=True)).times == 1


def test_undo_and_abandon_leave_the_result_in_the_history(keeping):
    window, ended = keeping.window, next(each for each in moments(1) if each.match.deal.result)
    window.play(ended)
    choose(window, "Undo")
    assert "first result stays" in banner(window)
    keeping.abandon(ended.key)
    choose(window, "History")
    window.page.tabs.setCurrentIndex(1)
    assert not window.page.deals.current.aided
    press(window.page, "Replay")
    assert window.page.state.sitting.match.deals == ended.match.deals


def test_new_matches_without_a_move_leave_one_unfinished(keeping):
    for _ in range(3):
        choose(keeping.window, "New match")
    rows = history.unfinished(keeping.store)
    assert [row.key for row in rows] == [keeping.window.controller.sitting.key]
    assert banner(keeping.window) == ""


def test_looking_at_one_position_again_and_again_leaves_one_unfinished(keeping):
    sitting = finished(1)
    for _ in range(3):
        keeping.seating.play_from(sitting, 0, sitting.match.deals[0].rewound(6))
    assert len(history.unfinished(keeping.store)) == 1


def test_a_new_name_does_not_rewrite_a_finished_match(keeping):
    keeping.window.play(sitting := finished(1))
    before = keeping.store.rows("SELECT * FROM matches")
    keeping.window.prefs[NAMES[0]] = "Pista bácsi"
    QApplication.processEvents()
    assert keeping.store.rows("SELECT * FROM matches") == before
    assert keeping.load(sitting.key) == sitting
