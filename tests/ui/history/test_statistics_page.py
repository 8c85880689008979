from dataclasses import replace
from statistics import mean

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.preferences import LANGUAGE
from alsos_qt.ui.statistics import overview, tally_slate
from alsos_qt.ui.statistics.details import Subject, rivals
from alsos_qt.ui.text.matches import amount
from alsos_qt.ui.widgets.blank_page import BlankPage
from alsos_qt.ui.widgets.line_chart import LineChart
from alsos_qt.ui.widgets.rows_view import RowsView
from tests.storage.sittings import TABLES, finished
from tests.ui.gestures import cells, choose, press

SITTINGS = [finished(seed, *table) for seed, table in enumerate(TABLES)]
SITTINGS[0] = replace(SITTINGS[0].renamed(("", "<b>Ödön")), aided=frozenset({0}))
DEALS = [deal for sitting in SITTINGS for deal in sitting.match.deals]
PLAYED = [deal.result for deal in DEALS if any(deal.result.scores)]


def opened(window, sittings=SITTINGS):
    for sitting in sittings:
        window.store.matches.save(sitting)
    choose(window, "Statistics")
    return window.page


def told(page, detail):
    return page.overview.buttons[detail].accessibleDescription()


@pytest.mark.parametrize("language", ["en", "hu"])
def test_each_topic_leads_to_its_exact_numbers_and_back(window, qtbot, language):
    opened(window)
    window.prefs[LANGUAGE] = language
    qtbot.wait(1)
    page, own = window.page, sum(result.scores[0] for result in PLAYED)
    others = sum(mean(result.scores[1:]) for result in PLAYED)
    assert all(amount(number) in told(page, Subject.SCORE) for number in (own, others))
    assert page.overview.slate.chart.series[0].values[-1] == own - others
    assert not page.overview.grab().isNull()
    for detail in Subject:
        page.overview.buttons[detail].click()
        if detail is Subject.SCORE:
            lines = [line for chart in page.shown.findChildren(LineChart) for line in chart.series]
            assert [line.values[-1] for line in lines] == [own, others, own - others]
        elif detail not in (Subject.MISTAKES, Subject.RATING):
            assert (rows := cells(page.shown.findChild(RowsView)))
            if detail is Subject.OPPONENTS:
                assert int(rows[0][1]) + int(rows[3][1]) == len(PLAYED)
        qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Escape)
        assert page.focusWidget() is page.overview.buttons[detail]
    qtbot.keyClick(page.focusWidget(), Qt.Key.Key_Escape)
    assert window.page is not page


def test_a_deal_counts_against_each_opponent_by_name(window):
    page, expected = opened(window), {}
    for sitting in SITTINGS:
        for name, usual in zip(sitting.names[1:], ("Ilonka", "Dezső"), strict=False):
            results = [deal.result for deal in sitting.match.deals if any(deal.result.scores)]
            expected.setdefault(name or usual, []).extend(each.payoff(0) > 0 for each in results)
    found = {each.name: each.sums[:2] for each in rivals(window.store, Selection())}
    assert found == {name: (len(won), sum(won)) for name, won in expected.items()}
    deals, won = found["<b>Ödön"]
    assert f"<b>Ödön. You won {won} of {deals} deals." in told(page, Subject.OPPONENTS)


def test_with_a_long_history_the_lower_sheets_follow_and_say_the_same(window, qtbot, monkeypatch):
    page, lower = opened(window), (Subject.OPPONENTS, Subject.ROLES, Subject.FIGURES)
    at_once = [told(page, each) for each in lower]
    monkeypatch.setattr(overview, "_LONG_HISTORY", 0)
    monkeypatch.setattr(overview, "_AFTER_PAINTING_MS", 0)
    window.page.show_detail(None)
    assert all(at_once) and not any(told(page, each) for each in lower)
    qtbot.waitUntil(lambda: [told(page, each) for each in lower] == at_once)


def test_the_costliest_stage_leads_to_its_drill(window, monkeypatch):
    page, gone = opened(window), []
    window.store.results.keep_losses(DEALS[-1], 0, {"bidding": 3, "play": 1})
    monkeypatch.setattr(window.router, "go", gone.append)
    page.show_detail(None)
    assert "mistakes cost you 4.0 units" in told(page, Subject.MISTAKES)
    press(page, "Practise bidding")
    assert gone == [routes.JudgementDrill("take")]


def test_a_filter_may_leave_the_helped_deals_or_none(window):
    page = opened(window)
    page.filters.choose("aided", True)
    assert len(page.overview.slate.chart.series[0].values) == 1
    assert page.overview.slate.chart.isHidden()
    page.filters.choose("level", "master")
    QApplication.processEvents()
    assert page.shown.accessibleName().startswith("You have played no such deal")
    page.show_detail(Subject.OPPONENTS)
    assert cells(page.shown.findChild(RowsView)) == []


def test_all_deals_count_with_the_unaided_ones_beside_them(window):
    deals = SITTINGS[0].match.deals
    aided = frozenset(range(2, len(deals)))
    page = opened(window, [replace(SITTINGS[0], aided=aided)])
    won = [deal.result.payoff(0) > 0 for deal in deals if any(deal.result.scores)]
    assert len(won) > 2 and all(any(deal.result.scores) for deal in deals[:2])
    unaided = f"{sum(won[:2])} of 2"
    for topic in (Subject.SCORE, Subject.OPPONENTS):
        assert f"You won {sum(won)} of {len(won)} deals" in told(page, topic)
        assert f"Without help: {unaided}." in told(page, topic)
    assert "Without help" in told(page, Subject.ROLES)
    page.show_detail(Subject.OPPONENTS)
    first, second, *_ = cells(page.shown.findChild(RowsView))
    assert (first[1], second[0].strip(), second[1]) == (str(len(won)), "(without help)", "2")


@pytest.mark.parametrize("helped", [False, True])
def test_help_is_not_mentioned_where_all_deals_are_alike(window, helped):
    assert isinstance(opened(window, []).shown, BlankPage)
    aided = frozenset(range(len(SITTINGS[0].match.deals) * helped))
    page = opened(window, [replace(SITTINGS[0], aided=aided)])
    assert "You won" in told(page, Subject.SCORE)
    assert not any("Without help" in told(page, topic) for topic in Subject)


@pytest.mark.parametrize(
    ("players", "levels", "caption"),
    [
        (2, ["club"], "Ilonka"),
        (2, ["club", "master"], "Opponents"),
        (3, ["club"], "Opponents' average"),
    ],
)
def test_the_slate_speaks_of_an_average_only_where_there_is_one(window, players, levels, caption):
    page = opened(window, [finished(1, "house", players, level=level) for level in levels])
    assert f" {caption}. " in told(page, Subject.SCORE)
    assert ("average" in told(page, Subject.SCORE)) == (players == 3)


def test_half_a_unit_is_explained(window):
    sittings = (finished(seed, "house", 3) for seed in range(20))
    odd = next(each for each in sittings if sum(each.match.standing.totals[1:]) % 2)
    assert "hence the halves" in told(opened(window, [odd]), Subject.SCORE)


@pytest.mark.parametrize("wins", [1, 5])
def test_strokes_come_in_a_bundle_and_with_a_caption(window, wins):
    won = next(each for each in map(finished, range(20)) if each.match.standing.winners == (0,))
    page = opened(window, [replace(won, key=str(count)) for count in range(wins)])
    assert ("Matches won" in told(page, Subject.SCORE)) == (wins == 5)
    assert bool(page.findChild(tally_slate._Strokes)) == (wins == 5)
