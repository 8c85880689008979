"""From the window table to the back room."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from alsos_qt.storage.repositories.accounts import Victory
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.store import Store
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.play.match_setup import LENGTH, NAMES, OPPONENT_LEVELS, new_sitting
from alsos_qt.ui.regulars.house import ascent_by
from alsos_qt.ui.shell.autoplay import wait_for_turn
from alsos_qt.ui.statistics.details import rivals
from tests.storage.test_accounts import ended
from tests.ui.gestures import press


@pytest.mark.parametrize(
    ("won", "rival", "wanted"),
    [
        ("", "novice", 1),
        ("novice", "timid", 1),
        ("timid* beginner*", "beginner", 1),
        ("club", "novice", 1),
        ("club club", "puller", 3),
        ("dreamer dreamer doubler* doubler* doubler", "doubler", 1),
        ("novice+beginner beginner", "dreamer", 2),
        ("master master master", None, 0),
    ],
)
def test_who_is_next(won, rival, wanted):
    """A star marks a match with help."""
    victories = (Victory("", each.strip("*").split("+"), "*" in each) for each in won.split())
    ascent = ascent_by(victories)
    assert (ascent.rival, ascent.wins_wanted) == (rival, wanted)


def test_the_window_leads_to_the_regulars_and_two_are_chosen_by_face(window, qtbot):
    window.store.matches.save(ended("timid"))
    window.prefs[NAMES[1]], window.prefs[LENGTH["house"]] = "Ödön", [0, 0, 3]
    qtbot.keyClick(window.page.windows[0], Qt.Key.Key_Return)
    page = window.page
    assert (page.place.text(), page.goal.text(), page.play_button.text()) == (
        "You sit by the stove.",
        "To move on, win 2 matches against Jenő. Hints and undo are allowed.",
        "Play against Jenő",
    )
    assert "too short to count" in page.rule.text()
    press(page, "Two opponents")
    assert page.play_button.text() == "Play against Jenő and Dezső"
    for name in ("Teréz, the", "Pista, the", "Margit, the"):
        press(page, name)
    assert page.account.text().endswith("Matches: 1 won, 0 lost.")
    press(page, "Play against Pista and Margit")
    controller = window.controller
    assert controller.sitting.levels == new_sitting(window.prefs).levels == ("", "novice", "timid")
    assert controller.names[1:] == ("Pista", "Margit")
    assert controller.faces[1:] == ("pista", "margit")


def test_the_shortest_match_that_counts_is_one_press_away_and_changes_no_length(window):
    window.go(routes.Regulars())
    press(window.page, "Just 4 deals")
    sitting = window.controller.sitting
    assert (sitting.levels, sitting.match.length.deals) == (("", "novice"), 4)
    assert new_sitting(window.prefs).match.length.target == 40


def test_a_victory_is_celebrated_once_and_offers_the_next_opponent(window):
    def end_of(sitting):
        window.go(routes.StartScreen())
        window.seating.play(sitting)
        wait_for_turn(window.page)
        window.page.dialog.default.click()
        return " ".join(each.text() for each in window.page.dialog.findChildren(QLabel))

    first = ended("timid")
    assert "You move to the table by the stove! Next comes Jenő, the conductor." in end_of(first)
    press(window.page.dialog, "Play against Jenő")
    assert window.controller.sitting.levels == ("", "beginner")
    assert window.controller.match.length == first.match.length
    again = end_of(replace(first, key="again"))
    assert "You move" not in again and "Margit: “What a relief" in again
    assert "To move on, win a match against Jenő." in end_of(ended("beginner"))


@pytest.mark.parametrize(
    ("chosen", "name", "then"),
    [("novice", "", "timid"), ("club", "", "club"), ("novice", "Ö", "novice")],
)
def test_play_moves_on_only_from_the_regular_just_passed(window, chosen, name, then):
    window.prefs[OPPONENT_LEVELS[1]], window.prefs[NAMES[1]] = chosen, name
    window.seating.play(ended("novice"))
    wait_for_turn(window.page)
    window.page.dialog.default.click()
    said = "From now on you play against Margit" in window.page.dialog.accessibleDescription()
    assert (new_sitting(window.prefs).levels[1], said) == (then, then != chosen)
    if said:
        press(window.page.dialog, "New match")
        assert window.controller.sitting.levels[1] == then


def test_the_statistics_know_the_opponents_of_stored_matches_by_their_levels(prefs, tmp_path):
    store = Store(tmp_path / "store")
    for sitting in (ended("master"), ended("master", "master"), ended("timid").renamed(["", "Ö"])):
        store.matches.save(sitting)
    met = {each.name: each.sums.times for each in rivals(store, Selection())}
    assert met == {"Teréz": 8, "Dezső": 4, "Ö": 4}
    store.close()
