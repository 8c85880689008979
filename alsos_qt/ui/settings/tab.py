"""The base of the settings dialog's tabs."""

from PySide6.QtWidgets import QWidget


class SettingsTab(QWidget):
    """A tab of the settings dialog."""

    title = ""

    def save(self) -> None:
        """Keeps its choices, when the dialog is accepted."""
