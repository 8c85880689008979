import pytest

from alsos_qt.ui.learn.feature import LearnFeature
from tests.ui.gestures import feature


@pytest.fixture
def learning(window):
    return feature(window, LearnFeature)
