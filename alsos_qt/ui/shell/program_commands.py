"""The commands of the program itself: starting, quitting, options and help."""

import sys
from functools import partial

from PySide6.QtGui import QAction, QKeySequence

from ..navigation import routes
from ..navigation.commands import Command, Menu
from ..navigation.feature import Feature
from ..preferences import LANGUAGE, MUTED, TEXT_SIZE
from ..text.language import language, language_names
from ..text.shell import menus as words
from .about import AboutDialog
from .shortcuts import ShortcutsDialog

_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole


class ProgramCommands(Feature):
    def commands(self) -> list[Command]:
        window, prefs = self.window, self.window.prefs
        return [
            Command(
                Menu.GAME,
                words.NEW_MATCH(),
                window.seating.new_match,
                "Ctrl+N",
                group=0,
            ),
            Command(
                Menu.GAME,
                words.START_SCREEN(),
                window.way_to(routes.StartScreen()),
                "Ctrl+W",
                group=0,
            ),
            Command(
                Menu.GAME,
                words.QUIT(),
                window.close,
                "Ctrl+Q",
                group=9,
                standard=_Key.Quit,
                role=_Role.QuitRole,
            ),
            Command(
                Menu.OPTIONS,
                words.MUTE(),
                lambda: prefs.__setitem__(MUTED, not prefs[MUTED]),
                "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M",  # Cmd+M minimises
                checked=lambda: prefs[MUTED],
            ),
            Command(
                Menu.OPTIONS,
                words.LARGER_TEXT(),
                partial(self._resize_text, 1),
                "Ctrl++",
            ),
            Command(
                Menu.OPTIONS,
                words.SMALLER_TEXT(),
                partial(self._resize_text, -1),
                "Ctrl+-",
            ),
            Command(
                Menu.OPTIONS,
                words.FULL_SCREEN(),
                self._toggle_full_screen,
                "F11",
                checked=window.isFullScreen,
                standard=_Key.FullScreen,
            ),
            *(self._language_command(*each) for each in language_names().items()),
            Command(Menu.HELP, words.KEYBOARD_SHORTCUTS(), self._shortcuts, "Ctrl+K"),
            Command(
                Menu.HELP,
                words.ABOUT_ALSOS(),
                lambda: AboutDialog(window).open(),
                group=9,
                role=_Role.AboutRole,
            ),
        ]

    def _language_command(self, code: str, name: str) -> Command:
        choose = partial(self.window.prefs.__setitem__, LANGUAGE, code)
        return Command(Menu.OPTIONS, name, choose, checked=lambda: language() == code, group=2)

    def _resize_text(self, step: int) -> None:
        sizes, prefs = list(TEXT_SIZE.choices), self.window.prefs
        prefs[TEXT_SIZE] = sizes[max(0, min(sizes.index(prefs[TEXT_SIZE]) + step, len(sizes) - 1))]

    def _toggle_full_screen(self) -> None:
        (self.window.showNormal if self.window.isFullScreen() else self.window.showFullScreen)()

    def _shortcuts(self) -> None:
        ShortcutsDialog(self.window, self.window.command_actions()).open()
