"""Installs this release over a real 1.0.0 that has been played, and looks for all that it saved."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from installers.project import VERSION
from installers.shell import Word, output

from proof import first_release, game, saved
from proof.checks import check, contents
from proof.screen import Screen

_FIRST_PROFILE = "profile = 1"
# As database 1 has them. Later ones keep the outcome by person.
_MATCH = "key, preset, players, options, length, names, levels, aided, played, scores"
_DEAL = "match, place, number, dealer, pack, actions, aided"
_RESULT = "deal, match, finished, number, level, aided, contract, role, score, scores, payoff"


class Computer(Protocol):
    """A system with an installer. Its language is English."""

    screen: Screen
    saved: Path  # the data folder
    program: Path  # the installed folder

    def install(self, installer: Path) -> None: ...
    def upgrade(self, installer: Path) -> None: ...
    def uninstall(self) -> None: ...
    def listed_version(self) -> str: ...
    def console(self, *words: Word) -> list[Word]: ...
    def desktop(self, *words: Word) -> list[Word]: ...

    def document(self, name: str) -> tuple[Path, str]:
        """A file of the player's: where it is, and what the program calls it."""


@dataclass(frozen=True)
class Kept:
    """What the first release saved."""

    matches: list[Any]
    deals: list[Any]
    results: list[Any]
    lessons: set[Any]
    settings: dict[str, Any]

    @classmethod
    def read(cls, folder: Path) -> "Kept":
        learnt = first_release.progress(folder)
        return cls(
            saved.rows(folder, f"SELECT {_MATCH}, outcome, payoff FROM matches ORDER BY id"),
            saved.rows(folder, f"SELECT {_DEAL} FROM deals ORDER BY match, place"),
            saved.rows(folder, f"SELECT {_RESULT} FROM results ORDER BY id"),
            {(name, 1, 0) for name in learnt["finished"]}
            | {(name, 0, step) for name, step in learnt["steps"].items()},
            saved.settings(folder),
        )

    @property
    def moves(self) -> list[tuple[str, list[str]]]:
        return [(pack, actions.split(",")) for *_, pack, actions, _ in self.deals]


def prove(computer: Computer, older: Path, newer: Path) -> None:
    screen, folder = computer.screen, computer.saved
    record, record_name = computer.document(game.RECORD_NAME)
    computer.install(older)
    _check_version(computer, first_release.VERSION)
    with _running(computer):
        first_release.spend_an_evening(screen, folder, record, record_name)
    shutil.copytree(folder, screen.album / "old-data")  # for a look, if a check fails
    kept, old_data, old_files = Kept.read(folder), contents(folder), contents(computer.program)

    computer.upgrade(newer)
    _check_version(computer, VERSION)
    check(contents(folder) == old_data, "the installer leaves the data folder alone")
    upgraded = contents(computer.program)
    with _running(computer):
        _continue(screen, folder, kept)
    _check_export(computer, kept)
    with _running(computer):
        _look_around(screen, folder, kept)
    with _running(computer, record_name):
        game.see_record(screen, "the new release", record)
    game.check_no_reports(folder)

    computer.uninstall()
    computer.install(newer)
    fresh = contents(computer.program)
    obsolete = len(old_files.keys() - fresh.keys())
    claim = f"{obsolete} obsolete files are gone, and the rest are those of a fresh install"
    check(obsolete and upgraded == fresh, claim)


@contextmanager
def _running(computer: Computer, *words: Word) -> Iterator[None]:
    with computer.screen.showing(computer.desktop(*words)) as process:
        yield
        check(process.wait(120) == 0, "the window closes cleanly")


def _check_version(computer: Computer, version: str) -> None:
    printed = output(*computer.console("--version")).split()[-1]
    claim = f"the program and the system's list of programs both say {version}"
    check(printed == computer.listed_version() == version, claim)


def _continue(screen: Screen, folder: Path, kept: Kept) -> None:
    """At the very first start, a question about profiles would take the one Enter."""
    game.see_start(screen)
    screen.turn_page("Return", "continued")
    check_history(folder, kept)  # before copying the deal, which makes it a helped one
    copied = game.copy_deal(screen)
    check(copied, "one Enter leads to the table: nobody is asked to choose a profile")
    check(_moves(copied) == kept.moves[-1:], "Continue returns to the same cards and turn")
    check(copied["names"][0] == first_release.NAME, "the player has the same name")
    game.close(screen)


def _check_export(computer: Computer, kept: Kept) -> None:
    folder, name = computer.document("records")
    output(*computer.console("export", name))
    records = [json.loads(file.read_bytes()) for file in folder.iterdir()]
    exported = [deal for record in records for deal in _moves(record)]
    check(sorted(exported) == sorted(kept.moves), "export writes every old deal")


def _look_around(screen: Screen, folder: Path, kept: Kept) -> None:
    game.see_start(screen)
    pages = {"history": "ctrl+shift+h", "statistics": "ctrl+shift+s", "lessons": "ctrl+l"}
    for page, keys in pages.items():
        screen.turn_page(keys, page)
    check_lessons_and_settings(folder, kept)
    screen.turn_page("ctrl+g", "table")
    game.play_on(screen, folder)
    screen.press("ctrl+comma")
    check(screen.window("^Beállítások$"), "it speaks Hungarian, on an English system")
    screen.photograph("settings")
    screen.press("Escape")
    screen.window(game.TITLE)
    screen.press("ctrl+plus")
    game.close(screen)
    size = saved.settings(folder)["look/text_size"]
    check(size == 140, "the text was large: one step makes it the largest")


def _moves(record: dict[str, Any]) -> list[tuple[str, list[str]]]:
    return [(deal["pack"], deal["actions"]) for deal in record["deals"]]


def check_history(folder: Path, kept: Kept) -> None:
    matches = saved.rows(
        folder,
        f"SELECT {_MATCH}, ifnull(outcome, state), payoff FROM matches"
        f" JOIN people ON match = id WHERE {_FIRST_PROFILE} ORDER BY id",
    )
    check(matches == kept.matches, f"the first profile has the {len(kept.matches)} matches")
    deals = saved.rows(folder, f"SELECT {_DEAL} FROM deals ORDER BY match, place")
    check(deals == kept.deals, f"their {len(kept.deals)} deals have every move")
    results = saved.rows(
        folder, f"SELECT {_RESULT} FROM results WHERE {_FIRST_PROFILE} ORDER BY id"
    )
    check(results == kept.results, f"the first profile has the {len(kept.results)} results")


def check_lessons_and_settings(folder: Path, kept: Kept) -> None:
    lessons = saved.rows(folder, f"SELECT name, finished, step FROM lessons WHERE {_FIRST_PROFILE}")
    check(set(lessons) == kept.lessons, "the first profile has the lessons")
    settings = saved.settings(folder)
    chosen = kept.settings.keys() - {"look/geometry"}
    lost = [key for key in chosen if settings.get(key) != kept.settings[key]]
    check(not lost, " ".join(["the settings are kept", *lost]))
