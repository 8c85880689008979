from dataclasses import replace
from pathlib import Path

import PySide6
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QToolButton, QTreeView

from alsos_qt.engine import Deal, Rules
from alsos_qt.storage.records.faults import Fault, RecordError
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.records.format import write_record
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.records.feature import RecordsFeature
from alsos_qt.ui.shell.autoplay import wait_for_turn
from alsos_qt.ui.text.faults import fault_text
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.widgets.fields import parse_deal_number
from alsos_qt.ui.widgets.file_chooser import LAST_FOLDER
from tests.storage.sittings import TABLES, finished, under_way
from tests.ui.gestures import answer_file_dialog, banner, choose, dialog, feature, press


@pytest.fixture
def playing(window):
    window.seating.play(under_way(1, level="beginner"))
    wait_for_turn(window.table_page)
    return window.controller.sitting


def test_a_match_is_saved_and_opened_by_the_menu(window, playing, tmp_path):
    choose(window, "Save record…")
    answer_file_dialog(tmp_path / "Győző")
    assert replace(read_record(tmp_path / "Győző.alsos"), key=playing.key) == playing
    choose(window, "Open record…")
    answer_file_dialog(tmp_path / "Győző.alsos")
    press(dialog(), "Replay")
    assert window.page.state.sitting.match == playing.match
    assert window.controller.sitting.aided == {1}  # the viewer shows the hidden cards
    press(window.page, "Back")
    assert window.table_page


def test_a_match_without_a_name_is_replayed_under_the_present_one(window):
    window.prefs[NAMES[0]] = "Géza"
    feature(window, RecordsFeature).show_record(finished(1).renamed(["", "Teri"]))
    press(window.page, "Next")
    assert {seat.name for seat in window.page.table.seats.rows} == {"Géza", "Teri"}


def test_a_file_that_cannot_be_written_is_told(window, playing, tmp_path):
    choose(window, "Save record…")
    answer_file_dialog(tmp_path / "no such folder" / "x")
    assert "cannot be written" in dialog().text()


def test_a_deal_is_copied_and_pasted(window, playing):
    choose(window, "Copy the deal as text")
    assert "copied" in banner(window)
    QApplication.clipboard().setText(f"Look:\n{QApplication.clipboard().text()}\nBye")
    choose(window, "Paste a deal")
    press(dialog(), "Replay")
    assert window.page.state.sitting.match.deals == (playing.match.deal,)


def test_a_dropped_file_opens_and_a_broken_one_names_its_fault(window, tmp_path):
    sitting, path = finished(1), tmp_path / "Ödön #1.alsos"

    def drop(text):
        path.write_text(text, encoding="utf-16")
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        how = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        place = QPointF(300, 300)
        entered = place if PySide6.__version_info__ >= (6, 12) else place.toPoint()
        for event in (QDragEnterEvent(entered, *how), QDropEvent(place, *how)):
            QApplication.sendEvent(window.windowHandle(), event)
        QApplication.processEvents()

    drop(write_record(sitting))
    assert window.page.state.sitting.match == sitting.match
    drop(write_record(sitting).replace('"actions": [', '"actions": ["fold", '))
    assert "Deal 1, action 1: “fold” is against the rules here. That cannot" in dialog().text()


def test_the_columns_of_qts_own_file_dialog_fit_their_text(window, tmp_path, qtbot):
    (folder := tmp_path / "records").mkdir()
    (folder / "vasárnapi.alsos").write_text(write_record(finished(1)), encoding="utf-8")
    window.prefs[LAST_FOLDER] = str(folder)
    choose(window, "Open record…")
    files = dialog().findChild(QTreeView)
    qtbot.waitUntil(lambda: files.model().rowCount(files.rootIndex()) == 1)
    for column in (0, 1, 3):
        assert files.columnWidth(column) >= files.sizeHintForColumn(column)
    tools = [each.text() for each in dialog().findChildren(QToolButton) if each.isVisible()]
    assert sorted(tools) == ["Folder above", "New folder"] and dialog().width() > 700
    dialog().reject()


def test_every_fault_is_worded_in_both_languages(prefs):
    english = [fault_text(RecordError(fault, 7, "y")) for fault in Fault]
    set_language("hu")
    hungarian = [fault_text(RecordError(fault, 7, "y")) for fault in Fault]
    assert len({*english, *hungarian}) == 2 * len(Fault)


@pytest.mark.parametrize("table", TABLES[1:3])
def test_the_viewer_steps_and_scrubs_with_all_hands_open(window, qtbot, table):
    sitting = finished(3, *table)
    feature(window, RecordsFeature).show_record(sitting)
    page, deal = window.page, sitting.match.deals[0]
    qtbot.waitUntil(lambda: page.table.frame is not None)
    for position in deal.positions():
        assert page.table.frame.view.open_hands == position.hands
        assert page.settlement is None
        qtbot.keyClick(page.scrubber.slider, Qt.Key.Key_Right)
    assert page.settlement.isVisible()
    qtbot.mouseClick(page.scrubber.slider, Qt.MouseButton.LeftButton)
    assert abs(len(page.position.actions) - len(deal.actions) / 2) <= 2
    qtbot.keyClick(page.scrubber.slider, Qt.Key.Key_End)
    press(page, "Next deal")
    assert page.position == sitting.match.deals[1].rewound()


def test_a_record_without_a_target_is_shown_as_its_deals(window, qtbot):
    window.open_file(Path(__file__).parents[2] / "storage" / "samples" / "format-1-house.alsos")
    page = window.page
    qtbot.waitUntil(lambda: page.table.frame is not None)
    assert "0 of 2" in page.side.slate.goal


def test_playing_on_from_a_record_counts_apart(window, qtbot):
    sitting, window = under_way(1), window
    feature(window, RecordsFeature).show_record(sitting)
    window.page.chooser.setCurrentIndex(1)
    qtbot.keyClick(window.page.scrubber.slider, Qt.Key.Key_End)
    press(window.page, "Play from here")
    assert window.controller.match.deals[0] == sitting.match.deals[0]
    assert window.controller.deal.actions[:2] == sitting.match.deal.actions
    assert window.controller.sitting.aided == {1}


def test_a_number_gives_its_cards_and_a_second_try_counts_apart(window, qtbot):
    for aided in (set(), {0}):
        choose(window, "Play deal number…")
        asking = dialog()
        press(asking, "Deal the cards")
        assert "from 1 to" in asking.complaint.text()
        qtbot.keyClicks(asking.number, "12 345")
        asking.table.setCurrentText("Classic, 3 players")
        qtbot.keyClick(asking.number, Qt.Key.Key_Return)
        assert window.controller.deal.rewound() == Deal.numbered(Rules.preset("classic", 3), 12345)
        assert window.controller.sitting.aided == aided


@pytest.mark.parametrize("text", ["", "0", "-5", "1.5", "12 34", "1e5", "1000000000", "²"])
def test_what_is_not_a_deal_number(text):
    assert parse_deal_number(text) is None
