"""Start-up, saving and the pages with a long history: `python -m tests.benchmarks.history`.

Each figure is the median of five runs, in milliseconds, and ends when the page is painted.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

RUNS = 5


def measure():
    """In a process of its own, so that the first opening of a page includes its imports."""
    times = {}
    began = time.perf_counter(), time.process_time()

    def timed(name, run, start=None):
        start = start or (time.perf_counter(), time.process_time())
        run()
        for _ in range(3):  # a page lays itself out, and then fills itself
            application.processEvents()
        window.repaint()
        spent = time.perf_counter() - start[0], time.process_time() - start[1]
        times[name] = max(times.get(name, spent), spent)

    from PySide6.QtCore import Qt

    from alsos_qt.ui.navigation import routes
    from alsos_qt.ui.shell import app
    from alsos_qt.ui.shell.saving import Saving

    application, window = app.application(), app.open_window()
    window.showNormal()  # the offscreen platform's screen is smaller than any real one
    window.resize(1024, 666)
    timed("Start-up", lambda: None, began)
    timed("Continue", next(each for each in window.features if isinstance(each, Saving)).resume)
    timed("Open the history", window.way_to(routes.History()))
    page = window.page
    timed("Its list of deals", lambda: page.tabs.setCurrentIndex(1))
    header, rising = page.deals.view.horizontalHeader(), Qt.SortOrder.AscendingOrder
    for column in range(header.count()):
        timed("Sort, slowest column", lambda: header.setSortIndicator(column, rising))  # noqa: B023
    for box in page.deals.filters.boxes.values():
        timed("Filter, slowest box", lambda: box.setCurrentIndex(1))  # noqa: B023
        box.setCurrentIndex(0)
    timed("Replay the last deal listed", lambda: _replay_last(page.deals))
    timed("Open the statistics", window.way_to(routes.Statistics()))
    from alsos_qt.ui.statistics.details import Subject

    for detail in Subject:
        timed("Its slowest details", lambda: window.page.show_detail(detail))  # noqa: B023
    window.close()
    print(json.dumps(times | _saving()))


def _replay_last(listing):
    listing.view.selectRow(listing.model.rowCount() - 1)
    listing.view.opened.emit()


def _saving():
    from contextlib import closing

    from alsos_qt.storage.store import Store
    from tests.storage.sittings import moments

    spent, start = [], (time.perf_counter(), time.thread_time())
    with closing(Store(Path(os.environ["ALSOS_HOME"]))) as store:
        assert store.history.unfinished(1)
        opening = time.perf_counter() - start[0], time.thread_time() - start[1]
        for sitting in moments(1):
            start = time.perf_counter(), time.thread_time()
            assert store.matches.save(sitting)
            spent.append((time.perf_counter() - start[0], time.thread_time() - start[1]))
    return {
        "The database's part of start-up": opening,
        "Save an action": sorted(spent)[len(spent) // 2],
    }


def run_once(folder):
    env = {"QT_QPA_PLATFORM": "offscreen"} | os.environ | {"ALSOS_HOME": str(folder)}
    command = [sys.executable, "-m", "tests.benchmarks.history", "--measure"]
    return json.loads(subprocess.run(command, env=env, stdout=subprocess.PIPE, check=True).stdout)


def _cell(runs):
    wall, cpu = (1000 * median(each) for each in zip(*runs, strict=True))
    return f"{wall:.1f} ({cpu:.1f})" if wall < 10 else f"{wall:.0f} ({cpu:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs="+", default=[100, 10_000, 100_000])
    parser.add_argument("--keep", type=Path, help="a folder that keeps the histories for next time")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.measure:
        return measure()
    from tests.benchmarks.history_fill import fill

    found = defaultdict(lambda: defaultdict(list))
    with tempfile.TemporaryDirectory() as scratch:
        folders = {deals: (args.keep or Path(scratch)) / str(deals) for deals in args.deals}
        for deals, folder in folders.items():
            if not folder.exists():
                fill(folder, deals)
        for _ in range(RUNS):
            for deals, folder in folders.items():
                for name, spent in run_once(folder).items():
                    found[name][deals].append(spent)
    print(" | ".join(["Wall clock (processor time)", *(f"{n:,} deals" for n in args.deals)]))
    for name, by_size in found.items():
        print(" | ".join([name, *map(_cell, by_size.values())]))
    return None


if __name__ == "__main__":
    main()
