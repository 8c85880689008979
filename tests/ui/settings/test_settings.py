import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QComboBox

from alsos_qt.engine import Length, Rules
from alsos_qt.ui import preferences
from alsos_qt.ui.art import sounds, theme
from alsos_qt.ui.art.card_art import CardArt
from alsos_qt.ui.play import match_setup
from alsos_qt.ui.preferences import Preferences
from alsos_qt.ui.settings.dialog import SettingsDialog
from alsos_qt.ui.shell.about import AboutDialog
from alsos_qt.ui.shell.shortcuts import ShortcutsDialog
from alsos_qt.ui.shell.window import MainWindow
from tests.ui.seating import TABLE_ALONE


def test_each_pack_and_the_indices_change_the_picture(prefs):
    pictures = []
    for pack, indices in (("tell", True), ("tell", False), ("large", True)):
        prefs[preferences.PACK], prefs[preferences.INDICES] = pack, indices
        picture = CardArt(prefs).face("MU", 160).toImage()
        assert picture not in pictures
        pictures.append(picture)


def test_settings_apply_on_ok_only(plain_window):
    for close, size in ((SettingsDialog.reject, 14), (SettingsDialog.accept, 20)):
        dialog = SettingsDialog(plain_window, plain_window.prefs)
        dialog.findChild(QComboBox, "look/text_size").setCurrentText("Very large")
        close(dialog)
        assert theme.em() == size


def test_the_windows_size_is_remembered(open_window):
    first = open_window(TABLE_ALONE)
    first.setMinimumSize(1, 1)
    first.setGeometry(20, 40, 770, 700)
    first.close()
    second = MainWindow(TABLE_ALONE)
    assert second.height() == 700
    second.deleteLater()


def test_settings_of_format_1_open(qapp, alsos_home):
    alsos_home.mkdir()
    shutil.copy(Path(__file__).with_name("settings-1.ini"), alsos_home / "settings.ini")
    prefs = Preferences()
    sitting = match_setup.new_sitting(prefs)
    assert sitting.match.rules == Rules.preset("house", 3, plain_swap=True, stake_ultimo=4)
    assert sitting.match.length == Length(80, 20)
    assert (sitting.names, sitting.levels) == (('Győző, a "nagy"', "", ""), ("", "master", "club"))
    assert (prefs[preferences.LANGUAGE], prefs[preferences.TEXT_SIZE]) == ("hu", 120)


def test_nonsense_in_the_settings_reads_as_the_defaults(qapp, alsos_home):
    alsos_home.mkdir()
    (alsos_home / "settings.ini").write_bytes(
        b"[match]\nplayers=7\npreset=\xff\n"
        b'[house]\noptions={\\"name\\": 1}\nlength=[0]\n[look]\ntext_size=a,b\n'
    )
    prefs = Preferences()
    match = match_setup.new_sitting(prefs).match
    assert (match.rules, match.length) == (Rules.preset(), Length(40, 10))
    assert prefs[preferences.TEXT_SIZE] == 100


@pytest.mark.parametrize("library", [True, False])
def test_a_machine_without_audio_stays_silent(prefs, monkeypatch, capfd, qtlog, library):
    if not library:
        monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    prefs[preferences.SPEED] = "normal"
    sounds.load_sounds(prefs)
    sounds.play_sound(prefs, "deal")
    assert (capfd.readouterr(), qtlog.records) == (("", ""), [])


def test_mute_silences_the_table(prefs, monkeypatch):
    heard = []
    monkeypatch.setitem(sounds._effects, "deal", SimpleNamespace(play=lambda: heard.append(1)))
    prefs[preferences.SPEED] = "normal"
    for muted in (False, True):
        prefs[preferences.MUTED] = muted
        sounds.play_sound(prefs, "deal")
    assert heard == [1]


def test_no_two_commands_share_a_shortcut_and_all_are_listed(window):
    actions = [action for _, action in window.menus.entries]
    keys = [action.shortcut().toString() for action in actions if action.shortcut().toString()]
    assert len(keys) == len(set(keys))
    assert set(keys) <= {row[0] for row in ShortcutsDialog(window, actions).rows}


def test_about_shows_the_licence_of_qt(plain_window):
    dialog = AboutDialog(plain_window)
    dialog.parts.setCurrentText("Qt and PySide6")
    assert "LESSER GENERAL PUBLIC LICENSE" in dialog.notice.toPlainText()
