"""The commands of the game, the table and the program itself."""

import sys
from collections.abc import Callable
from functools import partial
from threading import Thread

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction, QKeySequence

from alsos_qt.ai import solver_problem

from ..art import theme
from ..art.card_art import CardArt
from ..art.sounds import load_sounds
from ..home.page import HomePage
from ..navigation.feature import Command, Feature, Home, Menu
from ..play.page import PlayPage
from ..play.side_panel import side_width
from ..play.table.drawing_ahead import DrawingAhead
from ..play.table.layout import Layout
from ..play.table.sprite import picture_height
from ..preferences import LANGUAGE, MUTED, TEXT_SIZE
from ..settings.dialog import SettingsDialog
from ..text.cards import card_list, card_name, trumps_text
from ..text.language import language, language_names
from ..text.processor import old_processor_text
from .about import AboutDialog
from .shortcuts import ShortcutsDialog

_SETTLING = 300  # ms for the window to be painted before anything slow is loaded
_Key, _Role = QKeySequence.StandardKey, QAction.MenuRole


class Basics(Feature):
    def commands(self) -> list[Command]:
        window, prefs = self.window, self.window.prefs
        return [
            Command(Menu.GAME, self.tr("&New match"), window.new_match, "Ctrl+N", group=0),
            Command(Menu.GAME, self.tr("&Start screen"), window.go_home, "Ctrl+W", group=0),
            Command(
                Menu.GAME,
                self.tr("&Quit"),
                window.close,
                "Ctrl+Q",
                group=9,
                standard=_Key.Quit,
                role=_Role.QuitRole,
            ),
            Command(
                Menu.TABLE,
                self.tr("&Previous trick"),
                self._on_table(PlayPage.show_last_trick),
                "F2",
                enabled=self._has_trick,
                tool=True,
            ),
            self._table_command(self.tr("&Score sheet"), PlayPage.show_score_sheet, "F3", True),
            self._table_command(self.tr("Read out my &hand"), self._read_hand, "F6"),
            self._table_command(self.tr("Read out the &table"), self._read_table, "F7"),
            Command(
                Menu.OPTIONS,
                self.tr("&Settings…"),
                self._settings,
                "Ctrl+,",
                home=Home.MORE,
                standard=_Key.Preferences,
                role=_Role.PreferencesRole,
            ),
            Command(
                Menu.OPTIONS,
                self.tr("&Mute"),
                lambda: prefs.__setitem__(MUTED, not prefs[MUTED]),
                "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M",  # Cmd+M minimises
                checked=lambda: prefs[MUTED],
            ),
            Command(Menu.OPTIONS, self.tr("&Larger text"), partial(self._resize_text, 1), "Ctrl++"),
            Command(
                Menu.OPTIONS, self.tr("Smaller &text"), partial(self._resize_text, -1), "Ctrl+-"
            ),
            Command(
                Menu.OPTIONS,
                self.tr("&Full screen"),
                self._toggle_full_screen,
                "F11",
                checked=window.isFullScreen,
                standard=_Key.FullScreen,
            ),
            *(self._language_command(*each) for each in language_names().items()),
            Command(Menu.HELP, self.tr("&Keyboard shortcuts"), self._shortcuts, "Ctrl+K"),
            Command(
                Menu.HELP,
                self.tr("&About Alsós"),
                lambda: AboutDialog(window).open(),
                group=9,
                role=_Role.AboutRole,
            ),
        ]

    def started(self) -> None:
        QTimer.singleShot(_SETTLING, self, self._prepare)
        self.window.prefs.changed.connect(self._load_sounds)

    def _prepare(self) -> None:
        """What the first deal will need is loaded while the start screen is read."""
        window, page = self.window, self.window.page
        self._load_sounds()
        if isinstance(page, HomePage):
            Thread(target=solver_problem).start()
            plan = Layout(page.width() - side_width(), page.height(), 2, theme.em())
            art, drawing = CardArt(window.prefs), DrawingAhead(page)
            art.largest = picture_height(plan.card, page.devicePixelRatioF())
            drawing.want(art)
            drawing.start()

    def _load_sounds(self, setting: object = MUTED) -> None:
        if setting is MUTED:
            load_sounds(self.window.prefs)

    def extend_table(self, page: PlayPage) -> None:
        sitting = page.controller.sitting
        if sitting and {"club", "master"} & set(sitting.levels) and solver_problem():
            self.window.notify(
                old_processor_text()
                or self.tr(
                    "The computer plays as a beginner, because its search could not be loaded. "
                    "Use an installer, or install again where there is a C compiler."
                )
            )

    def _table_command(
        self, text: str, run: Callable[[PlayPage], None], shortcut: str, tool: bool = False
    ) -> Command:
        def enabled() -> bool:
            return self.window.any_table is not None

        return Command(Menu.TABLE, text, self._on_table(run), shortcut, enabled, tool=tool)

    def _on_table(self, run: Callable[[PlayPage], None]) -> Callable[[], None]:
        return lambda: run(page) if (page := self.window.any_table) else None

    def _language_command(self, code: str, name: str) -> Command:
        choose = partial(self.window.prefs.__setitem__, LANGUAGE, code)
        return Command(Menu.OPTIONS, name, choose, checked=lambda: language() == code, group=2)

    def _has_trick(self) -> bool:
        page = self.window.any_table
        return bool(page and page.controller.deal.table.tricks)

    def _read_hand(self, page: PlayPage) -> None:
        page.say(card_list(sprite.card for sprite in page.table.scene().hand if sprite.card))

    def _read_table(self, page: PlayPage) -> None:
        table, names = page.controller.view.table, page.controller.names
        parts = [trumps_text(table)]
        for place, card in enumerate(table.trick):
            parts.append(f"{names[table.after(table.leader, place)]}: {card_name(card)}")
        parts.append(self.tr("Talon: {cards}").format(cards=card_list(table.talon.face_up)))
        parts += map(str, page.table.seats.rows)
        page.say(". ".join(filter(None, parts)))

    def _resize_text(self, step: int) -> None:
        sizes, prefs = list(TEXT_SIZE.choices), self.window.prefs
        prefs[TEXT_SIZE] = sizes[max(0, min(sizes.index(prefs[TEXT_SIZE]) + step, len(sizes) - 1))]

    def _toggle_full_screen(self) -> None:
        (self.window.showNormal if self.window.isFullScreen() else self.window.showFullScreen)()

    def _settings(self) -> None:
        pages = [page for feature in self.window.features for page in feature.settings_pages()]
        dialog = SettingsDialog(self.window, self.window.prefs, pages)
        dialog.accepted.connect(self._show_new_settings)
        dialog.open()

    def _show_new_settings(self) -> None:
        if isinstance(self.window.page, HomePage):
            self.window.go_home()

    def _shortcuts(self) -> None:
        ShortcutsDialog(self.window, [action for _, action in self.window.menus.entries]).open()
