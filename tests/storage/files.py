"""The samples of the stored formats, and ways to harm a database."""

import sqlite3
from contextlib import closing
from pathlib import Path

SAMPLES = Path(__file__).parent / "samples"
PAGE = 4096


def overwrite_table(database, table):
    with closing(sqlite3.connect(database)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name=?", [table]).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xff" * PAGE)


def run_sql(database, script):
    """As another program would."""
    with closing(sqlite3.connect(database)) as db:
        db.executescript(script)
