"""Plays and saves until it is killed. `test_kill` runs it: FOLDER SEED."""

import os
import sys
from pathlib import Path
from random import Random
from zlib import crc32

from alsos_qt.engine import Length
from alsos_qt.storage.history import unfinished
from alsos_qt.storage.record import write_record
from alsos_qt.storage.store import Store
from tests.storage.sittings import TABLES, new_sitting, step


def fingerprint(sitting):
    return f"{crc32(write_record(sitting).encode()):x}"


def say(line):
    os.write(1, f"{line}\n".encode())


def main(folder, seed):
    random = Random(seed)
    say("started")
    store = Store(Path(folder))
    sitting = next((store.load(row.key) for row in unfinished(store)), None)
    while True:
        if sitting is None or sitting.match.over:
            sitting = new_sitting(random, *random.choice(TABLES), Length(deals=2))
        else:
            sitting = step(sitting, random)
        say(f"saving {sitting.key} {fingerprint(sitting)}")
        say("saved" if store.save(sitting) else f"refused {store.trouble}")


if __name__ == "__main__":
    main(*sys.argv[1:])
