"""The base of the settings dialog's tabs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from ..art import theme
from ..widgets.controls import label


class SettingsTab(QWidget):
    """A tab of the settings dialog."""

    title = ""

    def save(self) -> None:
        """Keeps its choices, when the dialog is accepted."""


class Sections(QGridLayout):
    """Forms under headings, in two columns."""

    def __init__(self, tab: QWidget) -> None:
        super().__init__(tab)
        em = theme.em()
        self.setContentsMargins(em, em // 2, em, em // 2)
        self.setHorizontalSpacing(em * 3 // 2)
        self.setVerticalSpacing(em * 2 // 3)
        for column in (0, 1):
            self.setColumnStretch(column, 1)

    def add(self, title: str, row: int, column: int, columns: int = 1) -> QFormLayout:
        form = QFormLayout()
        form.setHorizontalSpacing(theme.em() * 2 // 3)
        form.setVerticalSpacing(theme.em() * 2 // 5)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.setFormAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        form.addRow(label(title, "section", wrap=False))
        self.addLayout(form, row, column, 1, columns)
        return form

    def finish(self, picture: QWidget) -> None:
        """The picture takes the room that is left below the forms."""
        row = self.rowCount()
        self.addWidget(picture, row, 0, 1, 2)
        self.setRowStretch(row, 1)
