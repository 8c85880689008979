"""The matches that the tests of exporting begin with."""

from contextlib import closing

from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.records.format import write_record
from alsos_qt.storage.store import Store
from tests.storage.sittings import finished, under_way

SITTINGS = [finished(1), under_way(2, "classic", 3), under_way(3), finished(4).with_aid()]


def exported(folder):
    return {write_record(read_record(path)) for path in folder.iterdir()}


def store_sittings(home):
    """Saves them all, abandons the third, and gives the database's path."""
    with closing(Store(home)) as store:
        for sitting in SITTINGS:
            store.matches.save(sitting)
        store.matches.abandon(SITTINGS[2].key)
    return home / "games.sqlite"
