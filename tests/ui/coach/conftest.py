import pytest

from alsos_qt.ui.basics import Basics
from alsos_qt.ui.coach.feature import Coaching
from alsos_qt.ui.keeping.feature import Keeping
from tests.coach.advising import hurry


@pytest.fixture
def coaching(open_window, monkeypatch):
    hurry(monkeypatch)
    return open_window((Basics, Keeping, Coaching)).features[-1]
