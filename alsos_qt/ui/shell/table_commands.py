"""The Table menu: looking back, and reading the table out."""

from collections.abc import Callable

from ..navigation.commands import Command, Menu
from ..navigation.feature import Feature
from ..play.page import PlayPage
from ..preferences import SHOW_LOG
from ..text.cards import card_list, card_name, trumps_text
from ..text.play.side_panel import LOG_COMMAND
from ..text.play.table import AS_TRUMP, SORT_HAND
from ..text.shell import menus as words


class TableCommands(Feature):
    def commands(self) -> list[Command]:
        return [
            Command(
                Menu.TABLE,
                words.PREVIOUS_TRICK(),
                self._on_table(PlayPage.show_last_trick),
                "F2",
                enabled=self._has_trick,
            ),
            self._table_command(words.SCORE_SHEET(), PlayPage.show_score_sheet, "F3"),
            Command(
                Menu.TABLE,
                LOG_COMMAND(),
                self._switch_log,
                "Ctrl+J",
                checked=lambda: self.window.prefs[SHOW_LOG],
            ),
            self._table_command(SORT_HAND(), lambda page: page.table.sort_hand(), "Shift+F6"),
            self._table_command(words.READ_HAND(), self._read_hand, "F6"),
            self._table_command(words.READ_TABLE(), self._read_table, "F7"),
        ]

    def extend_table(self, page: PlayPage) -> None:
        page.side.slate.lead_to(page.show_score_sheet)

    def _switch_log(self) -> None:
        self.window.prefs[SHOW_LOG] = not self.window.prefs[SHOW_LOG]

    def _table_command(self, text: str, run: Callable[[PlayPage], None], shortcut: str) -> Command:
        def enabled() -> bool:
            return self.window.any_table is not None

        return Command(Menu.TABLE, text, self._on_table(run), shortcut, enabled)

    def _on_table(self, run: Callable[[PlayPage], None]) -> Callable[[], None]:
        return lambda: run(page) if (page := self.window.any_table) else None

    def _has_trick(self) -> bool:
        page = self.window.any_table
        return bool(page and page.controller.deal.table.tricks)

    def _read_hand(self, page: PlayPage) -> None:
        places = [sprite.place for sprite in page.table.scene().hand if sprite.place]
        named = [(card_name(place.card), place.trump) for place in places if place.card]
        page.say(", ".join(AS_TRUMP(card=name) if trump else name for name, trump in named))

    def _read_table(self, page: PlayPage) -> None:
        table, names = page.controller.view.table, page.controller.names
        parts = [trumps_text(table)]
        for place, card in enumerate(table.trick):
            parts.append(f"{names[table.after(table.leader, place)]}: {card_name(card)}")
        parts.append(words.TALON(cards=card_list(table.talon.face_up)))
        parts += map(str, page.table.seats.rows)
        page.say(". ".join(filter(None, parts)))
