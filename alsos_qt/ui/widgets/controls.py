"""Small widgets that many pages share."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAction, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QFrame,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from ..text.signs import unsigned
from .arrow_keys import follow_arrow


class _Label(QLabel):
    def setText(self, text: str) -> None:
        super().setText(text)
        hide_signs(self, text)


def hide_signs(widget: QWidget, text: str) -> None:
    """Has a screen reader, which would read the widget's `text`, read it without the suit signs."""
    spoken = unsigned(text)
    if spoken != text or widget.property("signed"):
        widget.setProperty("signed", spoken != text)
        widget.setAccessibleName(spoken if spoken != text else "")


def label(text: str = "", role: str = "", wrap: bool = True) -> QLabel:
    """A label that never reads its text as markup. The roles are in resources/style.qss."""
    widget = _Label()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def plain_tip(text: str) -> str:
    """A tooltip that shows the text as it is, for Qt would guess at markup in a name.

    It has no suit signs, since a screen reader reads it too.
    """
    return f"<p style='white-space:pre-wrap'>{escape(unsigned(text))}</p>" if text else ""


class Button(QPushButton):
    """A push button that Enter presses, as Space does, also outside a QDialog."""

    def __init__(self, text: str, run: Callable[[], object] | None = None, role: str = "") -> None:
        super().__init__(text.replace("&", "&&"))
        hide_signs(self, text)
        self.setProperty("role", role)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if run:
            self.clicked.connect(lambda: run())

    @classmethod
    def for_action(cls, action: QAction, role: str = "") -> "Button":
        button = cls(action.iconText(), action.trigger, role)
        action.enabledChanged.connect(button.setEnabled)
        button.setEnabled(action.isEnabled())
        button.setToolTip(action.toolTip())
        if action.isCheckable():
            button.setCheckable(True)
            button.setChecked(action.isChecked())
            action.toggled.connect(button.setChecked)
        return button

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.property("role") != "tool":  # a double click on Undo takes back one move
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not take_button_key(self, event):
            super().keyPressEvent(event)


def take_button_key(button: QAbstractButton, event: QKeyEvent, ticks: bool = False) -> bool:
    """Handles the arrows and Enter, which a button that `ticks` leaves to its sheet."""
    if not is_enter(event):
        return follow_arrow(button, event)
    if ticks:
        event.ignore()
    elif not event.isAutoRepeat():
        button.click()
    return True


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def frame(role: str) -> QFrame:
    widget = QFrame()
    widget.setProperty("role", role)
    return widget


def scrolled(content: QWidget) -> QScrollArea:
    """Scrolls up and down when the content does not fit, and is invisible otherwise."""
    area = QScrollArea()
    for widget in (area, content):
        widget.setProperty("role", "bare")
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    return area


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader speak the text."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, unsigned(text)))
