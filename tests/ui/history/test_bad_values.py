"""One bad value, in any column, takes down no page and hides no other match."""

import gc
import pkgutil
import sqlite3
import sys
from contextlib import closing
from importlib import import_module
from random import Random

import pytest
from PySide6.QtCore import QAbstractItemModel, Qt

import alsos_qt.ui
from alsos_qt.storage.database.migrations import upgrade
from alsos_qt.storage.exports.all_records import Export
from alsos_qt.storage.repositories.history_rows import deal_rows, match_rows
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.store import Store
from alsos_qt.ui.history import columns, spreadsheets
from alsos_qt.ui.statistics.details import Subject, detail_view
from alsos_qt.ui.widgets.guard import Guarded
from alsos_qt.ui.widgets.rows import RowsModel
from alsos_qt.ui.widgets.rows_view import RowsView
from alsos_qt.ui.widgets.tables import Column, PagedModel
from tests.storage.files import run_sql
from tests.storage.sittings import finished, step, under_way
from tests.ui.gestures import cells, choose, dialog, pick_from_more, press

WHOLE = ("-1", "1", "9223372036854775807")  # SQLite lets nothing else into an id
VALUES = (
    *("'x'", "''", "x'00ff'", "CAST(x'ff' AS TEXT)", "'[]'", "'[1, null]'", "'{\"a\": 1}'"),
    *("1.5", "1e999", *WHOLE),
)
SOUND, ENDED, LATEST = under_way(2), finished(1), under_way(1)


def all_columns():
    with closing(sqlite3.connect(":memory:")) as db:
        upgrade(db)
        return db.execute(
            "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
            " WHERE t.type = 'table' AND t.name IN"
            " ('matches', 'people', 'deals', 'results', 'calls', 'losses', 'exposures')"
        ).fetchall()


def fill(store):
    for sitting in (SOUND, ENDED, LATEST):
        store.matches.save(sitting)
    store.results.keep_losses(ENDED.match.deal, 0, {"play": 1})


def spoil(db, table, column, value):
    """In all that belongs to the two later matches."""
    own = {"matches": "id > 1"} | dict.fromkeys(("people", "deals", "results"), "match > 1")
    db.rows("PRAGMA foreign_keys = OFF")
    db.rows(f"UPDATE OR IGNORE {table} SET {column} = {value} WHERE {own.get(table, 1)}")


def texts(listed, rows):
    return [column.text(row) for row in rows for column in listed]


@pytest.mark.parametrize(("table", "column"), all_columns())
def test_every_list_and_sum_can_be_shown_and_play_goes_on(qapp, prefs, tmp_path, table, column):
    qapp.setStyleSheet("")  # styling its hundreds of views would take most of the time
    with closing(Store(tmp_path / "sound")) as store:
        fill(store)
    sound, everything = store.folder.database.read_bytes(), Selection()
    for count, value in enumerate(WHOLE if column == "id" else VALUES):
        (home := tmp_path / str(count)).mkdir()
        (home / "games.sqlite").write_bytes(sound)
        with closing(Store(home)) as store:
            store.database.rows("PRAGMA synchronous = OFF")
            spoil(store.database, table, column, value)
            matches = match_rows(store.database, store.history.match_ids(everything)).values()
            deals = deal_rows(store.database, store.history.deal_ids(everything)).values()
            assert texts(columns.match_columns(prefs) + columns.unfinished_columns(prefs), matches)
            listed = columns.deal_columns(prefs, store.database)
            played = column in ("pack", "actions", "dealer")  # the figures take a replay
            assert texts([each for each in listed if each.order or played], deals)
            assert [*spreadsheets.match_sheet(matches)] and [*spreadsheets.deal_sheet(deals)]
            filtered = set(Subject) - {Subject.RATING}
            assert all(detail_view(each, store, everything, prefs) for each in filtered)
            assert all(deal.players in (2, 3) for deal in store.gradings.graded(100))
            assert store.statistics.overall(everything).times >= 1
            assert abs(sum(store.statistics.losses(everything).by_phase.get("play", []))) < 2
            going = store.history.unfinished()
            assert store.history.unfinished(1) == going[:1]
            assert SOUND.key in [row.key for row in going]
            for sitting in filter(None, (store.matches.load(row.key) for row in going)):
                assert store.seen_packs.is_fresh(sitting) in (True, False)
                assert store.matches.save(step(sitting, Random(1)))
            assert list(Export(store, home / "out").run())[-1] == 1
            assert store.database.trouble is None


@pytest.mark.parametrize(
    "change",
    ["updated = 'x'", "updated = 1e999", "scores = 'x'", "names = '[1, 2]'", "played = x'00'"],
)
def test_a_match_whose_deals_are_sound_is_still_listed_and_continued(window, alsos_home, change):
    window.store.matches.save(LATEST)
    run_sql(alsos_home / "games.sqlite", f"UPDATE matches SET {change}")
    choose(window, "History")
    assert cells(window.page.matches.view)[0][1] == "Unfinished"
    choose(window, "Unfinished matches")
    assert cells(window.page.view)[0][2].startswith("Deal 2")
    choose(window, "Statistics")
    for detail in (None, *Subject):
        window.page.show_detail(detail)
        assert not window.page.grab().isNull()
    window.controller.hold("the test looks at the position")
    choose(window, "Continue")
    assert window.controller.match == LATEST.match


def test_a_match_beyond_reading_is_passed_over_shown_as_damaged_and_deleted(window, alsos_home):
    window.controller.hold("the test looks at the position")
    fill(window.store)
    run_sql(alsos_home / "games.sqlite", 'UPDATE matches SET levels = \'["", ""]\' WHERE id = 3')
    choose(window, "History")
    assert cells(window.page.matches.view)[0][0] == "Damaged"
    pick_from_more(window.page, "Delete")
    press(dialog(), "Delete")
    assert [row[1] for row in cells(window.page.matches.view)][1:] == ["Unfinished"]
    choose(window, "Continue")
    assert window.controller.match == SOUND.match


def test_an_error_in_a_cell_is_reported_and_leaves_the_cell_empty(prefs, qtbot, monkeypatch):
    class Unspeakable:
        def __str__(self):
            raise LookupError

    reported = []
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: reported.append(kind))
    view = RowsView(PagedModel.of_rows([Column("Half", lambda row: str(1 / row))], [2, 0]))
    qtbot.addWidget(view)
    assert not view.grab().isNull()
    assert [view.model().index(row, 0).data() for row in (0, 1)] == ["0.5", None]
    assert view.model().headerData("first", Qt.Orientation.Horizontal) is None
    (listed := RowsModel()).set_rows([Unspeakable()])
    assert listed.index(0).data() is None
    assert set(reported) == {ZeroDivisionError, TypeError, LookupError}


def test_every_model_of_the_program_is_guarded():
    for module in pkgutil.walk_packages(alsos_qt.ui.__path__, "alsos_qt.ui."):
        import_module(module.name)
    ours = [
        each
        for each in gc.get_objects()
        if issubclass(type(each), type) and str(each.__module__).startswith("alsos_qt.")
    ]
    models = [each for each in ours if issubclass(each, QAbstractItemModel)]
    assert PagedModel in models
    assert [each for each in models if not issubclass(each, Guarded)] == []
