from functools import partial

import pytest

from alsos_qt.ui.coach.feature import CoachFeature
from alsos_qt.ui.shell.app import FEATURES
from tests.coach.advising import StandIn


@pytest.fixture
def window(open_window):
    """With every feature, and a coach who answers at once."""
    coach = partial(CoachFeature, analyser=StandIn())
    return open_window([coach if each is CoachFeature else each for each in FEATURES])
