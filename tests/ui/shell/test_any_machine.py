"""What other systems and small screens need, as far as it can be seen from here."""

import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from alsos_qt.storage.records.format import write_record
from alsos_qt.ui.art import theme
from alsos_qt.ui.preferences import LANGUAGE, TEXT_SIZE
from alsos_qt.ui.shell import app, menus, program_commands
from tests.positions import case
from tests.storage.sittings import finished
from tests.ui.seating import sit

Key = QKeySequence.StandardKey


def keys(window):
    return {
        action.text().replace("&", ""): [each.toString() for each in action.shortcuts()]
        for _, action in window.menus.entries
    }


def test_a_file_from_the_finder_is_opened(prefs, qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    window = app.open_window()
    (path := tmp_path / "Ödön.alsos").write_text(write_record(finished(1)), encoding="utf-8")
    QApplication.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(path)))
    QApplication.processEvents()
    shown = window.page.state.sitting.match
    window.close()
    window.deleteLater()
    assert shown == finished(1).match


def test_tab_reaches_the_side_panel_where_the_system_would_skip_it(window, qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    app.application()
    page, reached = sit(window, case("extra-clicks")), set()
    for _ in range(12):
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        reached.add(window.focusWidget())
    assert {page.side.log_button, page.side.slate} <= reached


def test_only_quit_settings_and_about_move_to_the_application_menu(window):
    roles = {action.text(): action.menuRole() for _, action in window.menus.entries}
    assert {text: role for text, role in roles.items() if role != QAction.MenuRole.NoRole} == {
        "&Quit": QAction.MenuRole.QuitRole,
        "&Settings…": QAction.MenuRole.PreferencesRole,
        "&About Alsós": QAction.MenuRole.AboutRole,
    }


def test_macos_gets_its_own_keys(open_window, monkeypatch):
    # In Qt's notation Ctrl is the command key, and Meta the control key.
    apples = {Key.FullScreen: "Meta+Ctrl+F", Key.Redo: "Ctrl+Shift+Z"}
    monkeypatch.setattr(
        QKeySequence,
        "keyBindings",
        lambda key: QKeySequence.listFromString(apples[key]) if key in apples else [],
    )
    for module in (program_commands, menus):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))
    found = keys(open_window())
    assert (found["Full screen"], found["Redo"]) == (["Meta+Ctrl+F"], ["Ctrl+Shift+Z"])
    assert not {"F11", "Ctrl+M", "Ctrl+Y"} & {each for some in found.values() for each in some}


def test_no_key_is_given_twice(window):
    given = [each for some in keys(window).values() for each in some]
    assert len(given) == len(set(given))


def test_the_switch_interval_does_not_round_to_nothing_on_windows(qapp, monkeypatch):
    intervals = []
    windows = SimpleNamespace(platform="win32", setswitchinterval=intervals.append)
    monkeypatch.setattr(app, "sys", windows)
    app.application()
    assert int(intervals[0] * 1000) == 1


@pytest.mark.parametrize(("width", "height"), [(960, 520), (1024, 600), (1366, 728), (1920, 1040)])
def test_the_first_window_fits_the_screen(tmp_path, width, height):
    screen = {"name": "only", "x": 0, "y": 0, "width": width, "height": height}
    (tmp_path / "screen.json").write_text(json.dumps({"screens": [screen]}))
    script = """
from alsos_qt.ui.shell import app
app.application()
window = app.open_window()
window.showNormal()
print(window.screen().availableGeometry().width(), window.width(), window.height())
window.close()
"""
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen:configfile=screen.json",
        "PYTHONPATH": str(Path.cwd()),
    }
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        check=True,
    )
    room, *size = map(int, done.stdout.split())
    assert room == width
    assert size[0] <= width and size[1] + 30 <= height


@pytest.mark.parametrize("language", ["en", "hu"])
def test_every_page_fits_a_small_screen_at_the_largest_text(window, language):
    window.resize(small := QSize(960, 520))
    window.prefs[LANGUAGE], window.prefs[TEXT_SIZE] = language, 140
    QApplication.processEvents()
    assert theme.em() > 14
    sizes = {"start": window.minimumSizeHint()}
    for command, action in window.menus.entries:
        if command.home and action.isEnabled():
            action.trigger()
            QApplication.processEvents()
            dialogs = [each for each in window.findChildren(QDialog) if each.isVisible()]
            sizes[command.text] = dialogs[0].size() if dialogs else window.minimumSizeHint()
            for dialog in dialogs:
                dialog.close()
    assert len(sizes) > 5
    assert {name: size for name, size in sizes.items() if size.boundedTo(small) != size} == {}
