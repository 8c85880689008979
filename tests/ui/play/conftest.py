import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from alsos_qt.ui.play.dialogs.paper import TableDialog


@pytest.fixture(autouse=True)
def no_loose_sheets():
    """Deletes the dialogs that were made without a table, or each later restyling would be slow."""
    yield
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, TableDialog):
            widget.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
