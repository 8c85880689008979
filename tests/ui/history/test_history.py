import csv
from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Figure, Length
from alsos_qt.storage.repositories.history import DEAL_ORDERS
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.text.figures import figure_name
from tests.storage.sittings import TABLES, finished, under_way
from tests.ui.gestures import answer_file_dialog, cells, choose, pick_from_more, press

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
    press(window.page, "Deals")
    return window.page.deals


def numbers(listing):
    return [int(row[6]) for row in cells(listing.view)]


def test_deals_are_listed_newest_first_and_sort_and_filter(deals, qtbot, qtmodeltester):
    assert numbers(deals) == [deal.number for deal in reversed(DEALS)]
    header = deals.view.horizontalHeader()
    on_number = QPoint(header.sectionPosition(6) + 20, 5)
    qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=on_number)
    assert numbers(deals) == sorted(deal.number for deal in DEALS)
    deals.filters.boxes["preset"].setCurrentText("Classic")
    assert numbers(deals) == sorted(each.number for each in DEALS if each.rules.name == "classic")
    qtbot.keyClicks(deals.number, str(DEALS[-1].number))
    assert numbers(deals) == [DEALS[-1].number]
    qtmodeltester.check(deals.model)


def test_a_narrow_list_loses_no_column(deals):
    view = deals.view
    for width in (2000, 850):
        view.setFixedWidth(width)
        QApplication.processEvents()
        assert width * 0.95 < view.horizontalHeader().length() <= view.viewport().width()


def test_the_context_menu_sorts_both_ways_also_by_what_has_no_column(deals):
    actions = {action.text(): action for action in deals.view.actions()}
    assert len(actions) == len(DEAL_ORDERS)
    actions["Sort by number"].trigger()
    assert numbers(deals) == sorted(deal.number for deal in DEALS)
    assert deals.view.horizontalHeader().sortIndicatorSection() == 6
    for _ in range(2):
        actions["Sort by help"].trigger()
    assert cells(deals.view)[0][1].endswith("with help")
    assert numbers(deals)[0] == DEALS[0].number


def test_a_deal_tells_everybodys_figures_made_and_failed(window, deals):
    window.store.matches.save(lucky := finished(5))
    deals.refill()
    verdicts, played = set(), [*DEALS, *lucky.match.deals]
    for row, deal in zip(cells(deals.view), reversed(played), strict=True):
        told = dict(reversed(part.lower().rsplit(" ", 1)) for part in row[4].split("; ") if part)
        for verdict, made in (("made", True), ("failed", False)):
            bets = [each.bet for each in deal.result.bets if each.made is made]
            names = [figure_name(bet.figure) for bet in bets if bet.figure is not Figure.GAME]
            assert told.get(verdict, "") == ", ".join(names)
        verdicts |= told.keys()
    assert verdicts == {"made", "failed"}


def test_the_player_goes_by_the_name_of_the_match_or_else_by_the_present_one(window):
    window.prefs[NAMES[0]] = "Feri"
    window.store.matches.save(under_way(1).renamed(("", "")))
    choose(window, "History")
    scores = [row[2].split()[0] for row in cells(window.page.matches.view)]
    assert scores == ["Feri", "Győző", "Győző", "Győző", "=1+1"]
    choose(window, "Unfinished matches")
    assert cells(window.page.view)[0][1].startswith("Feri")


@pytest.mark.parametrize(
    ("length", "told"), [(Length(deals=8), "Deal 2 of 8"), (Length(400), "Deal 2, playing to 400")]
)
def test_an_unfinished_match_tells_when_and_how_far(window, length, told):
    window.store.matches.save(under_way(1, length=length))
    choose(window, "Unfinished matches")
    (row,) = cells(window.page.view)
    assert row[0].startswith(("Today", "Yesterday"))  # midnight may pass meanwhile
    assert row[2] == told
    assert not window.page.grab().isNull()


def test_in_a_wide_window_the_replays_table_has_all_the_height(window, deals, qtbot):
    press(window.page, "Replay")
    page = window.page
    for width, raised in ((1366, True), (960, False), (1400, True)):
        window.resize(width, 700)
        qtbot.wait(1)
        assert page.rail.isAncestorOf(page.scrubber) is raised
        assert (page.table.geometry().bottom() == page.rect().bottom()) is raised
        assert page.scrubber.isVisible() and page.focusWidget() is page.scrubber.slider


def test_a_deal_opens_in_the_viewer_and_back_finds_its_row(window, deals, qtbot):
    deals.view.selectRow(4)
    qtbot.keyClick(deals.view, Qt.Key.Key_Return)
    assert window.page.position == DEALS[-5].rewound()
    qtbot.keyClick(window.page, Qt.Key.Key_Escape)
    assert window.page.deals.current.number == DEALS[-5].number


def test_a_match_lists_its_own_deals(window):
    choose(window, "History")
    rows, totals = cells(window.page.matches.view), [s.match.standing.totals for s in SITTINGS]
    assert rows[0][2] == "Győző {}, Ilonka {}, Ödön {}".format(*totals[-1])
    assert rows[-1][2] == "=1+1 {}, <b>Ödön {}".format(*totals[0])
    assert window.page.matches.count.text() == "4 matches"
    pick_from_more(window.page, "List its deals")
    assert numbers(window.page.deals) == [deal.number for deal in SITTINGS[-1].match.deals]
    assert not window.page.deals.number.isVisible()
    press(window.page, "every match")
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


def test_the_filters_are_folded_away_until_they_are_asked_for(deals):
    assert not any(box.isVisible() for box in deals.filters.boxes.values())
    press(deals, "Filter")
    assert all(box.isVisible() for box in deals.filters.boxes.values())
