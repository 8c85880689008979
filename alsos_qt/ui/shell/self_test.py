"""`alsos --self-test`: a deal for two and a deal for three, through the real window."""

import os
import pkgutil
import shutil
import sys
import tempfile
import traceback
from collections.abc import Iterator
from functools import partial
from importlib import import_module

from PySide6.QtGui import QFontDatabase
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest

import alsos_qt
from alsos_qt.ai import make_player, solver_problem
from alsos_qt.console import INTERRUPTED, on_interrupt
from alsos_qt.engine import PACK, Contract, Rules
from alsos_qt.languages import SOURCE_LANGUAGE, language_codes
from alsos_qt.paths import resource
from alsos_qt.storage.records.files import decoded

from ..art.fonts import BUNDLED
from ..home.page import HomePage
from ..learn.printing import summary_pdf
from ..navigation.routes import StartScreen
from ..play.match_setup import OPPONENT_LEVELS, PLAYERS
from ..preferences import SPEED
from ..text.language import set_language, translate
from .app import application, open_window
from .autoplay import Stuck, click, play_deal
from .window import MainWindow


def self_test() -> int:
    faults: list[BaseException] = []
    lines: list[str] = []  # printed at the end, so that a closed pipe is no fault of the game
    with (
        tempfile.TemporaryDirectory(prefix="alsos-", ignore_cleanup_errors=True) as home,
        on_interrupt(partial(_give_up, home)),
    ):
        os.environ["ALSOS_HOME"] = home
        application()
        window = open_window()
        try:
            QTest.qWait(1)
            sys.excepthook = lambda _kind, error, _trace: faults.append(error)
            lines += _check_parts()
            for players in (2, 3):
                lines.append(_play(window, players))
        except Exception as error:
            faults.append(error)
        finally:
            window.close()
    for fault in faults:
        traceback.print_exception(fault)
    print(*lines, "self-test failed" if faults else "self-test passed", sep="\n")
    return 1 if faults else 0


def _give_up(home: str, *_: object) -> None:
    shutil.rmtree(home, ignore_errors=True)
    os._exit(INTERRUPTED)  # an exception would end in the slot that it interrupted


def _check_parts() -> Iterator[str]:
    if problem := solver_problem():
        if getattr(sys, "frozen", False):
            raise Stuck(problem)
        yield f"every level plays as beginner: {problem}"
    else:  # an installer may have left out what a page imports only when it opens
        for module in pkgutil.walk_packages(alsos_qt.__path__, "alsos_qt."):
            if not module.name.endswith("__main__"):
                import_module(module.name)
    for encoding in ("utf-8", "utf-16", "cp1250"):
        if "Győző" not in decoded('{"name": "Győző"}'.encode(encoding)):
            raise Stuck(f"a record in {encoding} cannot be read")
    import_module("PySide6.QtPrintSupport")
    if not summary_pdf(Rules.preset("house", 2)).startswith(b"%PDF"):
        raise Stuck("the summary of the rules cannot be printed")
    for pack in ("tell", "large", "index"):
        for card in PACK:
            if not QSvgRenderer(str(resource("cards", pack, f"{card}.svg"))).isValid():
                raise Stuck(f"no picture of {card} in {pack}")
    for family in BUNDLED:
        if not QFontDatabase.hasFamily(family):
            raise Stuck(f"the font {family} cannot be loaded")
    _check_languages()


def _check_languages() -> None:
    qt_text, qt_translates = ("QPlatformTheme", "Cancel"), False
    for code in set(language_codes()) - {SOURCE_LANGUAGE}:
        set_language(code)
        if translate("Language", "English") == "English":
            raise Stuck(f"the catalogue for {code!r} cannot be read")
        qt_translates |= translate(*qt_text) != qt_text[1]  # Qt does not have every language
    if not qt_translates:
        raise Stuck("Qt's own translations are missing")


def _play(window: MainWindow, players: int) -> str:
    window.prefs[SPEED], window.prefs[PLAYERS] = "unpaced", players
    for level in OPPONENT_LEVELS.values():
        window.prefs[level] = "master"
    window.go(StartScreen())
    assert isinstance(window.page, HomePage)
    click(window.page.play_button)
    page = window.table_page
    if page is None:
        raise Stuck("Play did not open the table")
    controller = window.controller
    seats = (seat for seat in range(players) if seat != controller.viewer)
    levels = {type(controller.players[seat]).__name__.lower() for seat in seats}
    if levels != {"master"} and not solver_problem():
        raise Stuck(f"{levels} sat down in master's place")
    table = f"{players} players, against {', '.join(levels)}"
    while True:
        play_deal(page, make_player("beginner"))
        result = page.controller.deal.result
        assert result and page.dialog
        if result.contract is not Contract.THROWN_IN:
            return f"{table}: {result.contract}, scores {list(result.scores)}"
        click(page.dialog.default)
