import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QComboBox

from alsos_qt.ui import preferences
from alsos_qt.ui.art import theme
from alsos_qt.ui.art.portraits import CHARACTERS
from alsos_qt.ui.play.faces import FACES, choose_face, chosen_faces, seat_faces
from alsos_qt.ui.play.match_setup import NAMES
from alsos_qt.ui.settings.dialog import SettingsDialog
from alsos_qt.ui.shell.autoplay import wait_for_turn
from alsos_qt.ui.widgets.face_gallery import FaceButton, FaceGallery
from tests.storage.sittings import under_way
from tests.ui.gestures import choose, dialog, press


@pytest.mark.parametrize(
    ("chosen", "names", "you", "faces"),
    [
        ("bandi ilonka dezso", "Te Ilonka Dezső", 0, "bandi ilonka dezso"),
        ("lili jeno terez", "Béla Te Ödön", 1, "terez lili jeno"),
        ("lili jeno terez", "Pista Móric", 0, "lili moric"),
        ("bandi ilonka dezso", "Te Ödön Ilonka", 0, "bandi dezso ilonka"),
        ("ilonka ilonka dezso", "Te Ilonka Dezső", 0, "ilonka pista dezso"),
        ("bandi zsiga lili", "Te Jenő Jenő", 0, "bandi jeno lili"),
    ],
)
def test_who_has_which_face(prefs, chosen, names, you, faces):
    for setting, face in zip(FACES, chosen.split(), strict=True):
        prefs[setting] = face
    assert seat_faces(prefs, names.split(), you) == tuple(faces.split())


@pytest.mark.parametrize(("typed", "name"), [("", "Teréz"), ("Jenő", "Teréz"), ("Ödön", "Ödön")])
def test_an_opponent_takes_the_name_of_the_face_unless_given_another(prefs, typed, name):
    prefs[NAMES[1]] = typed
    choose_face(prefs, 1, "terez")
    assert (prefs[NAMES[1]], chosen_faces(prefs)) == (name, ("bandi", "terez", "dezso"))


def test_a_face_that_is_taken_is_swapped_and_the_player_keeps_their_name(prefs):
    choose_face(prefs, 0, "ilonka")
    assert chosen_faces(prefs) == ("ilonka", "bandi", "dezso")
    assert [prefs[name] for name in NAMES] == ["", "Bandi", ""]


def test_the_gallery_introduces_everybody(qtbot):
    gallery = FaceGallery("jeno")
    qtbot.addWidget(gallery)
    assert [each.text().split(", the ")[0] for each in gallery.choices.values()] == [
        *CHARACTERS.values()
    ]
    assert [face for face, each in gallery.choices.items() if each.isChecked()] == ["jeno"]


@pytest.mark.parametrize(
    ("key", "picked"),
    [(Qt.Key.Key_Return, ["kalman"]), (Qt.Key.Key_Space, ["kalman"]), (Qt.Key.Key_Escape, [])],
)
def test_a_face_is_chosen_by_keyboard(qtbot, key, picked):
    button, heard = FaceButton("Choose", "ilonka"), []
    qtbot.addWidget(button)
    button.picked.connect(heard.append)
    button.show()
    qtbot.keyClick(button, Qt.Key.Key_Space)
    gallery = QApplication.activePopupWidget()
    for each in (Qt.Key.Key_Right, Qt.Key.Key_Down, key):
        qtbot.keyClick(gallery.focusWidget(), each)
    assert (heard, QApplication.activePopupWidget()) == (picked, None)


def test_a_chosen_opponent_sits_down_on_ok_and_no_new_match_is_offered(window):
    window.seating.play(under_way(1, level="beginner"))
    wait_for_turn(window.table_page)
    for answer, face in (("Cancel", "ilonka"), ("OK", "moric")):
        choose(window, "Settings…")
        asking = dialog()
        asking.tabs.setCurrentIndex(2)
        press(asking, "Choose your opponent")
        press(QApplication.activePopupWidget(), "the professor")
        assert asking.pages[2].names[1].text() == "Móric"
        assert asking.pages[2].faces[1].accessibleDescription() == "Móric, the professor"
        press(asking, answer)
        assert dialog() is None
        assert window.controller.faces[1] == face
        assert window.controller.names[1] == CHARACTERS[face]


def test_the_tabs_fit_the_smallest_window_and_show_the_baize(plain_window):
    plain_window.resize(960, 520)
    plain_window.prefs[preferences.TEXT_SIZE] = 140
    assert theme.em() == theme.text_pixels(960, 520, 140)
    asking = SettingsDialog(plain_window, plain_window.prefs)
    asking.show()
    for tab in range(3):
        asking.tabs.setCurrentIndex(tab)
        QApplication.processEvents()
        assert asking.pages[tab].size() == asking.tabs.widget(tab).viewport().size(), tab
    asking.findChild(QComboBox, preferences.BAIZE.key).setCurrentText("Wine red")
    cloth = asking.pages[1].cloth
    colour = cloth.grab().toImage().pixelColor(QPoint(cloth.width() // 8, cloth.height() // 2))
    assert colour.red() > colour.green()
    asking.reject()
