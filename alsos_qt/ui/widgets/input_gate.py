"""Lets a click or a key answer only what the player had seen when the gesture began.

A widget that shows something new to answer calls `new_question`; the window's gate does the rest.
"""

import time
from dataclasses import dataclass
from enum import StrEnum
from math import inf
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

# In milliseconds.
REACTION = 300  # nobody answers sooner what they have just seen
REPEAT = 700  # sooner than this, a press in the same place belongs to the one before
DRUMMING = 1000  # likewise after two such clicks: an impatient hand keeps a slow beat
SEEN = 1200  # keys cannot move elsewhere, so a question that has stood this long takes any

_WOBBLE = 30  # pixels, by which an unsteady hand misses the same place
QUIET_KEY = Qt.Key.Key_P  # for "pass" and "passz"
_ANSWER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, QUIET_KEY)


class Device(StrEnum):
    """The mouse or the keyboard.

    Each value names the widget property that holds when its question appeared.
    """

    MOUSE = "newToMouseAt"
    KEYBOARD = "newToKeyboardAt"


@runtime_checkable
class Hurriable(Protocol):
    def only_hurries(self, point: QPoint | None) -> bool:
        """Whether a press there, or a key for None, can do no more than end a pause."""


def now() -> float:
    return time.monotonic() * 1000


def new_question(widget: QWidget, *devices: Device) -> None:
    """Keeps from a widget and its children every gesture begun so far, by these devices or any."""

    def stamp() -> None:
        for device in devices or Device:
            widget.setProperty(device, now())

    stamp()
    # Again once it is painted, which on a slow machine is much later. Not by `singleShot`, which
    # would keep a widget that is deleted first in memory for ever.
    timer = QTimer(widget, singleShot=True)
    timer.timeout.connect(stamp)
    timer.timeout.connect(timer.deleteLater)
    timer.start(0)


@dataclass
class _Gesture:
    """One press, or several in quick succession in one place."""

    began: float = -inf
    last: float = -inf
    point: QPoint | None = None
    held: QWidget | None = None  # from its press to its release
    repeated: bool = False


class InputGate(QObject):
    """Filters the events of a top-level widget's window, before any widget gets them."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._gestures = {device: _Gesture() for device in Device}
        self._click_refused = False

    def watch(self) -> None:
        """Starts filtering. Call it whenever the window is shown, for only then has it a handle."""
        self._window.windowHandle().installEventFilter(self)

    def uncover(self, widget: QWidget) -> None:
        """Keeps the gesture that has just closed a dialog or a menu out of this widget.

        What lay under it is no news, so a click in another place is taken at once.
        """
        seen = now() - REACTION
        widget.setProperty(Device.MOUSE, seen)
        self._gestures = {
            Device.MOUSE: _Gesture(seen, now(), QCursor.pos()),
            Device.KEYBOARD: _Gesture(now(), now()),
        }
        new_question(widget, Device.KEYBOARD)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.button() == Qt.MouseButton.LeftButton:
            return not QApplication.activePopupWidget() and self._refuses_click(event)
        if isinstance(event, QKeyEvent):
            return not QApplication.activePopupWidget() and self._refuses_key(event)
        return False

    def _refuses_click(self, event: QMouseEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            point = event.globalPosition().toPoint()
            target = self._window.childAt(event.position().toPoint())
            self._click_refused = not self._press(Device.MOUSE, target, point)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._release(Device.MOUSE, event.globalPosition().toPoint())
            return False
        return self._click_refused  # a double click follows its own press

    def _refuses_key(self, event: QKeyEvent) -> bool:
        pressed, target = event.type() == QEvent.Type.KeyPress, self._window.focusWidget()
        if event.key() not in _ANSWER_KEYS:
            if pressed:  # choosing with another key shows that the player has looked
                self._gestures[Device.KEYBOARD].last = -inf
            return False
        if event.isAutoRepeat():
            return _asked_at(target, Device.KEYBOARD) >= self._gestures[Device.KEYBOARD].began
        if event.type() == QEvent.Type.KeyRelease:
            self._release(Device.KEYBOARD)
        return pressed and not self._press(Device.KEYBOARD, target)

    def _press(self, device: Device, target: QWidget | None, point: QPoint | None = None) -> bool:
        gesture, moment, asked = self._gestures[device], now(), _asked_at(target, device)
        gap, repeat = moment - gesture.last, max(REPEAT, QApplication.doubleClickInterval())
        if point is None:
            goes_on = gap <= repeat and moment - asked <= SEEN
        else:
            in_place = gesture.point is not None and not _far(point, gesture.point)
            goes_on = in_place and gap <= max(repeat, DRUMMING * gesture.repeated)
        gesture.repeated = goes_on
        if not goes_on:
            gesture.began = moment
        gesture.last, gesture.point, gesture.held = moment, point, target
        return gesture.began - asked >= REACTION or any(
            isinstance(each, Hurriable) and each.only_hurries(point) for each in _lineage(target)
        )

    def _release(self, device: Device, point: QPoint | None = None) -> None:
        gesture = self._gestures[device]
        held, gesture.held = gesture.held, None
        if held is None:
            return
        gesture.last, gesture.point = now(), point
        widgets = _lineage(held) if isValid(held) else []
        for button in (each for each in widgets if isinstance(each, QAbstractButton)):
            if _asked_at(button, device) >= gesture.began:
                button.setDown(False)  # so that the release is no click
            elif button.isCheckable():
                new_question(button)  # a doubled click must not take its tick back


def _far(one: QPoint, other: QPoint) -> bool:
    return (one - other).manhattanLength() > _WOBBLE


def _lineage(widget: QWidget | None) -> list[QWidget]:
    return [widget, *_lineage(widget.parentWidget())] if widget else []


def _asked_at(widget: QWidget | None, device: Device) -> float:
    stamps = (each.property(device) for each in _lineage(widget))
    return max((float(stamp) for stamp in stamps if stamp is not None), default=-inf)
