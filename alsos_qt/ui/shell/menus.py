"""The menu bar, built from the features' commands."""

import sys
from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QMenu, QMenuBar

from ..navigation.commands import Command, Menu
from ..text.shell import menus as words
from ..widgets import input_gate

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Menus(QObject):
    closed = Signal()

    def __init__(self, bar: QMenuBar, commands: Sequence[Command]) -> None:
        super().__init__(bar)
        self._bar, self._opened = bar, 0.0
        self.entries: list[tuple[Command, QAction]] = []
        titles = {
            Menu.GAME: words.GAME_MENU(),
            Menu.TABLE: words.TABLE_MENU(),
            Menu.COACH: words.COACH_MENU(),
            Menu.LEARN: words.LEARN_MENU(),
            Menu.HISTORY: words.HISTORY_MENU(),
            Menu.OPTIONS: words.OPTIONS_MENU(),
            Menu.HELP: words.HELP_MENU(),
        }
        bar.clear()
        for kind, title in titles.items():
            own = sorted((each for each in commands if each.menu is kind), key=lambda c: c.group)
            if not own:
                continue
            menu = bar.addMenu(title)
            self.destroyed.connect(menu.deleteLater)
            menu.aboutToShow.connect(self.refresh)
            menu.installEventFilter(self)
            menu.aboutToHide.connect(self.closed)
            for _, group in groupby(own, key=lambda command: command.group):
                if menu.actions():
                    menu.addSeparator()
                menu.addActions([self._action(command) for command in group])
        self.refresh()

    def refresh(self) -> None:
        for command, action in self.entries:
            action.setEnabled(command.enabled())
            if command.checked:
                action.setChecked(command.checked())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Keeps the second half of a double click on a menu's title from closing it again."""
        if event.type() == QEvent.Type.Show:
            self._opened = input_gate.now()
        elif event.type() in _PRESSES and isinstance(event, QMouseEvent):
            title = self._bar.actionAt(self._bar.mapFromGlobal(event.globalPosition().toPoint()))
            on_own_title = isinstance(watched, QMenu) and title is watched.menuAction()
            return on_own_title and input_gate.now() - self._opened < input_gate.REPEAT
        return False

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self, checkable=command.checked is not None)
        action.setIconText(command.short or action.iconText())
        # Left to itself, macOS guesses a role from the English words and moves the entry.
        action.setMenuRole(command.role)
        if command.shortcut:
            action.setShortcuts(_keys(command))
            keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.toolTip()} ({keys})")
        action.triggered.connect(lambda: command.run())
        action.triggered.connect(self.refresh)
        self.entries.append((command, action))
        return action


def _keys(command: Command) -> list[QKeySequence]:
    """The first is the one that the menu shows."""
    own = QKeySequence(command.shortcut)
    standard = QKeySequence.keyBindings(command.standard) if command.standard else []
    if standard and sys.platform == "darwin":
        return standard
    return [own, *(keys for keys in standard if keys != own)]
