"""The upgrade proof's checks hold for a sound upgrade, and fail for each kind of loss."""

import shutil
import sqlite3
from contextlib import closing
from itertools import product
from pathlib import Path

import pytest
from installers.project import BuildError
from proof import game, saved, upgrade

from alsos_qt.duplicate.codes import RoundCode
from alsos_qt.engine.presets import PRESETS
from alsos_qt.storage.repositories.learning_file import import_file
from alsos_qt.storage.store import Store

TESTS = Path(__file__).parents[1]


@pytest.fixture
def kept(tmp_path):
    shutil.copy(TESTS / "storage/samples/version-1.sqlite", tmp_path / "games.sqlite")
    shutil.copy(TESTS / "storage/samples/learning-1.json", tmp_path / "learning.json")
    shutil.copy(TESTS / "ui/settings/settings-1.ini", tmp_path / "settings.ini")
    kept = upgrade.Kept.read(tmp_path)
    with closing(Store(tmp_path)) as store:
        import_file(tmp_path, store.progress)
    return kept


def check(folder, kept):
    upgrade.check_history(folder, kept)
    upgrade.check_lessons_and_settings(folder, kept)


@pytest.mark.parametrize(
    ("loss", "claim"),
    [
        ("UPDATE people SET profile = 2 WHERE match = 1", "matches"),
        ("UPDATE people SET payoff = payoff + 1", "matches"),
        ("UPDATE deals SET actions = actions || ',pass' WHERE id = 1", "every move"),
        ("UPDATE results SET profile = 2 WHERE id = 1", "results"),
        ("UPDATE lessons SET profile = 2", "lessons"),
        ("UPDATE lessons SET step = 0", "lessons"),
    ],
)
def test_a_loss_in_the_database_fails_the_proof(tmp_path, kept, loss, claim):
    check(tmp_path, kept)
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as games, games:
        games.execute(loss)
    with pytest.raises(BuildError, match=claim):
        check(tmp_path, kept)


def test_a_lost_setting_is_named(tmp_path, kept):
    file = tmp_path / "settings.ini"
    file.write_text(file.read_text("utf-8").replace("language=", "tongue="), "utf-8")
    assert saved.settings(tmp_path)["look/tongue"] == "hu"
    with pytest.raises(BuildError, match="look/language"):
        check(tmp_path, kept)


def test_the_rounds_that_systems_are_compared_on_are_of_this_release_and_of_every_table():
    codes = [RoundCode.parse(code) for code in game.ROUNDS]
    assert {(code.preset, code.players) for code in codes} == set(product(PRESETS, (2, 3)))
