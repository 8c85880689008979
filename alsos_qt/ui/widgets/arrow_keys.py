"""Arrow keys that move among buttons as they lie on the screen, not in the order of Tab."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget

_WAYS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def is_arrow(event: QKeyEvent) -> bool:
    return Qt.Key(event.key()) in _WAYS


def follow_arrow(button: QAbstractButton, event: QKeyEvent) -> bool:
    """Moves the focus, but never off the button's sheet of paper. False for any other key."""
    way = _WAYS.get(Qt.Key(event.key()))
    if way is None or button.group():  # in a group of choices the arrows choose
        return False
    # The nearest container comes first, so that a list scrolls to its end before it is left.
    container: QWidget | None = button
    while container and container.property("role") != "paper" and not container.isWindow():
        container = container.parentWidget()
        if container and (neighbour := _neighbour(button, container, *way)):
            neighbour.setFocus(Qt.FocusReason.TabFocusReason)
            scroll_to(neighbour)
            break
    return True


def _neighbour(button: QWidget, container: QWidget, across: int, down: int) -> QWidget | None:
    def area(widget: QWidget) -> QRect:
        return QRect(widget.mapTo(container, QPoint()), widget.size())

    here, distances = area(button), {}
    for other in container.findChildren(QAbstractButton):
        if not _takes_focus(other):
            continue
        there = area(other)
        offset = there.center() - here.center()
        in_row = 2 * abs(offset.y()) < max(here.height(), there.height())
        if across and in_row and offset.x() * across > 0:
            distances[other] = 0, abs(offset.x())
        elif down and not in_row and offset.y() * down > 0:
            in_column = 2 * abs(offset.x()) < max(here.width(), there.width())
            distances[other] = int(not in_column), abs(offset.x()) // 4 + abs(offset.y())
    return min(distances, key=distances.__getitem__, default=None)


def _takes_focus(button: QAbstractButton) -> bool:
    by_tab = bool(button.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return (
        by_tab and button.isVisible() and button.isEnabled() and button.property("role") != "link"
    )


def scroll_to(widget: QWidget) -> None:
    """Brings it into sight, if it lies in something that scrolls."""
    for area in widget.window().findChildren(QScrollArea):
        if area.isAncestorOf(widget):
            area.ensureWidgetVisible(widget, 0, 4)
