"""Messages and questions that wait for an answer without stopping the event loop."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def tell(parent: QWidget, title: str, text: str) -> QMessageBox:
    """A message that waits for OK."""
    box = _box(parent, title, text)
    box.open()
    return box


def ask(
    parent: QWidget,
    title: str,
    text: str,
    answers: Mapping[str, Callable[[], object]],
    escape: int = 0,
) -> QMessageBox:
    """Asks a question, and runs the answer that is given.

    Enter gives the first answer; Escape and closing the box give the one at `escape`.
    """
    box = _box(parent, title, text)
    texts = (each.replace("&", "&&") for each in answers)
    buttons = [box.addButton(text, QMessageBox.ButtonRole.ActionRole) for text in texts]
    buttons[0].setProperty("role", "primary")
    box.style().polish(buttons[0])
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[escape])
    runs = list(answers.values())

    def answered() -> None:
        clicked = box.clickedButton()
        runs[next((n for n, button in enumerate(buttons) if button is clicked), escape)]()

    box.finished.connect(answered)
    box.open()
    return box


def _box(parent: QWidget, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
