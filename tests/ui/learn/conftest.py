import pytest

from alsos_qt.ui.learn.feature import Learning
from alsos_qt.ui.shell.commands import Basics
from alsos_qt.ui.shell.keeping import Keeping


@pytest.fixture
def learning(open_window):
    return open_window((Basics, Keeping, Learning)).features[-1]
