"""Questions that wait for an answer without stopping the event loop."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget


def ask(
    parent: QWidget, title: str, text: str, answers: Mapping[str, Callable[[], object]]
) -> QMessageBox:
    """The first answer must be the safe one: Enter, Escape and closing the box all give it."""
    box = QMessageBox(QMessageBox.Icon.Information, title, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = [box.addButton(each, QMessageBox.ButtonRole.ActionRole) for each in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[0])
    runs = list(answers.values())

    def answered() -> None:
        clicked = box.clickedButton()
        runs[next((n for n, button in enumerate(buttons) if button is clicked), 0)]()

    box.finished.connect(answered)
    box.open()
    return box
