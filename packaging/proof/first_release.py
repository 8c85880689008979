"""An evening with release 1.0.0, in its own window. The keys and places here are that release's."""

import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from proof import game, saved
from proof.checks import check, wait_for
from proof.screen import Screen

VERSION = "1.0.0"
NAME = "Győző"
SETTINGS = {
    "look/language": "hu",
    "look/text_size": 120,
    "table/speed": "instant",
    "match/name0": NAME,
    "match/level1": "beginner",
    "house/length": [0, 0, 2],
}


def spend_an_evening(screen: Screen, data_folder: Path, record: Path, typed: str) -> None:
    """Leaves settings, lessons, a finished match, its `record`, and a match in mid-deal."""
    wait_for(lambda: game.is_painted(screen), "the start screen")
    screen.window(game.TITLE)
    screen.photograph("old-start")
    _choose_settings(screen, data_folder)
    _learn(screen, data_folder)
    _finish_a_match(screen, data_folder)
    _save(screen, record, typed)
    _leave_a_match(screen, data_folder)
    game.close(screen)


def progress(data_folder: Path) -> dict[str, Any]:
    with suppress(FileNotFoundError):
        return dict(json.loads((data_folder / "learning.json").read_bytes()))
    return {}


def _choose_settings(screen: Screen, data_folder: Path) -> None:
    screen.press("ctrl+comma")
    screen.window("^Settings$")
    screen.press("Tab", "Down", "Tab", "Down", "Tab", "Up", "Up", "ctrl+Tab", "ctrl+Tab")
    screen.paste(NAME)
    screen.press("Tab", "Tab", "Up", *["Tab"] * 5, "End", "Tab", "2")
    screen.settle()
    screen.photograph("old-settings")
    screen.press("Return")
    chosen = wait_for(
        lambda: saved.settings(data_folder).items() >= SETTINGS.items(), "settings", 60
    )
    check(chosen, f"{VERSION} saves a name, a language, a text size and a kind of match")


def _learn(screen: Screen, data_folder: Path) -> None:
    """Each step of the first lesson asks for a card, so it tries them all, and then Next."""
    screen.window(game.TITLE)
    screen.turn_page("ctrl+l", "old-lessons")
    screen.turn_page("Return", "old-first-lesson")
    width, height = screen.grab().size

    def step() -> bool:
        screen.sweep(range(width // 5, width * 3 // 4, width // 25), height * 7 // 8)
        screen.click(width - 80, height - 32)
        time.sleep(0.5)
        learnt = progress(data_folder)
        return bool(learnt.get("finished") and learnt["steps"])

    check(wait_for(step, "the lessons"), f"{VERSION} saves one lesson and a part of the next")
    screen.settle()
    screen.photograph("old-lesson")


def _finish_a_match(screen: Screen, data_folder: Path) -> None:
    screen.press("ctrl+n")

    def move() -> bool:
        if any(played > 20 for played in saved.cards_played(data_folder)[-1:]):
            screen.settle()  # keys that had queued up would begin the next match
        if saved.glimpse(data_folder, "SELECT 1 FROM matches WHERE outcome != 'unfinished'"):
            return True
        screen.press("Return")
        return False

    check(wait_for(move, "the end of the match", 400, 0), f"{VERSION} saves a finished match")
    screen.settle()
    screen.photograph("old-finished")


def _save(screen: Screen, record: Path, typed: str) -> None:
    screen.press("ctrl+s")
    screen.window("^Mentés fájlba$")
    screen.press("Home", "shift+End")  # Wine does not select the proposed name
    screen.paste(typed)
    screen.press("Return")
    check(wait_for(record.exists, "the record", 60), f"{VERSION} saves it as a record")


def _leave_a_match(screen: Screen, data_folder: Path) -> None:
    screen.window(game.TITLE)
    screen.press("ctrl+n")
    second_deal = "SELECT 1 FROM matches WHERE outcome = 'unfinished' AND played = 1"

    def move() -> bool:
        screen.press("Return")
        under_way = any(6 <= played < 20 for played in saved.cards_played(data_folder)[-1:])
        return under_way and bool(saved.glimpse(data_folder, second_deal))

    check(wait_for(move, "a second deal", 400, 0), f"{VERSION} saves a match in its second deal")
    screen.settle()
    screen.photograph("old-unfinished")
