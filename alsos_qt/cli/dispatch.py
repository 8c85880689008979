"""The command line. Each command imports what it needs, so that the window opens quickly."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from alsos_qt import __version__, system_libraries
from alsos_qt.console import on_interrupt, run_quietly

_COMMANDS = {
    "replay": "alsos_qt.cli.replay",
    "review": "alsos_qt.cli.review",
    "export": "alsos_qt.cli.export",
    "arena": "alsos_qt.cli.arena",
    "round": "alsos_qt.cli.duplicate",
}
_MORE = """other commands (each has its own --help):
  alsos replay FILE     check a record and print each settlement
  alsos review FILE     grade and explain each decision of one seat
  alsos export FOLDER   write every stored match as a record
  alsos arena A B       play a duplicate match between two computer players
  alsos round CODE      print what the regulars score in a duplicate round"""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")

    def _print_message(self, message: str, file: Any = None) -> None:
        """argparse's own would let --help succeed on a full disk."""
        print(message, end="", file=file or sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        with suppress(AttributeError):  # a console that lacks a letter must not stop the program
            stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    if words and words[0] in _COMMANDS:
        return run_quietly(lambda: _command(words[0], words[1:]))
    return run_quietly(lambda: _window(words))


def _command(name: str, words: list[str]) -> int:
    module = import_module(_COMMANDS[name])
    parser = _Parser(prog=f"alsos {name}", description=module.__doc__)
    module.add_arguments(parser)
    return int(module.run(parser.parse_args(words)))


def _window(words: list[str]) -> int:
    parser = _Parser(
        prog="alsos",
        description="Play Alsós against the computer.",
        epilog=_MORE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, help="an .alsos record or rule set to open")
    parser.add_argument("--version", action="version", version=f"Alsós {__version__}")
    parser.add_argument("--self-test", action="store_true", help="play two deals in the window")
    parser.add_argument("-platform", help=argparse.SUPPRESS)  # Qt's own
    parser.add_argument("--from-desktop", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args(words)
    # Without a console, the window itself must say what is wrong with the file.
    unheard = args.from_desktop or sys.__stderr__ is None
    if args.file and not unheard:
        _check_file(parser, args.file)
    if args.platform:
        os.environ["QT_QPA_PLATFORM"] = args.platform
    if args.self_test and not system_libraries.has_screen():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if obstacle := system_libraries.obstacle():
        print(f"alsos: {obstacle}", file=sys.stderr)
        return 1
    # Qt's event loop would swallow a KeyboardInterrupt. What is saved outlives a kill.
    with on_interrupt(signal.SIG_DFL):
        if args.self_test:
            from alsos_qt.ui.shell.self_test import self_test

            return self_test()
        from alsos_qt.ui.shell.app import run

        return run(args.file)


def _check_file(parser: _Parser, path: Path) -> None:
    from alsos_qt.storage.records.faults import RecordError
    from alsos_qt.storage.records.files import read_text
    from alsos_qt.storage.rule_set_file import parse_either

    try:
        parse_either(read_text(path))
    except RecordError as error:
        parser.error(f"{path}: {error}")
