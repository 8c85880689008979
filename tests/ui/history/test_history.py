import csv
from dataclasses import replace
from statistics import mean

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from alsos_qt.ui.navigation import routes
from alsos_qt.ui.preferences import LANGUAGE
from alsos_qt.ui.text.matches import amount
from alsos_qt.ui.widgets.line_chart import LineChart
from alsos_qt.ui.widgets.tables import RowsView
from tests.storage.sittings import TABLES, finished, under_way
from tests.ui.gestures import answer_file_dialog, cells, choose, press

SITTINGS = [finished(seed, *table) for seed, table in enumerate(TABLES)]
SITTINGS[0] = replace(SITTINGS[0].renamed(("=1+1", "<b>Ödön")), aided=frozenset({0}))
DEALS = [deal for sitting in SITTINGS for deal in sitting.match.deals]


@pytest.fixture
def window(window):
    for sitting in SITTINGS:
        window.store.matches.save(sitting)
    return window


@pytest.fixture
def deals(window):
    press(window.page, "History")
    window.page.tabs.setCurrentIndex(1)
    return window.page.deals


def numbers(listing):
    return [int(row[1]) for row in cells(listing.view)]


def test_deals_are_listed_newest_first_and_sort_and_filter(deals, qtbot, qtmodeltester):
    assert numbers(deals) == [deal.number for deal in reversed(DEALS)]
    header = deals.view.horizontalHeader()
    on_number = QPoint(header.sectionPosition(1) + 20, 5)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=on_number)
    assert numbers(deals) == sorted(deal.number for deal in DEALS)
    deals.filters.boxes["preset"].setCurrentText("Classic")
    assert numbers(deals) == sorted(each.number for each in DEALS if each.rules.name == "classic")
    qtbot.keyClicks(deals.number, str(DEALS[-1].number))
    assert numbers(deals) == [DEALS[-1].number]
    qtmodeltester.check(deals.model)


def test_a_narrow_list_takes_two_lines_a_row_and_loses_no_column(deals):
    view, heights = deals.view, []
    for width in (2000, 850):
        view.setFixedWidth(width)
        QApplication.processEvents()
        assert view.horizontalHeader().length() <= view.viewport().width()
        heights.append(view.rowHeight(0))
    assert heights[1] > heights[0] * 1.5


def test_a_deal_opens_in_the_viewer_and_back_finds_its_row(window, deals, qtbot):
    deals.view.selectRow(4)
    qtbot.keyClick(deals.view, Qt.Key.Key_Return)
    assert window.page.position == DEALS[-5].rewound()
    qtbot.keyClick(window.page, Qt.Key.Key_Escape)
    assert window.page.deals.current.number == DEALS[-5].number


def test_a_match_lists_its_own_deals(window):
    choose(window, "History")
    rows, totals = cells(window.page.matches.view), [s.match.standing.totals for s in SITTINGS]
    assert rows[0][5] == "You {}, Ilonka {}, Ödön {}".format(*totals[-1])
    assert rows[-1][5] == "You {}, <b>Ödön {}".format(*totals[0])
    assert window.page.matches.count.text() == "Matches: 4"
    press(window.page, "List its deals")
    assert numbers(window.page.deals) == [deal.number for deal in SITTINGS[-1].match.deals]
    assert not window.page.deals.number.isVisible()
    press(window.page, "show all")
    assert window.page.deals.number.isVisible()
    assert len(numbers(window.page.deals)) == len(DEALS)


def test_the_history_does_not_show_the_deal_that_is_being_played(window):
    window.store.matches.save(under_way(1))
    choose(window, "History")
    press(window.page, "Replay")
    assert window.page.chooser.count() == 1


@pytest.mark.parametrize(("kind", "separator"), [("Hungarian", ";"), ("English", ",")])
def test_the_list_is_exported_as_csv(window, deals, tmp_path, qtbot, kind, separator):
    press(deals, "Export")
    answer_file_dialog(tmp_path / "list", kind)
    qtbot.waitUntil((tmp_path / "list.csv").exists)
    with (tmp_path / "list.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=separator))
    assert [int(row["Your score"]) for row in rows] == [d.result.scores[0] for d in DEALS[::-1]]
    assert (rows[-1]["Your name"], rows[-1]["Opponent 1"]) == ("'=1+1", "'<b>Ödön")
    assert (rows[0]["Opponent 2"], rows[-1]["Opponent 2"]) == ("Ödön", "")
    window.page.tabs.setCurrentIndex(0)
    press(window.page, "Export")
    answer_file_dialog(tmp_path / "matches", kind)
    qtbot.waitUntil((tmp_path / "matches.csv").exists)
    assert len((tmp_path / "matches.csv").read_bytes().splitlines()) == 1 + len(SITTINGS)


@pytest.mark.parametrize("language", ["en", "hu"])
def test_every_tab_of_the_statistics_shows_its_sums(window, qtbot, language):
    choose(window, "Statistics")
    window.prefs[LANGUAGE] = language
    qtbot.wait(1)
    page = window.page
    unaided = [deal.result for deal in DEALS[1:] if any(deal.result.scores)]
    own = sum(result.scores[0] for result in unaided)
    others = sum(mean(result.scores[1:]) for result in unaided)
    lines = [line for chart in page.shown.findChildren(LineChart) for line in chart.series]
    assert [line.values[-1] for line in lines] == [own, others, own - others]
    assert all(amount(number) in page.summary.text() for number in (own, others))
    assert page.apart.isVisible()
    assert not page.grab().isNull()
    for tab in range(1, page.tabs.count() - 1):
        page.tabs.setCurrentIndex(tab)
        rows = cells(page.shown.findChild(RowsView))
        assert rows
        if tab == 1:
            assert int(rows[0][1]) + int(rows[2][1]) == len(unaided)
    levels = page.filters.boxes["level"]
    levels.setCurrentIndex(levels.count() - 1)
    assert cells(page.shown.findChild(RowsView)) == []


def test_a_deal_is_reviewed_from_the_list_and_from_the_viewer(window, monkeypatch):
    asked, go = [], window.router.go

    def watch(route):
        if not isinstance(route, routes.DealReview):
            return go(route)
        return asked.append(route.sitting.match.deals[route.place])

    monkeypatch.setattr(window.router, "go", watch)
    choose(window, "History")
    window.page.tabs.setCurrentIndex(1)
    press(window.page, "Review")
    press(window.page, "Replay")
    press(window.page, "Review")
    assert asked == [DEALS[-1]] * 2


def test_the_statistics_open_on_the_helped_deals_if_there_are_no_others(open_window):
    window = open_window()
    every_deal = frozenset(range(len(SITTINGS[0].match.deals)))
    window.store.matches.save(replace(SITTINGS[0], aided=every_deal))
    choose(window, "Statistics")
    page = window.page
    assert page.filters.boxes["aided"].currentText() == "With help"
    assert page.summary.text().startswith("Deals won")
