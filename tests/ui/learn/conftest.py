import pytest

from alsos_qt.ui.basics import Basics
from alsos_qt.ui.keeping.feature import Keeping
from alsos_qt.ui.learn.feature import Learning


@pytest.fixture
def learning(open_window):
    return open_window((Basics, Keeping, Learning)).features[-1]
