"""The line that tells how the table's rules differ from the usual ones."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel

from alsos_qt.engine import Length, Match, Phase
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import seated
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from alsos_qt.ui.shell.autoplay import click
from alsos_qt.ui.text.cards import capital
from alsos_qt.ui.text.rule_changes import differences, differences_text
from alsos_qt.ui.widgets.controls import Button
from tests.positions import dealt, played_out, say, until
from tests.ui.gestures import dialog
from tests.ui.seating import sit

MANY = dict.fromkeys(
    ("tuletroa_ace", "trump_meld_wins", "bela_doubles_all", "defenders_pool", "betli_bid"), True
) | {"stake_uhu": 4, "points_terc": 30, "stake_volat": 20}


def with_bets(**options):
    deal = until(dealt("", "", "", said="take", **options), Phase.LATE_TALK)
    return say(deal, "announce csalad, announce volat, announce ketszazas, announce osszesadu")


def test_it_is_there_only_under_changed_rules(plain_window):
    line = sit(plain_window, dealt("", "", betli_bid=True)).side.rules_line
    assert (line.isVisible(), line.shown) == (True, "Changed rules: betli can be bid")
    assert not sit(plain_window, dealt("", "")).side.rules_line.isVisible()


def test_a_change_that_cannot_matter_to_two_players_is_not_told(plain_window):
    assert not sit(plain_window, dealt("", "", defenders_pool=True)).side.rules_line.isVisible()


@pytest.mark.parametrize(
    ("size", "language", "text"),
    [((1024, 640), "en", 100), ((1024, 640), "hu", 140), ((960, 520), "hu", 140)],
)
def test_neither_the_table_nor_the_score_nor_a_tool_gives_way_to_it(
    window, qtbot, size, language, text
):
    window.prefs[LANGUAGE], window.prefs[TEXT_SIZE] = language, text
    window.resize(*size)
    qtbot.wait(150)

    def places(deal):
        page = sit(window, deal)
        if window.banner:  # the same cards, dealt a second time
            window.banner.hide()
        qtbot.wait(20)
        tools = [each for each in page.side.findChildren(Button) if each.isVisible()]
        return [each.geometry() for each in (window, page.table, page.side.slate, *tools)]

    assert places(with_bets()) == places(with_bets(**MANY | {"defenders_pool": False}))
    side = window.page.side
    assert side.rules_line.visibleRegion().boundingRect() == side.rules_line.rect()
    assert side.tickets.geometry().bottom() < side.rules_line.y()


def test_it_gives_way_to_a_panel_that_needs_its_room_and_comes_back(plain_window, qtbot):
    side, panel = sit(plain_window, dealt("", "", "", **MANY)).side, QLabel()
    before = side.rules_line.shown
    panel.setFixedHeight(side.rules_line.geometry().bottom() - side.slate.height() - 60)
    side.add_panel(panel)
    qtbot.waitUntil(side.rules_line.isHidden)
    panel.hide()
    qtbot.waitUntil(side.rules_line.isVisible)
    assert side.rules_line.shown == before


@pytest.mark.parametrize("by_key", [False, True])
def test_a_long_one_is_cut_short_and_opens_the_whole_list(plain_window, qtbot, by_key):
    deal = dealt("", "", "", **MANY)
    line, changes = sit(plain_window, deal).side.rules_line, differences(deal.rules)
    assert line.shown.startswith(f"Changed rules ({len(changes)}): {changes[0]}")
    assert line.shown.endswith("…")
    if by_key:
        for _ in range(20):
            if not line.hasFocus():
                qtbot.keyClick(plain_window.focusWidget(), Qt.Key.Key_Tab)
        qtbot.keyClick(plain_window.focusWidget(), Qt.Key.Key_Return)
    else:
        click(line)
    listed = [label.text() for label in dialog().findChildren(QLabel)]
    assert listed[1:] == [f"• {capital(change)}" for change in changes]
    qtbot.keyClick(dialog(), Qt.Key.Key_Escape)
    assert dialog() is None


def test_a_screen_reader_gets_all_of_it(plain_window):
    deal = dealt("", "", "", **MANY)
    element = QAccessible.queryAccessibleInterface(sit(plain_window, deal).side.rules_line)
    assert element.role() == QAccessible.Role.Button
    assert element.text(QAccessible.Text.Name) == f"Changed rules: {differences_text(deal.rules)}"


def test_a_replay_has_it(window, qtbot):
    deal = played_out(dealt("", "", said="take", tuletroa_ace=True))
    sitting = seated(window.prefs, Match(deal.rules, Length(deals=1), (deal,)))
    window.go(routes.Replay(sitting, 0, window.leave))
    qtbot.waitUntil(window.page.side.rules_line.isVisible)
    assert window.page.side.rules_line.shown == "Changed rules: tulétroá with the trump ace"
