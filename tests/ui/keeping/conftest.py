import pytest

from alsos_qt.ui.shell.commands import Basics
from alsos_qt.ui.shell.hooks import keeping_of
from alsos_qt.ui.shell.keeping import Keeping


@pytest.fixture
def launch(open_window):
    """Starts the program anew on the same data."""
    return lambda: keeping_of(open_window((Basics, Keeping)))


@pytest.fixture
def keeping(launch):
    return launch()
