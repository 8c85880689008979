import pytest
from PySide6.QtCore import Qt

from alsos_qt.engine import Rules
from alsos_qt.engine.presets import PRESETS
from alsos_qt.ui.play.match_setup import OPTIONS, new_sitting
from tests.ui.gestures import choose, dialog, press


def settings(window):
    choose(window, "Settings…")
    asking = dialog()
    return asking, *asking.pages[2:4]


def pick(box, text):
    box.setCurrentIndex(next(n for n in range(box.count()) if text in box.itemText(n)))
    box.activated.emit(box.currentIndex())


def type_in(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, str(text))


@pytest.mark.parametrize("preset", PRESETS)
def test_every_option_can_be_changed_and_is_explained(window, qtbot, preset):
    asking, match, editor = settings(window)
    pick(editor.preset, preset.title())
    assert match.preset.currentText() == preset.title()
    wanted = {}
    for option, default in PRESETS[preset].options.items():
        field = editor.form.fields[option]
        assert field.accessibleDescription().endswith(".")
        wanted[option] = (not default) if isinstance(default, bool) else default + 1
        if isinstance(default, bool):
            field.click()
        elif option == "kontra_limit":
            qtbot.keyClick(field, Qt.Key.Key_Down)
        else:
            type_in(qtbot, field, default + 1)
    press(asking, "OK")
    assert new_sitting(window.prefs).match.rules == Rules.preset(preset, 2, **wanted)


def test_reset_and_cancel(window):
    prefs, changes = window.prefs, {"stake_ultimo": 9, "stake_volat": 9}
    prefs[OPTIONS["house"]] = prefs[OPTIONS["classic"]] = changes
    for reset, button, left in (
        ("Reset all", "Cancel", changes),
        ("originally: 5", "OK", {"stake_volat": 9}),
        ("Reset all", "OK", {}),
    ):
        asking, _, editor = settings(window)
        asking.tabs.setCurrentIndex(3)
        press(editor, reset)
        assert editor.form.fields["stake_ultimo"].value() == 5
        press(asking, button)
        assert prefs[OPTIONS["house"]] == left
    assert prefs[OPTIONS["classic"]] == changes
