"""The README's two commands, in a minimal Debian 12 that has only Python."""

import os
import pty
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from installers.project import CHECKOUT
from installers.shell import Word, output, run

from proof import game
from proof.checks import check
from proof.on_debian import HOME, Debian, fresh_debian
from proof.screen import Screen

_RUN = ["python3", f"{HOME}/alsos/packaging/run.py"]
_PASSWORD = "tarokk"
_CERTIFICATES = Path("/etc/ssl/certs/ca-certificates.crt")


def checkout(screen: Screen) -> None:
    with fresh_debian(screen, "python-root", ["python3"]) as debian:
        _as_an_ordinary_user(debian, _received(debian))
    with fresh_debian(screen, "python-root", ["python3"]) as debian:
        status, said = _unattended(debian.root.command(*_received(debian), *_RUN, "test", "-q"))
        check(status == 0, f"as root without a terminal, the tests pass: {_last(said, status)}")


def _as_an_ordinary_user(debian: Debian, pip: list[str]) -> None:
    play, test = debian.as_player("env", *pip, *_RUN), debian.as_player("env", *pip, *_RUN, "test")
    _is_left_as_it_was(debian, _unattended(play), "no sudo", "without sudo")
    debian.root.apt("update")
    debian.root.apt("install", "sudo")
    debian.root.run("sh", "-c", f"echo player:{_PASSWORD} | chpasswd")
    (debian.root.folder / "etc/sudoers.d/player").write_text("player ALL=(ALL) ALL\n")
    _is_left_as_it_was(debian, _unattended(test), "password is required", "without a terminal")
    _is_left_as_it_was(debian, _typing(play, {"[Y/n]": "n"}), "[Y/n]", "when the user declines")

    consent = {"[Y/n]": "", "password for player": _PASSWORD}
    status, said = _typing([*test, "-q"], consent)
    check(status == 0, f"after a yes and a password, the tests pass: {_last(said, status)}")
    status, said = _typing([*play, "--self-test"], consent)
    check("libxcb-cursor0" in said, "the game asks for what only a window needs")
    game.check_self_test(said)
    with debian.screen.showing(play) as process:
        game.play(debian.screen, debian.saved)
        game.close(debian.screen)
        check(process.wait(60) == 0, "the window closes cleanly")


def _received(debian: Debian) -> list[str]:
    """Copies the checkout in, and returns the settings that make pip work as it does here."""
    names = output("git", "ls-files", "-z", cwd=CHECKOUT).split("\0")[:-1]
    (debian.home / "alsos").mkdir()
    run("cp", "--parents", *names, debian.home / "alsos", cwd=CHECKOUT)
    debian.root.run("chown", "--recursive", "player:", HOME)
    # A new container has not fetched apt's lists yet.
    shutil.rmtree(debian.root.folder / "var/lib/apt/lists")
    index = [f"{name}={value}" for name, value in os.environ.items() if name == "PIP_INDEX_URL"]
    return [f"PIP_CERT={debian.receive(_CERTIFICATES)}", *index]


def _is_left_as_it_was(debian: Debian, ending: tuple[int, str], words: str, when: str) -> None:
    status, said = ending
    untouched = not (debian.root.folder / "usr/bin/gcc").exists()
    advised = words in said and "sudo apt install python3.11-venv" in said
    check(status == 1 and untouched and advised, f"{when}, it stops and gives the command")


def _last(said: str, status: int) -> str:
    return said if status else said.splitlines()[-1]


def _unattended(command: Sequence[Word]) -> tuple[int, str]:
    done = subprocess.run(
        command, input="", capture_output=True, text=True, start_new_session=True, check=False
    )
    return done.returncode, done.stderr + done.stdout


def _typing(command: Sequence[Word], answers: dict[str, str]) -> tuple[int, str]:
    """Runs a command in a terminal, and types the answer to each question that it asks."""
    child, terminal = pty.fork()
    if child == 0:
        os.execvp(command[0], [*command])
    said, waiting = b"", dict(answers)
    while True:
        try:
            said += os.read(terminal, 4096)
        except OSError:  # how Linux says that the command has ended
            break
        for question in [question for question in waiting if question.encode() in said]:
            os.write(terminal, f"{waiting.pop(question)}\n".encode())
    os.close(terminal)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), said.decode(errors="replace")
