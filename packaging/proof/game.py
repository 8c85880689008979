"""Playing the installed game from outside: by its pixels, the mouse and the files that it saves."""

import json
import shutil
import sys
import time
from collections.abc import Callable
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

from installers.project import CHECKOUT
from installers.shell import Word, output

from proof import saved
from proof.checks import check, wait_for
from proof.screen import Screen

RECORD_NAME = "Győző játszmája.alsos"
ARENA = ("arena", "master", "beginner", "--deals", "4", "--jobs", "2", "--json")
_SAMPLE = CHECKOUT / "tests/storage/samples/format-1-house.alsos"
TITLE = "Alsós"
_TRICKS = 3
_THROWN_IN = "SELECT 1 FROM results WHERE deal = (SELECT max(id) FROM deals)"
# Both rule sets, for two and for three. Every regular plays in each.
ROUNDS = ("1132-0427-3309", "1113-0000-0155", "1127-0000-0282", "1118-0000-0332")


def check_resources(runtime: Path) -> None:
    source, package = CHECKOUT / "resources", runtime / "alsos_qt"
    files = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    missing = [str(path) for path in files if not (package / "resources" / path).is_file()]
    check(not missing, " ".join([f"all {len(files)} resource files are installed", *missing]))


def is_painted(screen: Screen) -> bool:
    """Whether there is a picture on the screen: an empty window has only a few colours."""
    return screen.grab().reduce(8).getcolors(1000) is None


def check_no_reports(data_folder: Path) -> None:
    reports = [file.read_text("utf-8") for file in data_folder.glob("logs/*")]
    check(not reports, " ".join(["no error was reported", *reports]))


def check_self_test(printed: str) -> None:
    deals = [f"{players} players, against master:" in printed for players in (2, 3)]
    check(all(deals) and "self-test passed" in printed, "--self-test passes, against master")


def check_arena(printed: str) -> None:
    result = json.loads(printed)
    payoff = "{:+.3f}, interval {:+.3f} to {:+.3f}".format(result["payoff"], *result["interval"])
    check(result["deals"] == 4, f"arena plays master in two processes: {payoff}")


def see_start(screen: Screen) -> None:
    wait_for(lambda: is_painted(screen), "the start screen")
    screen.window(TITLE)
    screen.settle(quiet=3)  # the guests come after the house
    screen.photograph("start")


def play(screen: Screen, data_folder: Path) -> None:
    see_start(screen)
    screen.turn_page("Return", "table")  # Play has the focus
    play_on(screen, data_folder)


def play_on(screen: Screen, data_folder: Path) -> None:
    """Gives each sheet its quiet answer, and clicks along the hand until cards are played."""
    width, height = screen.grab().size
    places = cycle(range(width // 5, width * 3 // 4, width // 20))
    goal = sum(saved.cards_played(data_folder)) + 2 * _TRICKS

    def move() -> bool:
        screen.press("Return" if saved.glimpse(data_folder, _THROWN_IN) else "p")
        screen.click(next(places), height * 7 // 8)
        return sum(saved.cards_played(data_folder)) >= goal

    check(wait_for(move, "cards to be played", 400), f"the mouse plays {_TRICKS} tricks")
    screen.settle()
    screen.photograph("playing")


def close(screen: Screen) -> None:
    """A dialog that is still closing takes the keys, and can hide the window from the search."""

    def closed() -> bool:
        if window := screen.find(TITLE):
            screen.xdotool("windowactivate", window)
            screen.press("ctrl+q")
        time.sleep(1)
        return not window and not screen.find(TITLE)

    screen.window(TITLE)
    wait_for(closed, "the window to close", 90)


def write_record(folder: Path) -> Path:
    return Path(shutil.copy(_SAMPLE, folder / RECORD_NAME))


def cut_short(record: Path) -> None:
    record.write_bytes(record.read_bytes()[:100])


def check_replay(printed: str) -> None:
    expected = _from_source("replay", _SAMPLE, "--json")
    check(json.loads(printed) == json.loads(expected), "replay scores a record as the source does")


def check_rounds(installed: Callable[..., str]) -> None:
    """A code must give the same field on every system. `installed` runs a command."""
    for code in ROUNDS:
        expected = _from_source("round", code)
        digest = expected.splitlines()[-1]
        check(installed("round", code) == expected, f"round {code} is the source's: {digest}")


@cache
def _from_source(*words: Word) -> str:
    """The checkout's own Python, if it has one, is that for which its solver was compiled."""
    python = CHECKOUT / ".venv/bin/python"
    return output(
        python if python.exists() else sys.executable, "-m", "alsos_qt", *words, cwd=CHECKOUT
    )


def copy_deal(screen: Screen) -> dict[str, Any]:
    """The deal that is in sight, as a record; nothing if there is none."""
    for _ in range(20):
        screen.press("ctrl+shift+c")
        time.sleep(1)
        if (copied := screen.clipboard()).startswith("{"):
            return dict(json.loads(copied))
    return {}


def see_record(screen: Screen, opened_by: str, record: Path = _SAMPLE) -> None:
    pack = json.loads(record.read_bytes())["deals"][0]["pack"]
    screen.window(TITLE)

    def copied() -> bool:
        return any(deal["pack"] == pack for deal in copy_deal(screen).get("deals", []))

    check(wait_for(copied, "the record's deal", 90), f"{opened_by} opens a record")
    screen.settle()
    screen.photograph("record")
    close(screen)


def see_refusal(screen: Screen) -> None:
    """A double-click has no terminal, so the window must say that the record is damaged."""
    check(screen.window("^Open record$"), "a damaged record is refused in a window")
    screen.photograph("damaged-record")
    screen.press("Return")
    close(screen)
