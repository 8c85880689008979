import subprocess
import sys

import pytest
from PySide6.QtCore import Qt

from alsos_qt.ui.home.page import HomePage
from alsos_qt.ui.navigation import routes
from tests.ui.gestures import choose


def test_every_route_is_served_by_one_feature(window):
    for kind in routes.Route.__subclasses__():
        with pytest.raises(ValueError, match=kind.__name__):
            window.router.serve(kind, print)


@pytest.mark.parametrize("playing", [False, True])
def test_escape_leaves_a_chain_of_pages_for_where_it_began(window, qtbot, playing):
    if playing:
        choose(window, "New match")
    choose(window, "History")
    choose(window, "Statistics")
    qtbot.keyClick(window.page, Qt.Key.Key_Escape)
    assert window.table_page if playing else isinstance(window.page, HomePage)


def test_no_page_but_the_start_screen_and_the_table_is_imported_before_it_is_opened():
    code = "import sys, alsos_qt.ui.shell.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    pages = {name for name in loaded if name.endswith("page") and name.startswith("alsos_qt")}
    needed = ("home.page", "play.page", "play.sheet_page", "widgets.page")
    assert pages == {f"alsos_qt.ui.{name}" for name in needed}
    heavy = ("numpy", "alsos_qt.coach.lessons", "alsos_qt.coach.drills")
    assert [name for name in loaded if name.startswith(heavy)] == []
