import os
import pkgutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from alsos_qt import __version__, cli

ROOT = Path(__file__).parent.parent


def python(*arguments):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
    )


def test_the_version_is_printed():
    assert python("-m", "alsos_qt", "--version").stdout.strip() == f"Alsós {__version__}"


def test_the_self_test_passes_and_leaves_the_users_data_alone(alsos_home):
    done = python("-m", "alsos_qt", "--self-test")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "self-test passed"), done.stderr
    assert not alsos_home.exists()


@pytest.mark.parametrize(
    "words", [["--colour"], ["missing.alsos"], ["a", "b"], ["replay"], ["arena", "club"]]
)
def test_a_bad_argument_gives_one_line_and_exit_2(capsys, words):
    with pytest.raises(SystemExit) as stopped:
        cli.main(words)
    assert (stopped.value.code, len(capsys.readouterr().err.splitlines())) == (2, 1)


@pytest.mark.parametrize("name", ["format-2-house.alsos", "rule-set-2.alsos"])
def test_a_record_or_a_rule_set_is_handed_to_the_window(monkeypatch, name):
    opened, file = [], ROOT / "tests" / "storage" / "samples" / name
    monkeypatch.setattr("alsos_qt.ui.shell.app.run", lambda path: opened.append(path) or 0)
    assert (cli.main([str(file)]), opened) == (0, [file])


def test_the_engine_and_the_players_load_no_qt():
    code = """
import sys
from alsos_qt.engine import PACK, Deal, Rules
from alsos_qt.ai import make_player
make_player("master").choose(Deal.start(Rules.preset("house", players=2), PACK, dealer=0).view(1))
print([name for name in sys.modules if name.startswith(("PySide", "shiboken"))])
"""
    assert python("-c", code).stdout.strip() == "[]"


def test_every_package_goes_into_the_wheel():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]
    found = {
        ".".join(p.parent.relative_to(ROOT).parts) for p in ROOT.glob("alsos_qt/**/__init__.py")
    }
    assert set(listed["packages"]) == found | {"alsos_qt.resources"}


def test_the_installed_command_is_the_command_line():
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["scripts"]
    assert pkgutil.resolve_name(scripts["alsos"]) is cli.main
