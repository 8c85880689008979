"""The door of the coffee house, and the news above it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication

from alsos_qt.ui.home.guests import guests_of
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import NAMES, OPPONENT_LEVELS, PLAYERS, new_sitting
from alsos_qt.ui.play.rule_sets import options_setting
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from tests.storage.sittings import under_way
from tests.ui.gestures import banner


def chalked(slate):
    return " ".join(line.phrase for line in (slate.players, slate.level, slate.rule_set))


def test_the_slate_reads_as_a_phrase_and_is_changed_by_keys(plain_window, qtbot):
    slate, prefs = plain_window.page.slate, plain_window.prefs
    assert chalked(slate) == "Alsós for two against Jenő (easy) by the house rules"
    for line in (slate.players, slate.level, slate.rule_set):
        qtbot.keyClick(line, Qt.Key.Key_Down)
    assert chalked(slate) == "Alsós for three against Zsiga and Dezső by the classic rules"
    sitting = new_sitting(prefs)
    assert (sitting.levels, sitting.match.rules.name) == (("", "dreamer", "dreamer"), "classic")
    prefs[OPPONENT_LEVELS[2]], prefs[options_setting("classic")] = "master", {"kontra_limit": 1}
    assert chalked(slate) == "Alsós for three against Zsiga and Teréz Classic (changed)"


def test_the_opponents_wait_in_one_window_and_are_not_among_the_regulars_in_the_other(plain_window):
    page, prefs = plain_window.page, plain_window.prefs
    before = page.grab().toImage()
    prefs[PLAYERS], prefs[NAMES[1]] = 3, "Margit"
    guests = guests_of(prefs)
    assert guests.faces == ("jeno", "margit")
    assert len({*guests.faces, *guests.regulars}) == 4
    assert page.slate.players.accessibleDescription() == "Jenő and Margit are waiting"
    sill = 0, 0, page.width(), page.height() // 2
    assert page.grab().toImage().copy(*sill) != before.copy(*sill)


def test_nothing_disabled_is_shown_and_tab_reaches_the_rest(window, qtbot):
    qtbot.waitUntil(window.page.slip.isVisible)
    shown = {each for each in window.page.findChildren(QAbstractButton) if each.isVisible()}
    assert all(each.isEnabled() for each in shown)
    reached = set()
    for _ in range(len(shown) + 3):
        reached.add(window.focusWidget())
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    assert {each for each in shown - reached if not each.isCheckable()} == set()


@pytest.mark.parametrize(("size", "text"), [((1024, 600), 140), ((1366, 720), 120)])
def test_the_signs_keep_their_place_on_the_pavement_when_a_match_waits(window, size, text):
    def shown(role):
        window.go(routes.StartScreen())
        QApplication.processEvents()
        buttons = window.page.findChildren(QAbstractButton)
        return {
            each.text(): each.rect().translated(each.mapTo(window.page, QPoint()))
            for each in buttons
            if each.isVisible() and each.property("role") == role
        }

    window.prefs[LANGUAGE] = "hu"
    window.resize(*size)
    window.prefs[TEXT_SIZE] = text
    QApplication.processEvents()
    signs = shown("sign")
    window.seating.play(under_way(1, level="beginner"))
    assert shown("sign") == signs and window.store.history.unfinished(1)
    left, right = signs.values()
    assert left.top() == right.top() > window.page.slate.geometry().bottom()
    links = shown("quiet")
    assert {"Korábbi játszmák", "Statisztika", "Beállítások"} <= set(links)
    assert not any(sign.intersects(link) for sign in (left, right) for link in links.values())


def test_news_covers_neither_the_page_nor_the_menus(plain_window):
    window, bar = plain_window, plain_window.menuBar()
    for text, passing, moves in (
        ("Saved", True, False),
        ("Saved " * 60, True, True),
        ("Saved\nthere", True, True),
        ("Not saved", False, True),
    ):
        window.notify(text, passing)
        assert banner(window) == text
        QApplication.processEvents()
        news, page = (
            each.rect().translated(each.mapTo(window, each.rect().topLeft()))
            for each in (window.banner, window.page)
        )
        assert window.banner.isVisible() and window.rect().contains(news)
        assert not any(map(news.intersects, [page, *map(bar.actionGeometry, bar.actions())]))
        assert (page.top() > bar.height()) == moves
