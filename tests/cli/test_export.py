"""`alsos export`."""

import errno
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from alsos_qt import cli
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.records.format import write_record
from alsos_qt.storage.store import Store
from tests.storage.exporting import SITTINGS, exported, store_sittings
from tests.storage.files import SAMPLES, overwrite_table, run_sql


@pytest.fixture
def stored(alsos_home):
    return store_sittings(alsos_home)


def test_the_command_writes_every_match(stored, tmp_path, capsys):
    folder = tmp_path / "Győző" / "játszmái"
    for _ in range(2):
        assert cli.main(["export", str(folder)]) == 0
        assert capsys.readouterr() == (f"4 matches written to {folder}\n", "")
    assert len(list(folder.iterdir())) == 4
    assert exported(folder) == set(map(write_record, SITTINGS))
    with closing(Store(stored.parent)) as store:
        assert not any(map(store.seen_packs.is_fresh, SITTINGS[1:3]))


def test_the_command_exports_the_first_releases_database(alsos_home, tmp_path):
    alsos_home.mkdir()
    shutil.copy(SAMPLES / "version-1.sqlite", alsos_home / "games.sqlite")
    assert cli.main(["export", str(tmp_path / "out")]) == 0
    assert write_record(read_record(SAMPLES / "format-1-classic.alsos")) in exported(
        tmp_path / "out"
    )


def test_with_nothing_stored_the_command_makes_no_database(alsos_home, tmp_path, capsys):
    assert cli.main(["export", str(tmp_path / "out")]) == 0
    assert capsys.readouterr().out.startswith("0 matches")
    assert not alsos_home.exists()


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (lambda database: database.write_bytes(b"rubbish"), "damaged"),
        (lambda database: overwrite_table(database, "deals"), "damaged"),
        (lambda database: run_sql(database, "PRAGMA user_version = 99"), "newer"),
        (Path.unlink, "missing"),
        (lambda database: (database.parent.parent / "out").touch(), "not a folder"),
    ],
)
def test_the_command_names_an_obstacle_and_changes_nothing(stored, tmp_path, capsys, harm, words):
    harm(stored)
    before = stored.exists() and stored.read_bytes()
    assert cli.main(["export", str(tmp_path / "out")]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert (stored.exists() and stored.read_bytes()) == before


def test_the_command_leaves_out_a_damaged_match_and_says_so(stored, tmp_path, capsys):
    run_sql(stored, "UPDATE deals SET actions = 'x' WHERE match = 1")
    assert cli.main(["export", str(tmp_path / "out")]) == 1
    assert capsys.readouterr().err.endswith("damaged matches left out: 1\n")
    assert exported(tmp_path / "out") == set(map(write_record, SITTINGS[1:]))


def test_a_disk_that_fills_up_leaves_no_half_record(stored, tmp_path, capsys, monkeypatch):
    def fill_up(path, data):
        path.write_text("{")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    assert cli.main(["export", str(tmp_path / "out")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "No space left" in line
    assert list((tmp_path / "out").iterdir()) == []
