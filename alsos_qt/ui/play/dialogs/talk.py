"""A sheet on which any number of melds, figures and kontras are ticked, and then said."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QSizePolicy

from alsos_qt.engine import Action, Figure, IllegalAction, Reason, Verb, View
from alsos_qt.engine.actions import announce, kontra
from alsos_qt.engine.phases.betting import new_bet

from ...text.bets import stake_text
from ...text.play import figures as text
from ...text.reasons import refusal_text
from ...text.signs import unsigned
from ...widgets.controls import Button, label
from ..prospects import open_actions, prospects
from .asking import Props, TableQuestion
from .figure_tiles import figure_tile, kontra_stakes, kontra_tile
from .meld_ticks import MeldTicks
from .tile import Tile

_MOST_IN_FRONT = 3  # figures
_ON_THE_GAME = kontra(Figure.GAME)


class TalkSheet(TableQuestion):
    """Figures that the hand could hardly make are folded away. Enter says what is ticked."""

    def __init__(self, view: View, props: Props, title: str, lead: str, section: str) -> None:
        super().__init__(title, lead, section)
        self._view, self._props = view, props
        self.melds = MeldTicks(self, view, props)
        self._words: dict[Action, Tile] = {}
        self.confirm = Button("", lambda: self.say(self.answer()), "confirm")

    def answer(self) -> tuple[Action, ...]:
        """What is ticked, with the passes that close its turns."""
        raise NotImplementedError

    def lit_cards(self) -> frozenset[str]:
        return self.melds.cards()

    def ticked(self) -> tuple[Action, ...]:
        """The figures and kontras, in the order in which the rules take them."""
        return tuple(action for action, tile in self._words.items() if tile.isChecked())

    def _add_words(self, view: View, names: Sequence[str]) -> None:
        """Adds the kontras and the figures of this view, which may be one that is yet to come."""
        offered, offers, props = open_actions(view), prospects(view), self._props
        kontras = [action for action in offered if action.verb is Verb.KONTRA]
        # Before the pick-up, the bare game is seldom doubled.
        idle = kontras == [_ON_THE_GAME] and len(view.table.bets) == 1 and not view.table.picked_up
        idle = idle and not view.table.bets[0].kontras
        front = [each for each in offers if each.likely][:_MOST_IN_FRONT]
        tiles = [(each, kontra_tile(view, each, names, props), idle) for each in kontras]
        for each in offers:
            tiles.append(
                (announce(each.bet.figure), figure_tile(view, each, props), each not in front)
            )
        for action, tile, folded in sorted(tiles, key=lambda each: each[2]):
            self.add_tile(tile, action, folded)
        by_action = {action: tile for action, tile, _ in tiles}
        self._words = {action: by_action[action] for action in offered if action in by_action}
        self.add_unfolder(text.unfolder(view.table, bool(front), idle))
        if remarks := text.remarks(view, [each.bet for each in offers]):
            self.remarks = label(remarks, "detail")
            self.body.addWidget(self.remarks)
            self.setAccessibleDescription(
                unsigned(f"{self.accessibleDescription()} {remarks}".strip())
            )

    def _add_buttons(self, quiet: str, words: Sequence[Action]) -> None:
        self.confirm.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.footer.addWidget(self.confirm)
        self.add_quiet(quiet, lambda: self._keep_quiet(words))
        for tile in (*self._words.values(), *self.melds.tiles.values()):
            tile.toggled.connect(self._check)
        self._check()

    def _keep_quiet(self, words: Sequence[Action]) -> None:
        self.say(words)

    def _check(self) -> None:
        self._check_words(self._view)
        self._offer_confirm(text.ANNOUNCE())

    def _check_words(self, view: View) -> None:
        """Bars the words that cannot go with those ticked, and renews the stakes."""
        ticked = self.ticked()
        for action, tile in self._words.items():
            reason = _refusal(view, (each for each in self._words if each in (*ticked, action)))
            tile.setEnabled(reason is None)
            tile.setToolTip(unsigned(refusal_text(reason, view.table, action)) if reason else "")
            if action.verb is Verb.KONTRA:
                tile.set_pays(kontra_stakes(view, action))
            else:
                tile.set_pays(stake_text(new_bet(view.table, view.seat, Figure(action.what)).stake))

    def _offer_confirm(self, words: str) -> None:
        """Enter goes with the ticks: to this button while there are any, else to the quiet one."""
        old, wanted = self.default, bool(self.melds.actions() or self.ticked())
        focused = old is not None and old.hasFocus()
        self.confirm.setText(words)
        self.default = self.confirm if wanted else self.quiet
        self.confirm.setVisible(wanted)
        if self.default and self.default is not old:
            if focused:
                self.default.setFocus()
            self.reshaped.emit()


def _refusal(view: View, words: Iterable[Action]) -> Reason | None:
    try:
        for word in words:
            view = view.supposing(word)
    except IllegalAction as refused:
        return refused.reason
    return None
