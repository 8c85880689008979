"""Makes a long history: `python -m tests.benchmarks.history_fill FOLDER DEALS`."""

import sys
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from random import Random
from uuid import uuid4

from alsos_qt.engine import PACK, Length
from alsos_qt.storage.sitting import LEVELS
from alsos_qt.storage.store import Store
from tests.storage.sittings import TABLES, finished, under_way

MINUTES_A_DEAL = 3


def fill(folder: Path, deals: int) -> None:
    """Sixty ten-deal matches, played at random, are saved again and again through the store."""
    pool = [
        finished(seed, *TABLES[seed % 4], Length(deals=10), LEVELS[seed % 3]) for seed in range(60)
    ]
    stored, now, random = 0, time.time(), Random(0)

    def clock():
        return now - max(deals - stored, 0) * MINUTES_A_DEAL * 60

    store = Store(folder, clock)
    for count, sitting in enumerate(cycle(pool)):
        if stored >= deals:
            break
        aided = frozenset({3} if count % 7 == 0 else ())
        # Not `save`, which would also make a backup every few matches by this clock.
        store.matches.unsaved[""] = replace(sitting, key=uuid4().hex, aided=aided), clock()
        # In a real history no two deals have the same pack.
        store.seen_packs.reveal(random.sample(PACK, len(PACK)) for _ in sitting.match.deals)
        assert not store.matches.unsaved
        stored += len(sitting.match.deals)
    assert store.matches.save(under_way(1, length=Length(40, 10)))
    store.close()


if __name__ == "__main__":
    fill(Path(sys.argv[1]), int(sys.argv[2]))
