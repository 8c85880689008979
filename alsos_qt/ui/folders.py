"""Where the user's games and settings are kept."""

import os
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths


def data_folder() -> Path:
    """It may not exist yet, and may not be writable."""
    if home := os.environ.get("ALSOS_HOME"):
        return Path(home).expanduser().absolute()
    system = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(system) / "Alsos"


def start_folder(last: str = "") -> str:
    """Where a file dialog opens: the `last` folder, Documents or home, whichever can be read."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    readable = (each for each in (last, documents) if each and QDir(each).isReadable())
    return next(readable, QDir.homePath())
