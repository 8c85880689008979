"""Where the user's games and settings are kept."""

import os
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths

_Location = QStandardPaths.StandardLocation


def data_folder() -> Path:
    """It may not exist yet, and may not be writable."""
    if home := os.environ.get("ALSOS_HOME"):
        return Path(home).expanduser().absolute()
    system = QStandardPaths.writableLocation(_Location.GenericDataLocation)
    return Path(system) / "Alsos"


def start_folder(last: str = "", usual: _Location = _Location.DocumentsLocation) -> str:
    """Where a file dialog opens: the `last` folder, the `usual` one or home, if it can be read."""
    folders = (last, QStandardPaths.writableLocation(usual))
    return next((each for each in folders if each and QDir(each).isReadable()), QDir.homePath())
