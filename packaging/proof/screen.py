"""A virtual X screen with a window manager, a mouse, a keyboard and a camera."""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from installers.project import DIST, BuildError
from installers.shell import Word, emptied, need
from PIL import Image, ImageGrab

from proof.checks import wait_for


@dataclass(frozen=True)
class Screen:
    display: str
    album: Path

    def xdotool(self, *words: object) -> str:
        return self._ask("xdotool", *words)

    def clipboard(self) -> str:
        return self._ask("timeout", 10, "xclip", "-out", "-selection", "clipboard")

    def _ask(self, *words: object) -> str:
        command = ["env", f"DISPLAY={self.display}", "LC_ALL=C.UTF-8", *map(str, words)]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout

    def find(self, title: str) -> str | None:
        """The topmost window whose title matches."""
        for window in reversed(self.xdotool("search", "--onlyvisible", "--name", ".").split()):
            if re.search(title, self.xdotool("getwindowname", window).strip()):
                return window
        return None

    def window(self, title: str) -> str:
        window = wait_for(lambda: self.find(title), f"a window called {title}")
        self.xdotool("windowactivate", window)
        self.settle()
        return window

    def press(self, *keys: str) -> None:
        self.xdotool("key", "--delay", 150, *keys)

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", x, y, "sleep", 0.15, "click", 1)

    def sweep(self, places: Iterable[int], y: int) -> None:
        """Clicks along a line."""
        for x in places:
            self.xdotool("mousemove", x, y, "click", 1)

    def paste(self, text: str) -> None:
        """Typing a letter that the keyboard lacks would race with the change of its layout."""
        with self._offering(text):
            self.press("ctrl+v")
            self.settle()

    @contextmanager
    def _offering(self, text: str) -> Iterator[None]:
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_text(text, "utf-8")
            owner = ["xclip", "-quiet", "-selection", "clipboard", "-display", self.display]
            with started(["sh", "-c", 'exec "$@" 2>/dev/null', "sh", *owner, file.name]):
                wait_for(lambda: self.clipboard() == text, "the clipboard", 30)
                time.sleep(1)  # Wine hears of it a little later
                yield

    def grab(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.display)

    def settle(self, seconds: float = 20, quiet: float = 1) -> None:
        """Waits until nothing has moved for `quiet` seconds."""
        deadline, before = time.monotonic() + seconds, None
        while time.monotonic() < deadline and (now := self.grab().tobytes()) != before:
            before = now
            time.sleep(quiet)

    def turn_page(self, keys: str, name: str) -> None:
        """Presses, waits until a fifth of the screen has changed, and photographs it."""
        before = np.asarray(self.grab())
        self.press(keys)
        wait_for(lambda: (np.asarray(self.grab()) != before).any(axis=2).mean() > 0.2, name, 90)
        self.settle()
        self.photograph(name)

    def photograph(self, name: str) -> None:
        picture = self.grab()
        number = len(list(self.album.glob("*.png"))) + 1
        picture.crop(picture.getbbox()).save(self.album / f"{number:02}-{name}.png")

    @contextmanager
    def showing(self, command: Sequence[Word]) -> Iterator[subprocess.Popen[str]]:
        """Runs a program that has a window, which is photographed if a check fails."""
        with started(command) as process:
            try:
                yield process
            except (BuildError, subprocess.TimeoutExpired):
                self.photograph("failure")
                raise


@contextmanager
def started(command: Sequence[Word], stdout: int | None = None) -> Iterator[subprocess.Popen[str]]:
    """Runs a command in the background, and ends it with its children afterwards."""
    with subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=stdout, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def virtual_screen(name: str, display: str | None = None) -> Iterator[Screen]:
    for tool in ("xdotool", "xclip"):
        need(tool, f"the {tool} package")
    size = ["-screen", "0", "1366x768x24"]  # the commonest small laptop
    server = [need("Xvfb", "the xvfb package"), "-displayfd", "1", "-nolisten", "tcp", *size]
    server += [display] if display else []
    with ExitStack() as running:
        xvfb = running.enter_context(started([*server, "-noreset"], subprocess.PIPE))
        assert xvfb.stdout
        if not (number := xvfb.stdout.readline().strip()):
            raise BuildError("Xvfb did not start")
        screen = Screen(f":{number}", emptied(DIST / "proof" / name))
        manager = ["env", f"DISPLAY={screen.display}", need("openbox", "the openbox package")]
        running.enter_context(started(manager, subprocess.DEVNULL))
        wait_for(lambda: screen.xdotool("get_num_desktops"), "the window manager")
        yield screen
