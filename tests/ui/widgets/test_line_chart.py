from itertools import pairwise

import pytest
from PySide6.QtCore import Qt

from alsos_qt.ui.widgets.chart_scale import thinned, ticks
from alsos_qt.ui.widgets.line_chart import LineChart, Series


def marks(count, width, **labels):
    chart = LineChart([Series("Score", [1] * count)], **labels)
    chart.resize(width, 200)
    return chart.marks()


def test_a_few_deals_are_simply_numbered(prefs):
    assert [mark.text for mark in marks(5, 900)] == ["1", "2", "3", "4", "5"]


def test_a_day_is_named_once(prefs):
    days = marks(6, 900, label=lambda place: "Monday" if place < 4 else "Tuesday")
    assert [mark.text for mark in days] == ["Monday", "Tuesday"]


@pytest.mark.parametrize("label", [str, lambda place: f"{place + 1}. leosztás (2026. 12. 25.)"])
def test_labels_never_overlap(prefs, label):
    for count in (*range(1, 25), 99, 1000, 12_345):
        for width in (240, 500, 1300):
            found = marks(count, width, label=label)
            assert found[0].left >= 0
            assert found[-1].right <= width
            assert all(before.right < after.left for before, after in pairwise(found))


def test_the_keys_step_along_the_line_and_stop_at_its_ends(prefs, qtbot):
    chart, key, read = LineChart([Series("Score", [4, 7, 5])]), Qt.Key, []
    qtbot.addWidget(chart)
    for each in (key.Key_Left, key.Key_Home, key.Key_Left, key.Key_End, key.Key_Right):
        qtbot.keyClick(chart, each)
        read += [mark.text for mark in chart.marks()]
    assert read == ["2", "1", "1", "3", "3"]


def test_a_thinned_line_keeps_its_ends_and_its_peaks():
    values = [0] * 100_000
    values[777], values[55_555] = 9, -9
    assert {0, 777, 55_555, 99_999} <= set(thinned(values))
    assert len(thinned(values)) < 700


def test_the_ticks_are_round_and_enclose_the_values():
    assert ticks(-7, 31) == [-10, 0, 10, 20, 30, 40]
    assert ticks(0, 0.7) == [0, 0.2, 0.4, 0.6, 0.8]
    assert ticks(0, 0) == [0, 1]
