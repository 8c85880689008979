"""A player's hand on the mouse and the keys, in a time that passes only when a test says so.

Events enter through the window's handle, as a system's do, so they meet the input gate.
"""

from threading import Event

from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from alsos_qt.ui.play import tempo
from alsos_qt.ui.play.controller import MatchController
from alsos_qt.ui.preferences import SPEED
from alsos_qt.ui.widgets import input_gate
from alsos_qt.ui.widgets.job import Job

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
ENDLESS = 10**6
A_GOOD_LOOK = 1500


def _at_once(start):
    """Wraps `Job.start`, so that the computer has always finished thinking."""

    def started(job, work, done):
        if isinstance(job.parent(), MatchController):
            done(work(Event()))
        else:
            start(job, work, done)

    return started


class Hand:
    def __init__(self, window, monkeypatch):
        self.window, self.time = window, 0.0
        monkeypatch.setattr(input_gate, "now", lambda: self.time)
        monkeypatch.setattr(Job, "start", _at_once(Job.start))
        monkeypatch.setitem(tempo.TEMPOS, "slow", tempo.Tempo(0, ENDLESS, ENDLESS))
        window.prefs[SPEED] = "slow"
        for widget in (window, *window.findChildren(QWidget)):  # stamped by the real clock
            for device in input_gate.Device:
                widget.setProperty(device, None)

    def wait(self, milliseconds=A_GOOD_LOOK):
        for _ in range(3):
            QApplication.processEvents()
        self.time += milliseconds

    def end_pause(self):
        """As its time running out would. Returns whether there was one."""
        self.wait(1)
        timers = self.window.findChildren(QTimer)
        running = [each for each in timers if each.isActive() and each.interval() > ENDLESS // 4]
        for timer in running[:1]:
            timer.stop()
            timer.timeout.emit()
        self.wait(1)
        return bool(running)

    def sit_out_pauses(self):
        while self.end_pause():
            pass
        self.wait()

    def at(self, widget, point=None):
        self.wait(0)
        point = point.toPoint() if isinstance(point, QPointF) else point
        return widget.mapTo(self.window, widget.rect().center() if point is None else point)

    def at_card(self, page, card):
        return self.at(page.table.viewport(), page.table.card_point(card))

    def at_middle(self, page):
        return self.at(page.table.viewport(), page.table.scene().plan.centre)

    def press(self, point, button=LEFT):
        QCursor.setPos(self.window.mapToGlobal(point))
        QTest.mousePress(self.window.windowHandle(), button, pos=point)
        self.wait(1)

    def move(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def release(self, point, button=LEFT):
        QTest.mouseRelease(self.window.windowHandle(), button, pos=point)
        self.wait(1)

    def click(self, point, button=LEFT):
        self.press(point, button)
        self.release(point, button)

    def lift(self, start, to):
        """A drag that is not let go yet."""
        self.press(start)
        for share in (0.5, 1):
            self.move(start + (to - start) * share)

    def key(self, key=Qt.Key.Key_Return):
        QTest.keyClick(self.window.windowHandle(), key)
        self.wait(1)


def wobbled(point, random):
    return point + QPoint(random.randint(-6, 6), random.randint(-6, 6))
