"""What only the classic rules have, in the history, the viewer, the statistics and a CSV file."""

import csv

import pytest

from alsos_qt.engine import Deal, Length, Match, Rules
from alsos_qt.storage.sitting import Sitting, against_computers
from alsos_qt.ui.statistics.details import Subject
from alsos_qt.ui.widgets.rows_view import RowsView
from tests.ui.gestures import answer_file_dialog, cells, choose, pick_from_more, press


def played(number, *wishes):
    """Each wish is said by the first seat that may say it. Otherwise all keep quiet."""
    deal, wishes = Deal.numbered(Rules.preset("classic", 3), number), list(wishes)
    while not deal.result:
        legal = deal.legal_actions()
        if wishes and wishes[0] in map(str, legal):
            deal = deal.after(wishes.pop(0))
        else:
            deal = deal.after(next(each for each in legal if each.verb in ("pass", "play")))
    assert not wishes
    return deal


DEALS = (played(2), played(5, "bid betli"), played(8, "take", "gyerunk", "fold", "fold"))


@pytest.fixture
def window(window):
    match = Match(DEALS[0].rules, Length(deals=3), DEALS)
    window.store.matches.save(
        Sitting(match, against_computers(0, ("", "", ""), ("", "club", "master")))
    )
    return window


def test_they_are_listed_and_exported(window, tmp_path, qtbot):
    choose(window, "History")
    pick_from_more(window.page, "List its deals")
    rows = [row[1:4] for row in cells(window.page.deals.view)]
    assert rows == [
        ["Lost", "You 0, Ilonka 3, Teréz 3", "Klopitzky"],
        ["Lost", "You 0, Ilonka 5, Teréz 5", "Betli, Declarer"],
        ["Won", "You 1, Ilonka 0, Teréz 0", "Hearts, folded, Declarer"],
    ]
    press(window.page, "Export")
    answer_file_dialog(tmp_path / "deals", "English")
    qtbot.waitUntil((tmp_path / "deals.csv").exists)
    with (tmp_path / "deals.csv").open(encoding="utf-8-sig", newline="") as file:
        exported = [(row["Contract"], row["Result"]) for row in csv.DictReader(file)]
    assert exported == [("Klopitzky", "Lost"), ("Betli", "Lost"), ("Hearts, folded", "Won")]


def test_they_are_counted(window):
    choose(window, "Statistics")
    tables = []
    for detail in (Subject.ROLES, Subject.FIGURES, Subject.KONTRA):
        window.page.show_detail(detail)
        tables.append(cells(window.page.shown.findChild(RowsView)))
    roles, figures, doublings = tables
    assert ["Klopitzky", "1", "0 (0%)", "−3", "−3"] in roles
    assert ["As declarer", "2", "1 (50%)", "−4", "−2"] in roles
    assert ["Betli", "1", "0 (0%)", "−5", "0", "–"] in figures
    assert doublings == [["Gyerünk", "1", "1 (100%)", "+1"]]


@pytest.mark.parametrize("place", range(3))
def test_they_are_replayed_to_their_settlement(window, qtbot, place):
    choose(window, "History")
    press(window.page, "Replay")
    page = window.page
    qtbot.waitUntil(lambda: page.table.frame is not None)
    page.chooser.setCurrentIndex(place)
    page.scrubber.slider.setValue(len(DEALS[place].actions))
    assert page.table.frame.view == DEALS[place].open_view(0)
    page.scrubber.forward.click()
    assert page.settlement.isVisible()
