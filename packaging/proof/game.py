"""Playing the installed game from outside: by its pixels, the mouse and the files that it saves."""

import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path

import numpy as np
from installers.project import CHECKOUT
from installers.shell import output

from proof.checks import check, wait_for
from proof.screen import Screen

RECORD_NAME = "Győző játszmája.alsos"
ARENA = ("arena", "master", "beginner", "--deals", "4", "--jobs", "2", "--json")
_SAMPLE = CHECKOUT / "tests/storage/samples/format-1-house.alsos"
_TITLE = "Alsós"
_FOCUS = (0x07, 0x5E, 0x63)  # the frame of the button that has the focus
_TRICKS = 3


def check_resources(runtime: Path) -> None:
    source, package = CHECKOUT / "resources", runtime / "alsos_qt"
    files = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    missing = [str(path) for path in files if not (package / "resources" / path).is_file()]
    check(not missing, " ".join([f"all {len(files)} resource files are installed", *missing]))


def start_is_shown(screen: Screen) -> bool:
    """Whether a fiftieth of the screen is the lamplight in the coffee house's windows."""
    red, green, blue = np.asarray(screen.grab().reduce(8), dtype=int).transpose(2, 0, 1)
    return bool(((red > 220) & (green > 160) & (red > blue + 90)).mean() > 0.02)


def check_self_test(printed: str) -> None:
    deals = [f"{players} players, against master:" in printed for players in (2, 3)]
    check(all(deals) and "self-test passed" in printed, "--self-test passes, against master")


def check_arena(printed: str) -> None:
    result = json.loads(printed)
    payoff = "{:+.3f}, interval {:+.3f} to {:+.3f}".format(result["payoff"], *result["interval"])
    check(result["deals"] == 4, f"arena plays master in two processes: {payoff}")


def play(screen: Screen, data_folder: Path) -> None:
    """Takes whatever each dialog proposes, and clicks along the hand until cards are played."""
    wait_for(lambda: start_is_shown(screen), "the start screen")
    screen.window(_TITLE)
    screen.photograph("start")
    width, height = screen.grab().size
    places = cycle(range(width // 5, width * 3 // 4, width // 30))

    def move() -> bool:
        screen.click(*(_focused_button(screen) or (next(places), height * 7 // 8)))
        return _cards_played(data_folder) >= 2 * _TRICKS

    wait_for(move, "cards to be played", 400)
    screen.settle()
    screen.photograph("playing")
    check(_cards_played(data_folder) >= 2 * _TRICKS, f"the mouse plays {_TRICKS} tricks")


def close(screen: Screen) -> None:
    screen.window(_TITLE)
    screen.press("ctrl+q")
    wait_for(lambda: not screen.find(_TITLE), "the window to close", 60)


def write_record(folder: Path) -> Path:
    return Path(shutil.copy(_SAMPLE, folder / RECORD_NAME))


def cut_short(record: Path) -> None:
    record.write_bytes(record.read_bytes()[:100])


def check_replay(printed: str) -> None:
    expected = output(sys.executable, "-m", "alsos_qt", "replay", _SAMPLE, "--json", cwd=CHECKOUT)
    check(json.loads(printed) == json.loads(expected), "replay scores a record as the source does")


def see_record(screen: Screen, opened_by: str) -> None:
    pack = json.loads(_SAMPLE.read_bytes())["deals"][0]["pack"]
    screen.window(_TITLE)

    def copied() -> bool:
        screen.press("ctrl+shift+c")  # copies the deal that is in sight
        return pack in screen.clipboard()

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


def _focused_button(screen: Screen) -> tuple[int, int] | None:
    ring = (np.asarray(screen.grab()) == _FOCUS).all(axis=2)
    framed = ring[:-1] & ring[1:]  # two pixels thick, unlike the line under a link
    edges = np.flatnonzero(framed.sum(axis=1) > 60)
    if not edges.size or edges[-1] - edges[0] < 15:
        return None
    return int(np.median(np.flatnonzero(framed[edges[0]]))), int(edges[0]) + 12


def _cards_played(data_folder: Path) -> int:
    """Read from a copy, which cannot disturb the game; a torn copy counts as none."""
    with tempfile.TemporaryDirectory() as copy, suppress(OSError, sqlite3.Error):
        for file in data_folder.glob("games.sqlite*"):
            shutil.copy(file, copy)
        with closing(sqlite3.connect(Path(copy, "games.sqlite"))) as games:
            deals = games.execute("SELECT actions FROM deals").fetchall()
            return sum(actions.count("play ") for (actions,) in deals)
    return 0
