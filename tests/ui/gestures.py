"""Doing things in the window by the words on them."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLabel, QLineEdit

from alsos_qt.ui.widgets.menu_button import MenuButton


def press(parent, text):
    QApplication.processEvents()
    buttons = parent.findChildren(QAbstractButton)
    found = [each for each in buttons if each.isVisible() and text in each.text()]
    (button,) = [each for each in found if each.text() == text] or found
    assert button.isEnabled(), text
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    QApplication.processEvents()


def pick_from_more(page, text):
    """From the history's less usual actions."""
    QApplication.processEvents()
    (button,) = [each for each in page.findChildren(MenuButton) if each.isVisible()]
    (action,) = [each for each in button.menu().actions() if text in each.text()]
    assert action.isEnabled(), text
    action.trigger()
    QApplication.processEvents()


def choose(window, text):
    """From the menus."""
    window.refresh_commands()
    (action,) = [each for _, each in window.menus.entries if each.text().replace("&", "") == text]
    assert action.isEnabled(), text
    action.trigger()
    QApplication.processEvents()


def dialog():
    QApplication.processEvents()
    return QApplication.activeModalWidget()


def answer_file_dialog(path, kind=""):
    asking = dialog()
    assert isinstance(asking, QFileDialog)
    asking.selectNameFilter(next(each for each in asking.nameFilters() if kind in each))
    asking.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    asking.accept()
    QApplication.processEvents()


def banner(window):
    QApplication.processEvents()
    return window.banner.findChild(QLabel).text() if window.banner else ""


def cells(view):
    model = view.model()
    return [
        [" ".join(model.index(row, column).data().split()) for column in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def feature(window, kind):
    (found,) = [each for each in window.features if isinstance(each, kind)]
    return found
