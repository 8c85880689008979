import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from alsos_qt.engine import Figure, Rules
from alsos_qt.storage.rule_set_file import NamedRules, parse_rule_set
from alsos_qt.ui.folders import data_folder
from alsos_qt.ui.play.match_setup import LENGTH, chosen_rules
from alsos_qt.ui.play.rule_sets import (
    OWN_RULE_SETS,
    RULE_SET,
    add_rule_set,
    options_setting,
    rule_sets,
    table_titles,
)
from alsos_qt.ui.preferences import LANGUAGE, Preferences
from tests.storage.test_rule_set_file import NAMED, SAMPLE
from tests.ui.gestures import answer_file_dialog, banner, choose, dialog, press

SHIPPED = ["House", "Classic", "House, word for word", "Coffee house, all figures"]
OURS = Rules.preset("house", 2, stake_uhu=5, declarer_first=True)


def edit(window):
    press(window.page, "Change the rules")
    asking = dialog()
    assert asking.rules.isVisible()
    return asking, asking.rules


def pick(field, title):
    field.setCurrentIndex(field.findText(title))
    assert field.currentText() == title
    field.activated.emit(field.currentIndex())


def change(editor, rules=OURS):
    editor.form.changed.emit(rules)


def save_as(editor, name):
    press(editor, "Save under a name")
    dialog().name.setText(name)
    press(dialog(), "Save")


def titles(prefs):
    return [each.title for each in rule_sets(prefs)]


def test_the_examples_are_picked_on_the_start_screen(window):
    assert titles(window.prefs) == SHIPPED
    pick(window.page.rule_set, SHIPPED[2])
    literal = chosen_rules(window.prefs)
    assert literal.goal(Figure.TULETROA).cards.names == "*A *9 *7"
    assert literal.goal(Figure.KETSZAZAS).points == 100
    pick(window.page.rule_set, SHIPPED[3])
    press(window.page, "Play")
    expected = Rules.preset("classic", stake_uhu=2, stake_szaztizenegy=3, stake_szazhusz=4)
    assert window.controller.match.rules == expected


def test_looking_at_a_rule_set_does_not_choose_it(window):
    asking, editor = edit(window)
    pick(editor.rule_set, "Classic")
    assert asking.pages[2].rule_set.currentText() == "House"
    press(asking, "OK")
    assert dialog() is None
    assert chosen_rules(window.prefs) == Rules.preset("house")
    asking, editor = edit(window)
    pick(editor.rule_set, "Classic")
    press(editor, "Play by these rules")
    press(asking, "OK")
    assert chosen_rules(window.prefs) == Rules.preset("classic")
    assert window.page.rule_set.currentText() == "Classic"


@pytest.mark.parametrize("answer", ["House", "Classic"])
def test_after_a_change_to_rules_not_in_use_it_asks_which_to_play_by(window, answer):
    asking, editor = edit(window)
    pick(editor.rule_set, "Classic")
    change(editor, Rules.preset("classic", kontra_limit=1))
    press(asking, "OK")
    press(dialog(), answer)
    assert dialog() is None
    assert chosen_rules(window.prefs).name == answer.lower()
    assert window.prefs[options_setting("classic")] == {"kontra_limit": 1}


def test_saved_changes_move_to_their_name(window):
    asking, editor = edit(window)
    change(editor)
    assert editor.rule_set.currentText() == "House (changed)"
    save_as(editor, "  Nagyapa &  <b>mi</b> ")
    press(asking, "OK")
    assert titles(Preferences()) == [*SHIPPED, "Nagyapa & <b>mi</b>"]
    assert window.page.rule_set.currentText() == "Nagyapa & <b>mi</b>"
    assert chosen_rules(Preferences()) == OURS


def test_a_saved_rule_set_outlasts_cancel_but_changes_do_not(window):
    asking, editor = edit(window)
    change(editor)
    save_as(editor, "Ours")
    change(editor, Rules.preset("house"))
    press(asking, "Cancel")
    assert window.page.rule_set.currentText() == "Ours"
    assert chosen_rules(window.prefs) == OURS


def test_reset_gives_a_saved_rule_set_back_as_it_was_saved(window):
    window.prefs[RULE_SET] = add_rule_set(window.prefs, NamedRules("Ours", OURS))
    asking, editor = edit(window)
    assert not editor.reset.isEnabled()
    change(editor, OURS.changed(stake_volat=0))
    press(editor, "Reset all")
    press(asking, "OK")
    assert chosen_rules(window.prefs) == OURS


def test_rules_saved_at_the_table_offer_a_new_match_that_bears_their_name(window, qtbot):
    window.seating.new_match()
    choose(window, "Settings…")
    (asking := dialog()).show_rules()
    change(asking.rules)
    save_as(asking.rules, "<i>Ours")
    press(asking, "OK")
    press(dialog(), "New match")
    line = window.table_page.side.rules_line
    qtbot.waitUntil(lambda: line.shown.startswith("<i>Ours"))
    assert line.accessibleName() == "<i>Ours: the declarer melds and leads first; with uhu"


@pytest.mark.parametrize(("name", "complaint"), [(" ", "Type a name"), ("classic", "already")])
def test_a_name_must_be_new(window, name, complaint):
    asking, editor = edit(window)
    save_as(editor, name)
    assert complaint in dialog().complaint.text()
    press(dialog(), "Cancel")
    press(asking, "OK")
    assert titles(window.prefs) == SHIPPED


def test_reset_gives_an_example_back_and_leaves_the_others(window):
    window.prefs[options_setting("house")] = {"stake_volat": 9}
    pick(window.page.rule_set, SHIPPED[2])
    literal = chosen_rules(window.prefs)
    window.prefs[options_setting("literal")] = {}
    asking, editor = edit(window)
    press(editor, "Reset all")
    press(asking, "OK")
    assert chosen_rules(window.prefs) == literal
    assert titles(window.prefs) == ["House (changed)", *SHIPPED[1:]]


def test_deleting_the_chosen_rule_set_falls_back_to_its_preset(window):
    prefs = window.prefs
    prefs[RULE_SET] = key = add_rule_set(prefs, NamedRules("Ours", Rules.preset("classic")))
    asking, editor = edit(window)
    change(editor, Rules.preset("classic", kontra_limit=1))
    press(editor, "Delete")
    press(dialog(), "Keep it")
    assert "Ours" in titles(prefs)
    press(editor, "Delete")
    press(dialog(), "Delete")
    assert not editor.delete.isEnabled()
    press(asking, "OK")
    assert (titles(prefs), chosen_rules(prefs)) == (SHIPPED, Rules.preset("classic"))
    assert key not in (data_folder() / "settings.ini").read_text("utf-8")


def test_a_rule_set_is_sent_as_a_file_of_its_name(window, tmp_path):
    window.prefs[RULE_SET] = add_rule_set(window.prefs, NamedRules("Mi/ti?", OURS))
    asking, editor = edit(window)
    press(editor, "Send as a file")
    assert Path(dialog().selectedFiles()[0]).name == "Mi-ti-.alsos"
    answer_file_dialog(tmp_path / "sent")
    assert "sent.alsos" in dialog().text()
    press(dialog(), "OK")
    press(asking, "Cancel")
    sent = parse_rule_set((tmp_path / "sent.alsos").read_text("utf-8"))
    assert (sent.name, sent.rules.changes) == ("Mi/ti?", OURS.changes)


@pytest.mark.parametrize(
    ("answer", "kept", "chosen"),
    [("Play by", 1, True), ("Only keep", 1, False), ("Cancel", 0, False)],
)
def test_a_double_clicked_file_tells_what_it_holds(window, tmp_path, answer, kept, chosen):
    (file := tmp_path / "x.alsos").write_text(SAMPLE, "utf-8")
    window.open_file(file)
    assert "• with uhu\n• without volát\n• terc counts 30" in dialog().text()
    press(dialog(), answer)
    assert titles(window.prefs)[4:] == [NAMED.name] * kept
    assert (NAMED.name in banner(window)) == bool(kept)
    assert (window.page.rule_set.currentText() == NAMED.name) == chosen


def test_the_editor_opens_a_file_or_names_its_fault(window, tmp_path):
    asking, editor = edit(window)
    for text, told in (
        ("Dear Pista", "It is not an Alsós rule set."),
        (SAMPLE.replace("30", "3.5"), "“points_terc” cannot be 3.5"),
    ):
        (tmp_path / "x.alsos").write_text(text, "utf-8")
        press(editor, "Open a file")
        answer_file_dialog(tmp_path / "x.alsos")
        assert told in dialog().text()
        press(dialog(), "OK")
    (tmp_path / "x.alsos").write_text(SAMPLE, "utf-8")
    press(editor, "Open a file")
    answer_file_dialog(tmp_path / "x.alsos")
    press(dialog(), "Play by")
    press(asking, "Cancel")
    assert chosen_rules(window.prefs).changes == NAMED.rules.changes


def test_a_rule_set_that_comes_again_replaces_none(prefs):
    long = "x" * 40
    keys = [add_rule_set(prefs, NamedRules(long, each)) for each in (OURS, NAMED.rules) * 2]
    assert keys[:2] == keys[2:]
    add_rule_set(prefs, NamedRules("house", OURS))
    assert titles(prefs)[4:] == [long, "x" * 36 + " (2)", "house (2)"]


def test_numbered_and_set_up_deals_can_have_any_rule_set(prefs):
    add_rule_set(prefs, NamedRules("Ours", OURS))
    assert table_titles(prefs)[OURS] == "Ours, 2 players"
    assert len(table_titles(prefs)) == 10


def test_stored_rule_sets_open_whole(prefs):
    shutil.copy(
        Path(__file__).with_name("settings-1-rule-sets.ini"), data_folder() / "settings.ini"
    )
    prefs._store.sync()
    assert titles(prefs)[4:] == [NAMED.name]
    assert chosen_rules(prefs).changes == NAMED.rules.changes


def test_garbled_rule_sets_are_passed_over_and_kept(prefs):
    garbled = {"a": 1, "b": ["B", "tarokk"], "house": ["H", "classic"]}
    prefs[OWN_RULE_SETS], prefs[RULE_SET] = garbled, "b"
    assert chosen_rules(prefs) == Rules.preset("house")
    add_rule_set(prefs, NAMED)
    assert titles(prefs) == [*SHIPPED, NAMED.name]
    assert prefs[OWN_RULE_SETS].items() > garbled.items()


@pytest.mark.parametrize("language", ["en", "hu"])
def test_a_changed_rule_does_not_clip_the_start_panel(open_window, prefs, qtbot, language):
    prefs[LANGUAGE] = language
    window = open_window()
    window.resize(1920, 1080)
    window._restyle()
    qtbot.wait(10)
    window.prefs[LENGTH["classic"]] = [1000, 10, 0]
    named = NamedRules("W" * 40, Rules.preset("classic", stake_volat=0))
    window.prefs[RULE_SET] = add_rule_set(window.prefs, named)
    for _ in range(4):
        QApplication.processEvents()
    slate = window.page.slate
    assert window.page.rect().contains(slate.geometry())
    assert slate.size().expandedTo(slate.minimumSizeHint()) == slate.size()
