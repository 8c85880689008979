"""Where the user's games and settings are kept."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def data_folder() -> Path:
    """It may not exist yet, and may not be writable."""
    if home := os.environ.get("ALSOS_HOME"):
        return Path(home).expanduser().absolute()
    system = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(system) / "Alsos"
