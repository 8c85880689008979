"""Start-up, frames, idle CPU and memory of the real window. Run it on a 1920x1080 screen:

python tests/benchmarks/table.py [start] [frames] [idle] [memory] [backlog]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

import psutil

FIRST_TABLE = """
import os, sys, time
from PySide6.QtCore import QEvent, QObject, QTimer
from alsos_qt.ui.shell import app

class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and not self.property("seen") and self.ready():
            self.setProperty("seen", True)
            QTimer.singleShot(0, self.painted)
        return False

def home_painted():
    print(time.time(), flush=True)
    window.page.play_button.click()
    table.ready = lambda: window.page.table.frame is not None
    window.page.table.viewport().installEventFilter(table)

def table_painted():
    print(time.time(), flush=True)
    os._exit(0)

application = app.application()
window = app.open_window()
home, table = Watch(), Watch()
home.ready, home.painted, table.painted = lambda: True, home_painted, table_painted
window.page.installEventFilter(home)
application.exec()
"""


def start():
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is byte-compiled
    runs = []
    for _ in range(7):
        began = time.time()
        out = subprocess.run([sys.executable, "-c", FIRST_TABLE], capture_output=True, check=True)
        runs.append([float(line) - began for line in out.stdout.split()])
    home, table = (statistics.median(column) for column in zip(*runs, strict=True))
    print(f"start screen after {home:.2f} s; table, with Play pressed at once, after {table:.2f} s")


def opened(speed, level):
    from PySide6.QtTest import QTest

    from alsos_qt.ui import preferences
    from alsos_qt.ui.play import match_setup
    from alsos_qt.ui.shell import app

    app.application()
    window = app.open_window()
    window.showFullScreen()
    window.prefs[preferences.SPEED], window.prefs[match_setup.PLAYERS] = speed, 2
    for setting in match_setup.OPPONENT_LEVELS.values():
        window.prefs[setting] = level
    QTest.qWait(2000)
    window.seating.new_match()
    return window


def spin(seconds=None, until=None):
    from PySide6.QtCore import QEventLoop, QTimer

    loop, timer = QEventLoop(), QTimer(interval=round(1000 * (seconds or 0.05)))
    timer.timeout.connect(lambda: loop.quit() if until is None or until() else None)
    timer.start()
    loop.exec()


def timed_application(times):
    """A frame's time is all the event handling on the GUI thread since the frame before."""
    from PySide6.QtCore import QEvent

    from alsos_qt.ui.shell import app

    class Timed(app.Application):
        depth, spent, painted = 0, 0.0, False

        def notify(self, receiver, event):
            self.painted |= event.type() == QEvent.Type.Paint
            began, self.depth = time.perf_counter(), self.depth + 1
            handled = super().notify(receiver, event)
            self.depth -= 1
            if not self.depth:
                self.spent += time.perf_counter() - began
                if self.painted:
                    times.append(1000 * self.spent)
                    self.spent, self.painted = 0.0, False
            return handled

    return Timed([])


def frames():
    from PySide6.QtCore import QPoint, Qt, QTimer
    from PySide6.QtTest import QTest

    _app = timed_application(times := [])
    window = opened("normal", "master")
    page, viewport = window.page, window.page.table.viewport()
    times.clear()

    def report(what):
        cuts = statistics.quantiles(times, n=100)
        within = sum(each <= 16 for each in times) / len(times)
        print(
            f"{what}: {len(times)} frames at {window.width()}x{window.height()}, median "
            f"{cuts[49]:.1f} ms, 95% {cuts[94]:.1f} ms, worst {max(times):.0f} ms, "
            f"{within:.1%} within 16 ms"
        )
        times.clear()

    for _ in range(10):
        spin(2)
        QTimer.singleShot(0, window.seating.new_match)
    spin(2)
    spin(until=lambda: page.asking)
    report("dealing")
    grip = page.table.card_point(page.table.scene().hand[3].card).toPoint()
    QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=grip)
    for step in range(400):
        QTest.mouseMove(
            viewport, grip + QPoint(abs(step % 100 - 50) * 14, -abs(step % 80 - 40) * 14)
        )
        spin(0.016)
    report("dragging")
    window.close()


def idle():
    window, process = opened("normal", "master"), psutil.Process()
    spin(until=lambda: window.page.asking)
    spin(4)
    before = sum(process.cpu_times()[:2])
    spin(10)
    print(f"idle: {sum(process.cpu_times()[:2]) - before:.2f} s of CPU in 10 s")
    window.close()


def memory():
    from PySide6.QtCore import QCoreApplication, QEvent

    from alsos_qt.ai import make_player
    from alsos_qt.ui.shell.autoplay import click, play_deal

    window = opened("unpaced", "club")
    for count in range(1, 201):
        play_deal(window.page, make_player("beginner"))
        if window.controller.match.over:
            window.seating.new_match()
        else:
            click(window.page.dialog.default)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if count in (20, 50, 100, 150, 200):
            print(
                f"after {count} deals: {psutil.Process().memory_info().rss / 1e6:.0f} MB resident"
            )
    window.close()


def backlog():
    """The same deals against master, with the rating off and with a history waiting for it."""
    from alsos_qt.ai import make_player
    from alsos_qt.engine import Deal, Length, Match, Rules
    from alsos_qt.ui.play.match_setup import seated
    from alsos_qt.ui.preferences import RATE_DEALS
    from alsos_qt.ui.shell.autoplay import next_turn, take_turn

    _app = timed_application(times := [])
    window, rules, player = (
        opened("normal", "master"),
        Rules.preset("house"),
        make_player("beginner"),
    )
    store, answers = window.store, []
    window.controller._pace.note = lambda view, seconds: answers.append(1000 * seconds)

    def alone(deal):
        return seated(window.prefs, Match(rules, Length(deals=1), (deal,)))

    def play(number):
        window.seating.play(alone(Deal.numbered(rules, number)))
        while True:
            spin(until=lambda: window.page.asking)
            if window.controller.deal.result:
                return window.controller.deal.actions
            spin(1)  # the player thinks
            take_turn(window.page, next_turn(window.page, player))

    window.prefs[RATE_DEALS] = False
    for number in range(100, 300):
        deal = Deal.numbered(rules, number)
        while deal.to_act is not None:
            deal = deal.after(player.choose(deal.view(deal.to_act)))
        store.matches.save(alone(deal))
    play(99)  # so that everything is loaded and drawn
    found, graded = {waiting: ([], [], []) for waiting in (False, True)}, 0
    for number in range(1, 5):
        for waiting in (bool(number % 2), not number % 2):
            store.database.change(lambda db: db.execute("DELETE FROM gradings"))
            window.prefs[RATE_DEALS], times[:], answers[:] = waiting, [], []
            moves = play(number)
            for kept, new in zip(found[waiting], (times, answers, moves), strict=True):
                kept += new
            window.prefs[RATE_DEALS] = False
            graded += len(store.gradings.graded(200))
    for waiting, (painted, thought, _) in found.items():
        within = sum(each <= 16 for each in painted) / len(painted)
        print(
            f"{'with' if waiting else 'without'} a backlog: {within:.1%} of {len(painted)} frames "
            f"within 16 ms, median {statistics.median(painted):.1f} ms; {len(thought)} answers, "
            f"mean {statistics.fmean(thought):.0f} ms, worst {max(thought):.0f} ms"
        )
    print(f"{graded} deals graded meanwhile; the same moves: {found[False][2] == found[True][2]}")
    window.close()


if __name__ == "__main__":
    if len(sys.argv) == 2:
        with tempfile.TemporaryDirectory() as home:
            os.environ["ALSOS_HOME"] = home
            {each.__name__: each for each in (start, frames, idle, memory, backlog)}[sys.argv[1]]()
    else:
        for part in sys.argv[1:] or ("start", "frames", "idle", "memory", "backlog"):
            subprocess.run([sys.executable, "-u", __file__, part], check=True)
