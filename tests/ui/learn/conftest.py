import pytest

from alsos_qt.ui.basics import Basics
from alsos_qt.ui.learn.feature import Learning


@pytest.fixture
def learning(open_window):
    return open_window((Basics, Learning)).features[1]
