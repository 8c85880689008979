"""The setup program, in a fresh Wine prefix whose user and folder have an ő and a space."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pefile  # type: ignore[import-untyped]
from installers import wine
from installers.project import RUNTIME, VERSION
from installers.shell import Word, emptied, output, run

from proof import first_release, game, sound, upgrade
from proof.checks import built, check, contents, wait_for
from proof.screen import Screen

_USER = "Győző"
_FOLDER = r"C:\Győző kártyái\Alsós"
# NSIS takes the rest of the line as the folder, and only without quotes.
_INTO_FOLDER = f"/D={_FOLDER}".split()
_SPEAKERS_KEY = r"HKLM\Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render"
_CONTAINER_ID = "{8C7ED206-3F8A-4827-B3AB-AE9E1FAEFC6C},2"


class Windows:
    def __init__(self, screen: Screen, name: str) -> None:
        self.screen = screen
        self.speaker = emptied(wine.SHARED / f"{name}-sound")
        devices = (f"DISPLAY={screen.display}", f"PULSE_SERVER=unix:{self.speaker}/socket")
        self.prefix = wine.Prefix(wine.SHARED / f"{name}-prefix", (*devices, f"USER={_USER}"))
        self.prefix.create()
        self.home = self.path(rf"C:\users\{_USER}")
        self.saved = self.home / "AppData/Local/Alsos"
        self.setup = self.home / "Downloads/alsos-setup.exe"
        self.program = self.path(_FOLDER)
        self.start_menu = self.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.desktop_icon = self.home / "Desktop/Alsós.lnk"

    def path(self, dos_path: str) -> Path:
        return self.prefix.folder / "drive_c" / dos_path[3:].replace("\\", "/")

    def command(self, *words: Word, locale: str = "en_US") -> list[Word]:
        return self.prefix.command("env", f"LANG={locale}.UTF-8", "wine", *words, seconds=900)

    def exit_code(self, *words: Word) -> int:
        return subprocess.run(
            self.command(*words), stdin=subprocess.DEVNULL, check=False
        ).returncode

    def plug_in_speakers(self) -> None:
        """Qt passes over a speaker without a container ID; Windows gives one, Wine does not."""
        output(*self.command("rundll32", "winmm.dll,waveOutGetNumDevs"))
        for key in output(*self.command("reg", "query", _SPEAKERS_KEY)).split():
            value = ("/v", _CONTAINER_ID, "/d", key.rpartition("\\")[2], "/f")
            output(*self.command("reg", "add", rf"{key}\Properties", *value))

    def wait(self) -> None:
        """Until every program has ended; the registry's files are then up to date too."""
        run(*self.prefix.command("wineserver", "--wait", seconds=120))

    def registry(self, hive: str = "user") -> str:
        self.wait()
        return (self.prefix.folder / f"{hive}.reg").read_text("utf-8")

    def install(self, installer: Path) -> None:
        shutil.copy(installer, self.setup)
        output(*self.command(self.setup, "/S", *_INTO_FOLDER))

    def upgrade(self, installer: Path) -> None:
        """By the wizard, which must find the older version's folder by itself."""
        shutil.copy(installer, self.setup)
        _wizard(self, "en_US", "Install Alsós", pages=["welcome"])

    def uninstall(self) -> None:
        output(*self.command(rf"{_FOLDER}\uninstall-alsos.exe", "/S"))
        self.wait()

    def listed_version(self) -> str:
        """Every entry's, so that one left over would show."""
        return " ".join(re.findall(r'"DisplayVersion"="(.*)"', self.registry()))

    def console(self, *words: Word) -> list[Word]:
        return self.command(rf"{_FOLDER}\alsos-cli.exe", *words)

    def desktop(self, *words: Word) -> list[Word]:
        return self.command("start", "/wait", rf"{_FOLDER}\alsos.exe", *words)

    def document(self, name: str) -> tuple[Path, str]:
        dos_path = rf"C:\users\{_USER}\Documents\{name}"
        return self.path(dos_path), dos_path


@contextmanager
def fresh_windows(screen: Screen, name: str) -> Iterator[Windows]:
    windows = Windows(screen, name)
    try:
        yield windows
    finally:
        subprocess.run(windows.prefix.command("wineserver", "--kill"), check=False)


def setup_upgrade(screen: Screen, older: Path) -> None:
    setups = built("setup.exe", older, first_release.VERSION), built("setup.exe")
    with fresh_windows(screen, "upgrade") as windows:
        upgrade.prove(windows, *setups)


def setup_program(screen: Screen) -> None:
    setup = built("setup.exe")
    with fresh_windows(screen, "proof") as windows:
        shutil.copy(setup, windows.setup)
        _install_in_hungarian(windows)
        _play(windows)
        _install_again(windows)
        _uninstall(windows)
        _install_in_english(windows)


def _wizard(
    windows: Windows,
    locale: str,
    title: str,
    *arguments: str,
    pages: Sequence[str] = ("welcome", "folder"),
) -> None:
    """Clicks through to the last page, and leaves "start the game now" unticked."""
    screen, entry = windows.screen, windows.start_menu / "Alsós.lnk"
    began = time.time()
    with screen.showing(windows.command(windows.setup, *arguments, locale=locale)) as setup:
        screen.window("^Alsós$")
        screen.photograph(f"{locale}-language")
        screen.press("Return")
        for page in pages:
            screen.window(title)
            screen.photograph(f"{locale}-{page}")
            screen.press("Return")
        wait_for(lambda: entry.exists() and entry.stat().st_mtime > began, "the shortcut", 600)
        screen.settle()
        screen.window(title)
        screen.photograph(f"{locale}-finish")
        screen.press("space", *(["Tab", "space"] if locale == "en_US" else []), "Return")
        check(setup.wait(120) == 0, f"the wizard runs to its end in the {locale} locale")


def _install_in_hungarian(windows: Windows) -> None:
    _wizard(windows, "hu_HU", "Az Alsós telepítése", *_INTO_FOLDER)
    folder = windows.path(_FOLDER)
    with pefile.PE(folder / "alsos.exe", fast_load=True) as program:
        subsystem = pefile.SUBSYSTEM_TYPE[program.OPTIONAL_HEADER.Subsystem]
    check(subsystem.endswith("WINDOWS_GUI"), f"{_FOLDER} has alsos.exe, which opens no console")
    check(b'level="asInvoker"' in windows.setup.read_bytes(), "it asks for no administrator")
    check("alsos" not in windows.registry("system").lower(), "it wrote nothing machine-wide")
    check(f'"DisplayVersion"="{VERSION}"' in windows.registry(), "Apps lists it")
    check(windows.desktop_icon.exists(), "the desktop icon is there")
    game.check_resources(folder / RUNTIME)
    check(not list(folder.rglob("icu*")), "the stand-in ICU is not in the program")


def _play(windows: Windows) -> None:
    screen, console = windows.screen, rf"{_FOLDER}\alsos-cli.exe"
    check(VERSION in output(*windows.command(console, "--version")), "alsos-cli.exe prints")
    game.check_self_test(output(*windows.command(console, "--self-test")))
    silent = windows.exit_code("start", "/wait", rf"{_FOLDER}\alsos.exe", "--self-test")
    check(silent == 0, "--self-test passes without a console too")
    game.check_arena(output(*windows.command(console, *game.ARENA)))
    game.check_rounds(lambda *words: output(*windows.console(*words)))
    # The other runs have the Western code page, which lacks ő. Wine's shortcuts cannot do without.
    shortcut = windows.start_menu / "Alsós.lnk"
    from_menu = windows.command("start", "/wait", "/unix", shortcut, locale="hu_HU")
    with sound.listening(windows.speaker):
        windows.plug_in_speakers()
        with screen.showing(from_menu):
            game.play(screen, windows.saved)
            refused = windows.exit_code(windows.setup, "/S")
            check(refused == 2, "the setup will not replace a game that is running")
            game.close(screen)
            windows.wait()
    game.write_record(windows.home / "Documents")
    record = rf"C:\users\{_USER}\Documents\{game.RECORD_NAME}"
    game.check_replay(output(*windows.command(console, "replay", record, "--json")))
    # Windows merges the user's file types into the machine's; Wine needs them copied.
    for key in (".alsos", "Alsos.Record"):
        places = (rf"{hive}\Software\Classes\{key}" for hive in ("HKCU", "HKLM"))
        output(*windows.command("reg", "copy", *places, "/s", "/f"))
    with screen.showing(windows.command("start", "/wait", record)):
        game.see_record(screen, "a double-click")
        windows.wait()
    game.cut_short(windows.path(record))
    with screen.showing(windows.command("start", "/wait", record)):
        game.see_refusal(screen)
        windows.wait()
    game.check_no_reports(windows.saved)


def _install_again(windows: Windows) -> None:
    stray = windows.program / RUNTIME / "stray.dll"
    stray.touch()
    games = contents(windows.saved)
    refused = windows.exit_code(windows.setup, "/S", r"/D=Z:\proc\Alsos")
    check(refused == 2 and stray.exists(), "an unwritable folder is refused, and nothing lost")
    check(windows.exit_code(windows.setup, "/S") == 0, "it installs silently over itself")
    check(stray.parent.is_dir() and not stray.exists(), "the earlier files are gone")
    check(contents(windows.saved) == games, "installing over it keeps the games")


def _uninstall(windows: Windows) -> None:
    screen, folder = windows.screen, windows.path(_FOLDER)
    own = game.write_record(folder)
    games = contents(windows.saved)
    with screen.showing(windows.command(rf"{_FOLDER}\uninstall-alsos.exe")):
        screen.window("Az Alsós eltávolítása")
        screen.photograph("hu_HU-uninstall")
        screen.press("Return")
        wait_for(lambda: not windows.desktop_icon.exists(), "the uninstaller")
        screen.settle()
        screen.photograph("hu_HU-uninstalled")
        screen.press("Return")
        registry = windows.registry()
    check(list(folder.iterdir()) == [own], "uninstalling leaves only the player's own file")
    check(not list(windows.start_menu.glob("Als*")), "the Start menu entry is gone")
    ours = r"^\[Software\\\\(Classes\\\\\.?alsos|.*Uninstall\\\\alsos)"
    check(not re.search(ours, registry, re.M | re.I), "the association and Apps entry are gone")
    check(contents(windows.saved) == games, "uninstalling keeps the games")


def _install_in_english(windows: Windows) -> None:
    _wizard(windows, "en_US", "Install Alsós")
    folder = windows.home / "AppData/Local/Programs/Alsos"
    check((folder / "alsos.exe").exists(), "the usual folder is the user's own")
    check(not windows.desktop_icon.exists(), "the desktop icon can be declined")
    windows.exit_code(folder / "uninstall-alsos.exe", "/S")
    windows.wait()
    check(not folder.exists(), "a silent uninstall removes the folder")
