import pytest

from alsos_qt.ui.coach.feature import Coaching
from alsos_qt.ui.shell.commands import Basics
from alsos_qt.ui.shell.keeping import Keeping
from tests.coach.advising import hurry


@pytest.fixture
def coaching(open_window, monkeypatch):
    hurry(monkeypatch)
    return open_window((Basics, Keeping, Coaching)).features[-1]
