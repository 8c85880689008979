import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QComboBox

from alsos_qt.storage.sitting import Computer
from alsos_qt.ui import preferences
from alsos_qt.ui.art import theme
from alsos_qt.ui.art.portraits import CHARACTERS, Mood, portrait
from alsos_qt.ui.play.faces import (
    FACES,
    REGULAR_FACES,
    choose_face,
    choose_opponents,
    chosen_faces,
    seat_faces,
)
from alsos_qt.ui.play.match_setup import (
    NAMES,
    OPPONENT_LEVELS,
    chosen_names,
    new_sitting,
    seated_against,
)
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
        ("ilonka ilonka dezso", "Te Ilonka Dezső", 0, "ilonka/photograph ilonka dezso"),
        ("bandi zsiga lili", "Te Jenő Jenő", 0, "bandi jeno lili"),
    ],
)
def test_who_has_which_face(prefs, chosen, names, you, faces):
    for setting, face in zip(FACES, chosen.split(), strict=True):
        prefs[setting] = face
    assert seat_faces(prefs, names.split(), you) == tuple(faces.split())


@pytest.mark.parametrize(("typed", "name"), [("", "Teréz"), ("Móric", "Teréz"), ("Ödön", "Ödön")])
def test_a_face_brings_its_level_and_its_name_unless_another_was_typed(prefs, typed, name):
    prefs[NAMES[1]] = typed
    choose_face(prefs, 1, "terez")
    assert (chosen_names(prefs, 2)[1], new_sitting(prefs).levels[1]) == (name, "master")
    assert chosen_faces(prefs) == ("bandi", "terez", "jeno")


def test_each_level_has_one_name_and_face_and_a_second_of_it_is_the_companion(prefs):
    for level, face in REGULAR_FACES.items():
        choose_opponents(prefs, [level, level])
        assert chosen_names(prefs, 3) == ("You", CHARACTERS[face], "Dezső")
        assert chosen_faces(prefs) == ("bandi", face, "dezso")


def test_an_opponent_of_earlier_settings_keeps_name_face_and_strength(prefs):
    prefs[NAMES[1]], prefs[FACES[1]], prefs[OPPONENT_LEVELS[1]] = "Móric", "moric", "master"
    sitting = new_sitting(prefs)
    assert (sitting.seats[1], chosen_faces(prefs)[1]) == (Computer("master", "Móric"), "moric")
    assert seated_against("novice", prefs, sitting.match).seats[1] == Computer("novice")


def test_a_regulars_twin_is_a_brown_photograph_of_the_same_outline(prefs):
    prefs[FACES[0]] = "kalman"
    choose_opponents(prefs, ["puller"])
    faces = seat_faces(prefs, chosen_names(prefs, 2), 0)
    own, his = (portrait(face, Mood.CALM, 48, 2).toImage() for face in faces)
    spots = [QPoint(x, y) for x in range(0, 80, 4) for y in range(0, 96, 4)]
    assert all(abs(own.pixelColor(at).alpha() - his.pixelColor(at).alpha()) < 2 for at in spots)
    bluest = [
        max(each.pixelColor(at).blue() - each.pixelColor(at).red() for at in spots)
        for each in (own, his)
    ]
    assert bluest[0] <= 0 < bluest[1]
    assert chosen_faces(prefs)[0] == "kalman"


def test_the_gallery_introduces_everybody_but_the_kibic(qtbot):
    gallery = FaceGallery("jeno")
    qtbot.addWidget(gallery)
    names = [each.text().split(", the ")[0] for each in gallery.choices.values()]
    assert names[:4] == ["Bandi", "Lili", "Vince", "Rozál"]
    assert sorted([*names, "Móric"]) == sorted(CHARACTERS.values())
    assert [face for face, each in gallery.choices.items() if each.isChecked()] == ["jeno"]


@pytest.mark.parametrize(
    ("key", "picked"),
    [(Qt.Key.Key_Return, ["zsiga"]), (Qt.Key.Key_Space, ["zsiga"]), (Qt.Key.Key_Escape, [])],
)
def test_a_face_is_chosen_by_keyboard(qtbot, key, picked):
    button, heard = FaceButton("Choose", "lili"), []
    qtbot.addWidget(button)
    button.picked.connect(heard.append)
    button.show()
    qtbot.keyClick(button, Qt.Key.Key_Space)
    gallery = QApplication.activePopupWidget()
    for each in (Qt.Key.Key_Right, Qt.Key.Key_Down, key):
        qtbot.keyClick(gallery.focusWidget(), each)
    assert (heard, QApplication.activePopupWidget()) == (picked, None)


def test_a_chosen_regular_plays_the_next_match_and_not_the_present_one(window, qtbot):
    window.seating.play(under_way(1, level="beginner"))
    wait_for_turn(window.table_page)
    choose(window, "Settings…")
    asking = dialog()
    asking.tabs.setCurrentIndex(2)
    press(asking, "Choose your opponent")
    press(QApplication.activePopupWidget(), "the governess")
    tab = asking.pages[2]
    assert tab.names[1].placeholderText() == "Margit"
    assert tab.levels[1].currentText() == "Margit (very easy)"
    assert tab.faces[1].accessibleDescription() == "Margit, the governess"
    press(asking, "OK")
    assert window.controller.faces[1] == "jeno"
    qtbot.waitUntil(lambda: dialog() is not None)
    press(dialog(), "New match")
    assert (window.controller.names[1], window.controller.faces[1]) == ("Margit", "margit")


@pytest.mark.parametrize("language", ["en", "hu"])
def test_the_tabs_fit_the_smallest_window_and_show_the_baize(plain_window, language):
    plain_window.prefs[preferences.LANGUAGE] = language
    QApplication.processEvents()
    plain_window.resize(960, 520)
    plain_window.prefs[preferences.TEXT_SIZE] = 140
    assert theme.em() == theme.text_pixels(960, 520, 140)
    asking = SettingsDialog(plain_window, plain_window.prefs)
    asking.show()
    for tab in range(3):
        asking.tabs.setCurrentIndex(tab)
        QApplication.processEvents()
        assert asking.pages[tab].size() == asking.tabs.widget(tab).viewport().size(), tab
    asking.findChild(QComboBox, preferences.BAIZE.key).setCurrentIndex(
        list(preferences.BAIZE.choices).index("wine")
    )
    cloth = asking.pages[1].cloth
    colour = cloth.grab().toImage().pixelColor(QPoint(cloth.width() // 8, cloth.height() // 2))
    assert colour.red() > colour.green()
    asking.reject()
