import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# packaging/ is a folder of scripts, not a package: that name is taken on PyPI.
sys.path.append(str(Path(__file__).resolve().parents[1] / "packaging"))

os.environ["QT_QPA_PLATFORM"] = os.environ.get("ALSOS_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":  # without a screen, Qt does not find Windows' fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + r"\Fonts")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def alsos_home(tmp_path, monkeypatch):
    """No test sees the user's own games or settings."""
    home = tmp_path / "home"
    monkeypatch.setenv("ALSOS_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def qapp_cls():
    from alsos_qt.ui.shell.app import Application

    return Application
