import pytest

from alsos_qt.engine import Length
from alsos_qt.ui.play.match_setup import NAMES, new_sitting
from alsos_qt.ui.play.rule_sets import RULE_SET
from alsos_qt.ui.shell.autoplay import wait_for_turn
from tests.storage.sittings import under_way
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


def test_names_levels_and_the_kind_of_match_make_the_next_match(window, qtbot):
    asking, match, _ = settings(window)
    match.names[0].setText("  Győző  bácsi ")
    pick(match.players, "3")
    pick(match.levels[2], "Teréz")
    pick(match.kind, "another score")
    type_in(qtbot, match.target, 61)
    press(asking, "OK")
    sitting = new_sitting(window.prefs)
    assert (sitting.names, sitting.levels) == (("Győző bácsi", "", ""), ("", "beginner", "master"))
    assert sitting.match.length == Length(61, 10)


@pytest.mark.parametrize(
    ("kind", "length"),
    [("to 80", Length(80, 20)), ("single", Length(deals=1)), ("fixed", Length(deals=6))],
)
def test_each_kind_of_match_is_kept_and_shown_again(window, kind, length):
    asking, match, _ = settings(window)
    pick(match.kind, kind)
    press(asking, "OK")
    assert new_sitting(window.prefs).match.length == length
    window.prefs[RULE_SET] = "classic"
    assert new_sitting(window.prefs).match.length == length
    assert kind in settings(window)[1].kind.currentText()


def test_only_the_usual_length_follows_the_rule_set(window):
    prefs = window.prefs
    for kind, classic in (("to 40, with", Length(40, 10)), ("The usual match", Length(20, 2))):
        prefs[RULE_SET] = "house"
        asking, match, _ = settings(window)
        pick(match.kind, kind)
        press(asking, "OK")
        assert new_sitting(prefs).match.length == Length(40, 10)
        prefs[RULE_SET] = "classic"
        assert new_sitting(prefs).match.length == classic


def test_a_new_name_shows_at_once(window):
    window.seating.play(under_way(1, level="beginner"))
    wait_for_turn(window.table_page)
    before = window.controller.sitting
    asking, match, _ = settings(window)
    match.names[0].setText("Pista bácsi")
    press(asking, "OK")
    press(dialog(), "No, it is still me")
    assert dialog() is None
    wait_for_turn(window.table_page)
    assert any("Pista bácsi" in str(row) for row in window.table_page.table.seats.rows)
    assert window.store.matches.load(before.key) == before.renamed(("Pista bácsi", ""))


def test_a_match_is_continued_under_the_present_names(window):
    window.store.matches.save(under_way(1, "house", 3))
    window.prefs[NAMES[0]] = "Pista bácsi"
    choose(window, "Continue")
    assert window.controller.names == ("Pista bácsi", "Ilonka", "Ödön")


@pytest.mark.parametrize(("answer", "players"), [("Go on", 2), ("New match", 3)])
def test_other_changes_offer_a_new_match(window, answer, players):
    window.seating.new_match()
    asking, match, _ = settings(window)
    pick(match.players, "3")
    press(asking, "OK")
    press(dialog(), answer)
    assert dialog() is None
    assert window.controller.match.rules.players == players
