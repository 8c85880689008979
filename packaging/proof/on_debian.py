"""The Linux results, in a minimal Debian 12 that has no Python, as an ordinary user."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from installers import debian_root
from installers.debian_root import DebianRoot
from installers.project import CACHE, RUNTIME, VERSION
from installers.shell import Word, emptied, output, run

from proof import first_release, game, sound, upgrade
from proof.checks import built, check, contents
from proof.screen import Screen

HOME = "/home/győző"
_START_UP_LIMIT = 1.5
# What docs/installing.md says the portable archive expects of a desktop.
_DESKTOP = (
    "fonts-dejavu-core libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libgssapi-krb5-2"
    " libpulse0 libx11-xcb1 libxcb-randr0 libxcb-render0 libxcb-shape0 libxkbcommon-x11-0 xz-utils"
)


class Debian:
    def __init__(self, screen: Screen, folder: Path) -> None:
        self.screen = screen
        self.root = DebianRoot(folder, [Path("/tmp/.X11-unix")])
        self.home = folder / HOME[1:]
        self.saved = self.home / ".local/share/Alsos"
        self.program = folder / "usr/lib/alsos"
        self.root.run("useradd", "--create-home", "--home-dir", HOME, "player")
        self.root.apt("update")

    def receive(self, file: Path) -> str:
        shutil.copy(file, self.root.folder / "tmp")
        return f"/tmp/{file.name}"

    def as_player(self, *words: Word) -> list[Word]:
        settings = [f"HOME={HOME}", f"DISPLAY={self.screen.display}"]
        user = ["setpriv", "--reuid=player", "--regid=player", "--clear-groups"]
        return self.root.command(*settings, *user, "timeout", "--foreground", "1800", *words)

    def install(self, installer: Path) -> None:
        self.root.apt("install", self.receive(installer))

    upgrade = install

    def uninstall(self) -> None:
        self.root.apt("purge", "alsos")

    def listed_version(self) -> str:
        return output(*self.root.command("dpkg-query", "-Wf", "${Version}", "alsos"))

    def console(self, *words: Word) -> list[Word]:
        return self.as_player("alsos", *words)

    desktop = console

    def document(self, name: str) -> tuple[Path, str]:
        return self.home / name, f"{HOME}/{name}"

    def try_out(self, program: str) -> None:
        check(not list(self.root.folder.glob("usr/bin/python*")), "the system has no Python")
        check(VERSION in output(*self.as_player(program, "--version")), "--version prints")
        game.check_self_test(output(*self.as_player(program, "--self-test")))
        game.check_arena(output(*self.as_player(program, *game.ARENA)))
        game.check_rounds(lambda *words: output(*self.as_player(program, *words)))
        speaker = emptied(self.root.folder / "srv/sound")
        heard = self.as_player("env", "PULSE_SERVER=unix:/srv/sound/socket", program)
        with sound.listening(speaker), self.screen.showing(heard) as process:
            game.play(self.screen, self.saved)
            game.close(self.screen)
            check(process.wait(60) == 0, "the window closes cleanly")
        record = f"{HOME}/{game.write_record(self.home).name}"
        game.check_replay(output(*self.as_player(program, "replay", record, "--json")))
        with self.screen.showing(self.as_player(program, record)) as process:
            game.see_record(self.screen, "the command line")
            process.wait(60)
        game.check_no_reports(self.saved)


@contextmanager
def fresh_debian(
    screen: Screen, name: str = "minimal-root", packages: Sequence[str] = ()
) -> Iterator[Debian]:
    minimal = debian_root.bootstrap(name, "bookworm", packages)
    with tempfile.TemporaryDirectory(prefix="proof-root-", dir=CACHE) as folder:
        run("cp", "--archive", f"{minimal}/.", folder)
        yield Debian(screen, Path(folder))


def package(screen: Screen) -> None:
    with fresh_debian(screen) as debian:
        root, deb = debian.root, debian.receive(built(".deb"))
        root.apt("install", deb)
        game.check_resources(debian.program / RUNTIME)
        # Sound is optional to the game, so a library that it lacks would go unnoticed.
        libraries = output(
            *root.command(
                f"LD_LIBRARY_PATH=/usr/lib/alsos/{RUNTIME}",
                *("find", "/usr/lib/alsos", "-type", "f", "-name", "*.so*", "!", "-name", "*gtk3*"),
                *("!", "-name", "*cups*", "-exec", "ldd", "{}", "+"),
            )
        )
        check("not found" not in libraries, "Depends brings every library that is linked to")
        debian.try_out("alsos")
        _open_as_the_desktop_does(debian)

        games = contents(debian.saved)
        root.apt("install", "--reinstall", deb)
        check(contents(debian.saved) == games, "installing over it keeps the games")
        debian.uninstall()
        left = [path for path in (root.folder / "usr").rglob("*") if "alsos" in path.name.lower()]
        check(not left, "purging leaves nothing in /usr")
        check(contents(debian.saved) == games, "purging keeps the games")


def package_upgrade(screen: Screen, older: Path) -> None:
    packages = built(".deb", older, first_release.VERSION), built(".deb")
    with fresh_debian(screen) as debian:
        upgrade.prove(debian, *packages)


def _open_as_the_desktop_does(debian: Debian) -> None:
    """GLib's launcher finds the program by the file's type, as a file manager would."""
    debian.root.apt("install", "libglib2.0-bin", "shared-mime-info", "desktop-file-utils")
    debian.root.run("desktop-file-validate", "/usr/share/applications/alsos.desktop")
    double_click = debian.as_player("gio", "open", f"{HOME}/{game.RECORD_NAME}")
    with debian.screen.showing(double_click):
        game.see_record(debian.screen, "a double-click")
    game.cut_short(debian.home / game.RECORD_NAME)
    with debian.screen.showing(double_click):
        game.see_refusal(debian.screen)


def portable(screen: Screen) -> None:
    with fresh_debian(screen) as debian:
        debian.root.apt("install", *_DESKTOP.split())
        place = f"{HOME}/régi kártyák"
        run(*debian.as_player("mkdir", place))
        run(*debian.as_player("tar", "-xf", debian.receive(built(".tar.xz")), "-C", place))
        game.check_resources(debian.home / f"régi kártyák/alsos-{VERSION}" / RUNTIME)
        debian.try_out(f"{place}/alsos-{VERSION}/alsos")


def start_up(screen: Screen) -> None:
    """From starting the installed program to the start screen. It needs a quiet machine."""
    with fresh_debian(screen) as debian:
        debian.install(built(".deb"))
        first, *later = (seconds_to_table(debian) for _ in range(10))
    print(f"  first start {first:.2f} s, then", *(f"{seconds:.2f}" for seconds in later))
    median = statistics.median(later)
    check(median <= _START_UP_LIMIT, f"the median, {median:.2f} s, is within {_START_UP_LIMIT} s")


def seconds_to_table(debian: Debian) -> float:
    start = time.monotonic()
    with debian.screen.showing(debian.as_player("alsos")) as process:
        while not game.is_painted(debian.screen) and time.monotonic() < start + 30:
            time.sleep(0.03)
        seconds = time.monotonic() - start
        game.close(debian.screen)
        process.wait(60)
    return seconds
