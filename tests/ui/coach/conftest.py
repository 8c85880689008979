from functools import partial

import pytest

from alsos_qt.ui.coach.feature import CoachFeature
from alsos_qt.ui.shell.app import FEATURES
from tests.coach.advising import StandIn
from tests.ui.gestures import feature


@pytest.fixture
def analyser():
    return StandIn()


@pytest.fixture
def coaching(open_window, analyser):
    coach = partial(CoachFeature, analyser=analyser)
    features = [coach if each is CoachFeature else each for each in FEATURES]
    return feature(open_window(features), CoachFeature)
