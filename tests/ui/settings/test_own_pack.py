import json
import shutil
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QImage, QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLabel, QMessageBox

from alsos_qt.engine import PACK
from alsos_qt.ui import preferences
from alsos_qt.ui.art import card_art, packs
from alsos_qt.ui.art.card_art import CardArt
from alsos_qt.ui.art.pack_names import BACK
from alsos_qt.ui.preferences import PACK_FOLDER, Preferences
from alsos_qt.ui.settings.dialog import SettingsDialog
from alsos_qt.ui.shell.pack_adoption import PackAdoption
from tests.ui.gestures import feature
from tests.ui.signs import with_signs

COLOURS = {card: QColor(7 * place, 99, 0) for place, card in enumerate((*PACK, BACK))}
CZECH = {f"{'lksz'['ZTPM'.index(c[0])]}{'789XUOKA'.index(c[1]) + 7}.png": c for c in PACK}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Győző & társa"


def fill(folder, files):
    for name, card in files.items():
        image = QImage(50, 80, QImage.Format.Format_RGB32)
        image.fill(COLOURS[card])
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        assert image.save(str(folder / name), "PNG")


def own_cards(prefs):
    """Those that the table draws from the right picture of the player's."""
    art = CardArt(prefs)
    drawn = {card: art.face(card, 80).toImage().pixelColor(25, 40) for card in COLOURS}
    return {card for card in COLOURS if drawn[card] == COLOURS[card]}


@pytest.fixture
def preview(qtbot, plain_window):
    def opened(folder):
        settings = SettingsDialog(plain_window, plain_window.prefs)
        settings.open()
        dialog = settings.pages[1].preview(folder)
        assert not dialog.use.isEnabled()
        qtbot.waitUntil(lambda: not dialog.job.busy)
        return settings, dialog

    return opened


def test_a_pack_is_used_once_it_is_confirmed(preview, prefs, folder):
    fill(folder, {**CZECH, "rub.jpg": BACK})
    settings, dialog = preview(folder)
    assert dialog.report.text() == "All 32 cards were found."
    dialog.accept()
    assert not own_cards(prefs)
    settings.accept()
    assert own_cards(prefs) == set(COLOURS)


@pytest.mark.parametrize("confirmed", [False, True])
def test_cancel_at_either_step_keeps_the_pack_that_was(
    preview, prefs, folder, alsos_home, confirmed
):
    fill(folder, {"Acorns/ace.jpg": "MA"})
    for dialog in reversed(preview(folder)):
        dialog.accept()
    fill(folder, {"Acorns/king.jpg": "MK"})
    settings, dialog = preview(folder)
    dialog.accept() if confirmed else dialog.reject()
    settings.reject() if confirmed else settings.accept()
    assert own_cards(prefs) == {"MA"}
    assert [path.name for path in alsos_home.glob("own-pack-*")] == [prefs[PACK_FOLDER]]


def test_what_is_missing_or_unreadable_is_named_and_the_tell_pack_supplies_it(
    preview, prefs, folder
):
    fill(folder, {f"{card}.png": card for card in PACK if card != "MO"} | {"what.png": "MO"})
    (folder / "MK.png").write_bytes((folder / "MK.png").read_bytes()[:70])
    (folder / "MA.doc").write_text("no picture, but there is one beside it")
    tell_king = CardArt(prefs).face("MK", 80).toImage()
    settings, dialog = preview(folder)
    unreadable, missing, others = dialog.report.text().split("\n\n")
    assert missing.endswith(with_signs(": acorn over, acorn king."))
    assert unreadable.endswith(": MK.png")
    assert others.endswith(": what.png")
    spoken = [dialog.grid.item(3, n).data(Qt.ItemDataRole.AccessibleTextRole) for n in (5, 6, 7)]
    assert spoken == ["acorn over missing", "acorn king unreadable", "acorn ace"]
    dialog.accept()
    assert settings.pages[1].report.text() == f"{folder}\n{missing}"
    settings.accept()
    assert CardArt(prefs).face("MK", 80).toImage() == tell_king


def test_the_whole_pack_is_in_sight_and_in_reach_of_the_keys(qtbot, preview, plain_window, folder):
    plain_window.setMinimumSize(960, 520)
    plain_window.resize(960, 520)
    fill(folder, CZECH)
    _, dialog = preview(folder)
    grid = dialog.grid
    qtbot.waitUntil(grid.isVisible)
    assert dialog.size().boundedTo(plain_window.size()) == dialog.size()
    assert grid.viewport().rect().contains(grid.visualItemRect(grid.item(3, 8)))
    for key in [Qt.Key.Key_Down] * 3 + [Qt.Key.Key_Right] * 4:
        qtbot.keyClick(dialog.focusWidget(), key)
    texts = {each.text() for each in dialog.findChildren(QLabel)}
    assert {"Acorn under", "z11.png"} <= texts
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier(0), "", True)
    with qtbot.assertNotEmitted(dialog.confirmed):
        QApplication.sendEvent(grid, held)
    with qtbot.waitSignal(dialog.confirmed):
        qtbot.keyClick(grid, Qt.Key.Key_Return)


def forbid(*_):
    raise PermissionError(13, "Permission denied")


@pytest.mark.parametrize(
    ("trouble", "words"),
    [
        ("few", "named as cards (4 of 32), so none was taken"),
        ("empty", "No card pictures"),
        ("gone", "cannot be opened"),
        ("locked", "cannot be opened (Permission denied)"),
    ],
)
def test_nothing_is_taken_from_a_folder_that_is_no_pack(
    preview, prefs, folder, monkeypatch, trouble, words
):
    if trouble != "gone":
        folder.mkdir()
    if trouble == "few":
        fill(folder, {f"{letter}{n}.png": "M7" for letter in "wxyz" for n in range(7, 11)})
        fill(folder, {f"photo {n}.jpg": "M7" for n in range(16)})
    if trouble == "locked":
        monkeypatch.setattr(Path, "iterdir", forbid)
    settings, dialog = preview(folder)
    assert words in dialog.report.text()
    dialog.accept()
    dialog.reject()
    settings.accept()
    assert (prefs[preferences.PACK], prefs[PACK_FOLDER]) == ("tell", "")


def test_a_pack_that_cannot_be_copied_is_not_used(preview, folder, alsos_home, monkeypatch):
    fill(folder, CZECH)
    _, dialog = preview(folder)
    monkeypatch.setattr(Path, "write_bytes", forbid)
    dialog.accept()
    assert "(Permission denied)" in dialog.findChild(QMessageBox).text()
    assert dialog.isVisible()
    assert not [*alsos_home.glob("own-pack-*")]


def test_my_own_pictures_cannot_be_chosen_without_any(plain_window):
    settings = SettingsDialog(plain_window, plain_window.prefs)
    box = settings.findChild(QComboBox, "look/pack")
    for index in (1, 2):
        box.setCurrentIndex(index)
        box.activated.emit(index)
    settings.findChild(QFileDialog).reject()
    assert box.currentText() == "Large print"


def test_a_new_pack_replaces_the_copy_of_the_old_and_nothing_else(preview, folder, alsos_home):
    fill(folder, {"MA.png": "MA"})
    (alsos_home / "own-pack-0123abcd").mkdir()  # another window's
    for _ in range(2):
        for dialog in reversed(preview(folder)):
            dialog.accept()
    copies = {path.name for path in alsos_home.glob("own-pack-*")}
    assert copies == {"own-pack-0123abcd", Preferences()[PACK_FOLDER]}


def test_pictures_are_read_once_and_not_on_the_windows_thread(
    preview, prefs, folder, alsos_home, monkeypatch, tmp_path
):
    threads, read = [], packs.card_picture
    for module in (packs, card_art):
        monkeypatch.setattr(
            module, "card_picture", lambda path: threads.append(threading.get_ident()) or read(path)
        )
    fill(folder, CZECH)
    for dialog in reversed(preview(folder)):
        dialog.accept()
    shutil.rmtree(folder)
    monkeypatch.setenv("ALSOS_HOME", str(shutil.copytree(alsos_home, tmp_path / "moved")))
    shutil.rmtree(alsos_home / prefs[PACK_FOLDER])
    assert own_cards(Preferences()) == set(PACK)
    assert len(threads) == 32
    assert threading.get_ident() not in threads


def release_settings(home, folder):
    """As the first release wrote them."""
    home.mkdir()
    quoted = json.dumps(json.dumps(str(folder)))
    text = f'[General]\nformat=1\n\n[look]\npack=\\"own\\"\npack_folder={quoted}\n'
    (home / "settings.ini").write_text(text)


def test_the_pack_of_the_first_release_stays_and_is_copied(qtbot, request, alsos_home, folder):
    fill(folder, {"MU.png": "MU", "ace of hearts.jpg": "PA", "z7.png": "Z7", "hatlap": BACK})
    fill(folder, {f"holiday {n}.jpg": "M7" for n in range(20, 40)})
    (folder / "MK.png").write_text("not a picture")
    release_settings(alsos_home, folder)
    assert own_cards(Preferences()) == {"MU", "PA", "Z7", BACK}
    window = request.getfixturevalue("open_window")([PackAdoption])
    qtbot.waitUntil(lambda: window.banner is not None)
    assert window.banner.findChild(QLabel).text().endswith(": MK.png")
    shutil.rmtree(folder)
    assert own_cards(Preferences()) == {"MU", "PA", "Z7", BACK}


def test_a_folder_of_the_first_release_that_is_away_is_waited_for(
    qtbot, request, alsos_home, folder
):
    release_settings(alsos_home, folder)
    window = request.getfixturevalue("open_window")([PackAdoption])
    qtbot.waitUntil(lambda: not feature(window, PackAdoption).job.busy)
    assert not own_cards(window.prefs)
    settings = SettingsDialog(window, window.prefs)
    assert "cannot be found" in settings.pages[1].report.text()
    settings.accept()
    assert (window.prefs[preferences.PACK], window.prefs[PACK_FOLDER]) == ("own", str(folder))
