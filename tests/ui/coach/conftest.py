import pytest

from alsos_qt.ui.coach.feature import CoachFeature
from tests.coach.advising import hurry
from tests.ui.gestures import feature


@pytest.fixture
def coaching(open_window, monkeypatch):
    hurry(monkeypatch)
    return feature(open_window(), CoachFeature)
