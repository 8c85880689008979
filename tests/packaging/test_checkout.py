"""What packaging/run.py does about the system packages that a checkout lacks."""

import io
import subprocess
import sys
import sysconfig
from dataclasses import dataclass, field
from types import SimpleNamespace

import pytest
import run
import system_packages
from system_packages import Lack

QT = Lack("Qt's libraries (libEGL.so.1)", ["libegl1"])
COMPILER = Lack("a C compiler", ["gcc"], "the computer plays only as a beginner")


class Terminal(io.StringIO):
    def isatty(self):
        return True


@dataclass
class Machine:
    lacks: list[Lack]
    user: int = 1000
    programs: tuple[str, ...] = ("apt-get", "sudo")
    apt_works: bool = True
    commands: list[list[str]] = field(default_factory=list)

    def call(self, command):
        self.commands.append(command)
        if self.apt_works:
            self.lacks = [lack for lack in self.lacks if not set(lack.packages) <= set(command)]
        return 0 if self.apt_works else 1

    def which(self, program):
        return program if program in self.programs else None


@pytest.fixture
def machine(monkeypatch):
    def made(*lacks, typed=None, **facts):
        machine = Machine(list(lacks), **facts)
        monkeypatch.setattr(system_packages, "lacks", lambda environ: machine.lacks)
        monkeypatch.setattr(system_packages, "subprocess", machine)
        monkeypatch.setattr(system_packages, "shutil", SimpleNamespace(which=machine.which))
        monkeypatch.setattr(system_packages.os, "geteuid", lambda: machine.user, raising=False)
        monkeypatch.setattr(sys, "stdin", io.StringIO() if typed is None else Terminal(typed))
        return machine

    return made


@pytest.mark.parametrize(
    ("user", "typed", "start"),
    [
        (0, None, ["sh"]),
        (0, "y\n", ["sh"]),
        (1000, "\n", ["sudo", "sh"]),
        (1000, None, ["sudo", "--non-interactive", "sh"]),
    ],
)
def test_what_is_missing_is_named_and_installed_at_once(machine, capsys, user, typed, start):
    debian = machine(QT, COMPILER, user=user, typed=typed)
    assert system_packages.provide({})
    (command,) = debian.commands
    assert (command[: len(start)], command[-2:]) == (start, ["libegl1", "gcc"])
    assert "libegl1 gcc" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("facts", "tried"),
    [
        ({"typed": "n\n"}, False),
        ({"typed": ""}, False),
        ({"programs": ("apt-get",)}, False),
        ({"apt_works": False}, True),
    ],
)
def test_what_was_not_installed_is_given_as_a_command(machine, capsys, facts, tried):
    debian = machine(QT, COMPILER, **facts)
    assert not system_packages.provide({})
    assert bool(debian.commands) == tried
    assert capsys.readouterr().err.endswith("sudo apt install libegl1 gcc\n")


def test_without_apt_nothing_is_tried_and_the_libraries_are_named(machine, capsys):
    fedora = machine(QT, programs=("sudo",))
    assert not system_packages.provide({})
    said = capsys.readouterr().err
    assert (fedora.commands, "libEGL.so.1" in said, "sudo apt" in said) == ([], True, False)


def test_the_game_goes_on_without_a_compiler_and_says_what_is_lost(machine, capsys):
    machine(COMPILER, typed="no\n")
    assert system_packages.provide({})
    assert capsys.readouterr().err.endswith("plays only as a beginner.\n")


@pytest.mark.parametrize(
    ("lack", "set_up", "asked"),
    [(COMPILER, False, True), (COMPILER, True, False), (QT, True, True)],
)
def test_only_what_is_essential_is_asked_for_twice(machine, monkeypatch, lack, set_up, asked):
    debian = machine(lack, user=0)
    monkeypatch.setattr(run, "is_set_up", lambda testing: set_up)
    assert run.system_is_ready([], testing=False)
    assert bool(debian.commands) == asked


def test_a_command_without_a_window_is_not_stopped_for_qts_sake(machine, monkeypatch):
    machine(QT, typed="n\nn\n")
    monkeypatch.setattr(run, "is_set_up", lambda testing: False)
    monkeypatch.setattr(system_packages, "has_venv", lambda: True)
    assert run.system_is_ready(["arena", "club", "club"], testing=False)
    assert not run.system_is_ready(["test"], testing=True)


def test_another_python_or_a_new_compiler_sets_up_again(monkeypatch, tmp_path):
    def made_with(version):
        (tmp_path / "pyvenv.cfg").write_text(f"home = /usr/bin\nversion = {version}.2\n")

    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path)
    monkeypatch.setattr(system_packages, "missing_build_tools", lambda: ["gcc"])
    (tmp_path / "installed").write_text(run.fingerprint())
    made_with("3.1")
    assert not run.is_set_up(testing=False)
    made_with(sysconfig.get_python_version())
    assert run.is_set_up(testing=False)
    monkeypatch.setattr(system_packages, "missing_build_tools", list)
    assert not run.is_set_up(testing=False)


def test_it_starts_with_the_standard_library_alone():
    code = "import run, system_packages; system_packages.lacks({})"
    subprocess.run([sys.executable, "-S", "-c", code], cwd=run.ROOT / "packaging", check=True)
