import pytest

from alsos_qt.ui.basics import Basics
from alsos_qt.ui.keeping.feature import Keeping
from alsos_qt.ui.keeping.hooks import keeping_of


@pytest.fixture
def launch(open_window):
    """Starts the program anew on the same data."""
    return lambda: keeping_of(open_window((Basics, Keeping)))


@pytest.fixture
def keeping(launch):
    return launch()
