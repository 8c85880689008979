"""Plays and saves until it is killed."""

from random import Random
from zlib import crc32

from alsos_qt.engine import Length
from alsos_qt.storage.records.format import write_record
from alsos_qt.storage.store import Store
from tests.storage.sittings import TABLES, new_sitting, step


def fingerprint(sitting):
    return f"{crc32(write_record(sitting).encode()):x}"


def play(folder, seed, pipe):
    random = Random(seed)
    pipe.send(("started",))
    store = Store(folder)
    sitting = next((store.matches.load(row.key) for row in store.history.unfinished()), None)
    while True:
        if sitting is None or sitting.match.over:
            sitting = new_sitting(random, *random.choice(TABLES), Length(deals=2))
        else:
            sitting = step(sitting, random)
        pipe.send(("saving", sitting.key, fingerprint(sitting)))
        pipe.send(
            ("saved",) if store.matches.save(sitting) else ("refused", store.database.trouble)
        )
