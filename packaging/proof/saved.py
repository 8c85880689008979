"""What the game has saved, read from outside while it may be running."""

import configparser
import json
import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path
from typing import Any


def rows(data_folder: Path, query: str) -> list[Any]:
    """Read from a copy, which cannot disturb the game."""
    with tempfile.TemporaryDirectory() as copy:
        for file in data_folder.glob("games.sqlite*"):
            shutil.copy(file, copy)
        with closing(sqlite3.connect(Path(copy, "games.sqlite"))) as games:
            return games.execute(query).fetchall()


def glimpse(data_folder: Path, query: str) -> list[Any]:
    """For waiting on a running game: a torn copy has no rows."""
    with suppress(OSError, sqlite3.Error):
        return rows(data_folder, query)
    return []


def cards_played(data_folder: Path) -> list[int]:
    """In each deal, the latest last."""
    deals = glimpse(data_folder, "SELECT actions FROM deals ORDER BY id")
    return [actions.count("play ") for (actions,) in deals]


def settings(data_folder: Path) -> dict[str, Any]:
    """By key, such as `look/language`."""
    file = configparser.ConfigParser(interpolation=None)
    file.read(data_folder / "settings.ini", "utf-8")
    return {
        f"{group}/{key}": json.loads(_unescaped(value))
        for group in file.sections()
        for key, value in file[group].items()
    }


def _unescaped(value: str) -> str:
    """Qt escapes as JSON does, and adds the quotes only where there is a comma."""
    return str(json.loads(value if value.startswith('"') else f'"{value}"'))
