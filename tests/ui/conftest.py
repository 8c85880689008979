import sys

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt

from alsos_qt.ui.art.card_art import CardArt
from alsos_qt.ui.play.match_setup import OPPONENT_LEVELS
from alsos_qt.ui.preferences import LANGUAGE, RATE_DEALS, SPEED, Preferences
from alsos_qt.ui.shell import app
from alsos_qt.ui.shell.window import MainWindow
from alsos_qt.ui.text.language import set_language
from tests.ui.hand import Hand
from tests.ui.seating import TABLE_ALONE


@pytest.fixture(autouse=True, scope="session")
def cards_drawn_once():
    """The tests open hundreds of windows, and each would draw the same pack again."""
    draw, drawn = CardArt._drawn, {}

    def drawn_once(art, name, height):
        if art._own_folder or height > 400:
            return draw(art, name, height)
        if (key := (art._key, name, height)) not in drawn:
            drawn[key] = draw(art, name, height)
        return drawn[key].copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CardArt, "_drawn", drawn_once)
        yield


@pytest.fixture
def prefs(qapp):
    """English, no pauses, no rating, and beginners at the table."""
    app.application()
    prefs = Preferences()
    prefs[LANGUAGE], prefs[SPEED] = "en", "unpaced"
    prefs[RATE_DEALS] = False
    for level in OPPONENT_LEVELS.values():
        prefs[level] = "beginner"
    set_language("en")
    yield prefs
    set_language("en")


@pytest.fixture
def open_window(qtbot, prefs):
    """Opens a window with the given features, or with all of them."""
    windows = []

    def opened(features=app.FEATURES):
        catch = sys.excepthook
        window = MainWindow(features)
        windows.append(window)
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1024, 640)
        with qtbot.waitActive(window):
            window.show()
        for feature in window.features:
            feature.started()
        sys.excepthook = catch  # an exception in a slot must fail the test
        return window

    yield opened
    for window in windows:
        window.close()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def plain_window(open_window):
    """The table alone: nothing is saved, and there is no coach."""
    return open_window(TABLE_ALONE)


@pytest.fixture
def hand(window, monkeypatch):
    return Hand(window, monkeypatch)
