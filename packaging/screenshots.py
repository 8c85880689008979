"""Renders every phase of both rule sets at every supported size, to be looked at.

    python packaging/screenshots.py FOLDER [SCREEN ...]

A screen is WIDTHxHEIGHT@SCALE:LANGUAGE:TEXT, such as 1920x1080@1.5:hu:100. Each gets a folder
of pictures. With `readme` as the screen, the README's pictures are written instead.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from alsos_qt.ai import make_player
from alsos_qt.engine import Deal, Length, Match, Phase, Rules, Verb
from alsos_qt.storage.sitting import GUEST, Computer, Person, Sitting
from alsos_qt.ui import preferences
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play import match_setup
from alsos_qt.ui.play.dialogs.figures import FirstTrickStrip
from alsos_qt.ui.play.page import PlayPage
from alsos_qt.ui.shell import app, autoplay
from alsos_qt.ui.shell.window import MainWindow

SCREENS = (
    "1024x640@1:en:100",
    "1024x640@1:hu:140",
    "1920x1080@1:hu:100",
    "1920x1080@1.5:en:120",
    "3840x2160@2:hu:100",
    "3840x2160@1:en:100",
)


def played(rules: Rules, number: int) -> list[Deal]:
    deals, player = [Deal.numbered(rules, number)], make_player("beginner", seed=number)
    while (seat := deals[-1].to_act) is not None:
        deals.append(deals[-1].after(player.choose(deals[-1].view(seat))))
    return deals


def phases(rules: Rules) -> Iterator[Deal]:
    """For each phase, the position with the most choices among a few hundred deals."""
    best: dict[Phase, tuple[int, Deal]] = {}
    for number in range(1, 300):
        for deal in played(rules, number):
            actions = deal.legal_actions()
            talk = sum(action.verb is not Verb.PLAY for action in actions)
            rank = 10 * (len(deal.table.trick) + len(deal.table.bets)) + talk
            asked = deal.to_act is None or (deal.to_act == 0 and len(actions) > 1)
            if asked and rank > best.get(deal.phase, (0,))[0]:
                best[deal.phase] = rank, deal
    return (best[phase][1] for phase in Phase if phase in best)


def sit(window: MainWindow, deal: Deal, length: Length) -> PlayPage:
    window.seating.play(match_setup.seated(window.prefs, Match(deal.rules, length, (deal,))))
    assert window.table_page
    if window.banner:
        window.banner.hide()
    autoplay.wait_for_turn(window.table_page)
    return window.table_page


def opened(width: int, height: int, language: str, text: int) -> MainWindow:
    # The program keeps its own colours, so every picture is taken under a dark system theme.
    app.application().styleHints().setColorScheme(Qt.ColorScheme.Dark)
    prefs = preferences.Preferences()
    prefs[preferences.LANGUAGE], prefs[preferences.TEXT_SIZE] = language, text
    prefs[preferences.SPEED] = "unpaced"
    window = app.open_window()
    window.showNormal()  # a small screen opens it maximised
    window.resize(width, height)
    QTest.qWait(400)
    return window


def save(window: MainWindow, path: Path) -> None:
    for _ in range(4):  # a slow restyling can use up a wait, and leave the layout undone
        QTest.qWait(10)
    path.parent.mkdir(parents=True, exist_ok=True)
    window.grab().save(str(path))


def render(window: MainWindow, folder: Path) -> None:
    save(window, folder / "00-start.png")
    window.go(routes.Regulars())
    save(window, folder / "01-regulars.png")
    window.go(routes.DuplicateRounds())
    save(window, folder / "02-duplicate-rounds.png")
    for preset, players in (("house", 2), ("classic", 3)):
        for deal in phases(Rules.preset(preset, players)):
            page = sit(window, deal, Length(deals=1) if deal.result else Length.usual(deal.rules))
            name = f"{preset}-{deal.phase.value:02}-{deal.phase.name.lower()}"
            save(window, folder / f"{name}.png")
            if isinstance(page.dialog, FirstTrickStrip):
                autoplay.click(page.dialog.more)
                save(window, folder / f"{name}-talk.png")
            elif deal.phase is Phase.PLAY and deal.table.tricks:
                page.show_last_trick()
                save(window, folder / f"{name}-last-trick.png")
                page.close_aside()
                page.controller.set_open_hands(True)
                save(window, folder / f"{name}-open-hands.png")
            elif deal.result and page.dialog:
                autoplay.click(page.dialog.default)
                save(window, folder / f"{name}-match.png")
    together(window, folder)
    window.close()


def together(window: MainWindow, folder: Path) -> None:
    window.go(routes.PlayTogether())
    save(window, folder / "together-seating.png")
    deals = played(Rules.preset("classic", 3), 5)
    due = next(d for d in deals if d.table.tricks and len(d.table.trick) == 2 and d.to_act != 2)
    seats = Person("Nagypapa"), Person("Zsófi", GUEST), Computer("novice")
    for name, deal in (("curtain", due), ("open-hands", due), ("settlement", deals[-1])):
        match = Match(deal.rules, Length(deals=1), (deal,))
        window.seating.play(Sitting(match, seats, open_handed=name == "open-hands"))
        assert window.table_page
        autoplay.wait_for_turn(window.table_page)
        save(window, folder / f"together-{name}.png")


def readme(folder: Path) -> None:
    def shows_well(deal: Deal) -> bool:
        table = deal.table
        courts = sum(card[1] in "UOKA" for card in (*deal.hands[0], *table.trick))
        lively = len(table.bets) > 1 and len(table.tricks) == 1 and len(table.trick) > 0
        undimmed = len(deal.legal_actions()) == 8 and table.trump == table.talon.indicator[0]
        return deal.to_act == 0 and lively and undimmed and courts > 6

    rules = Rules.preset("house", 3)
    deal = next(each for n in range(1, 9999) for each in played(rules, n) if shows_well(each))
    for language, name in (("en", "table.png"), ("hu", "asztal.png")):
        window = opened(1360, 800, language, 100)
        if language == "en":
            save(window, folder / "door.png")
        sit(window, deal, Length.usual(rules))
        save(window, folder / name)
        window.close()


def main(folder: Path, screens: list[str]) -> None:
    if len(screens) != 1:  # Qt takes one scale a process
        for screen in screens or SCREENS:
            subprocess.run([sys.executable, __file__, folder, screen], check=True)
        return
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(ALSOS_HOME=home, QT_QPA_PLATFORM="offscreen")
        if screens == ["readme"]:
            readme(folder)
            return
        width, height, scale, language, text = re.split("[x@:]", screens[0])
        os.environ["QT_SCALE_FACTOR"] = scale
        size = (round(int(pixels) / float(scale)) for pixels in (width, height))
        render(
            opened(next(size), next(size), language, int(text)),
            folder / screens[0].replace(":", "-"),
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
