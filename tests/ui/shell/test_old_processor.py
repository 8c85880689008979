from PySide6.QtWidgets import QLabel

from alsos_qt import ai
from alsos_qt.ui.play.match_setup import OPPONENT_LEVELS
from alsos_qt.ui.shell import warm_up
from alsos_qt.ui.shell.autoplay import wait_until
from alsos_qt.ui.text.coach.choices import no_solver_text


def test_the_table_and_the_coach_blame_the_processor_and_not_a_compiler(
    prefs, open_window, monkeypatch
):
    for module in (ai, warm_up):
        monkeypatch.setattr(module, "solver_problem", lambda: ai.OLD_PROCESSOR)
    for level in OPPONENT_LEVELS.values():
        prefs[level] = "club"
    window = open_window([warm_up.WarmUp])
    window.page.play_button.click()
    wait_until(lambda: window.banner, "the notice")
    shown = " ".join(label.text() for label in window.banner.findChildren(QLabel))
    assert "processor is too old" in shown
    assert "compiler" not in shown
    assert "processor is too old" in no_solver_text()
