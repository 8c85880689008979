"""`alsos export`: writes every profile's matches, finished or not, as records."""

import errno
import sqlite3
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from alsos_qt.console import FULL, show_progress
from alsos_qt.storage.database.connections import is_whole
from alsos_qt.storage.database.folder import DataFolder
from alsos_qt.storage.database.trouble import NewerData, is_obstacle, suggests_damage
from alsos_qt.storage.exports.all_records import Export
from alsos_qt.storage.plain_text import one_line
from alsos_qt.storage.store import Store
from alsos_qt.ui.folders import data_folder

_DAMAGED = "it is damaged; open Alsós to restore the backup"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="it is made if it is missing")


def run(args: Namespace) -> int:
    home = DataFolder(data_folder())
    try:
        # Only the window, which can ask what to do, sets a damaged database aside.
        home.probe()
        if not is_whole(home.database):
            return _complain(home.database, _DAMAGED)
    except FileNotFoundError:
        if home.backup.exists():
            return _complain(home.database, "it is missing; open Alsós to restore the backup")
        return _export(None, args.folder)
    except NewerData:
        return _complain(home.database, "it is from a newer version of Alsós")
    except (OSError, sqlite3.Error) as error:
        return _complain(home.database, _unreadable(error))
    with closing(Store(home.path)) as store:
        try:
            return _export(store, args.folder)
        except sqlite3.Error as error:
            return _complain(home.database, _unreadable(error))


def _export(store: Store | None, folder: Path) -> int:
    written = damaged = 0
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if store:
            export = Export(store, folder, everybody=True)
            for share in export.run():
                show_progress(share, f"{export.written}")
            written, damaged = export.written, export.left_out
    except OSError as error:
        cause = "it is not a folder" if error.errno == errno.EEXIST else error.strerror
        return _complain(folder, f"it cannot be written ({cause})", 1 if error.errno in FULL else 2)
    print(f"{written} {'match' if written == 1 else 'matches'} written to {one_line(str(folder))}")
    return _complain(folder, f"damaged matches left out: {damaged}", 1) if damaged else 0


def _unreadable(error: Exception) -> str:
    if is_obstacle(error):
        return f"it cannot be read ({getattr(error, 'strerror', error)})"
    if suggests_damage(error):
        return _DAMAGED
    raise error


def _complain(path: Path, cause: str, code: int = 2) -> int:
    print(f"alsos export: {one_line(str(path))}: {cause}", file=sys.stderr)
    return code
