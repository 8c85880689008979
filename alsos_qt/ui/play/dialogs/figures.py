"""Figures and kontra: tick any number of them, then end the turn."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Signal

from alsos_qt.engine import Action, Figure, IllegalAction, Phase, Reason, Verb, View
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.figures import SIDE_FIGURES
from alsos_qt.engine.phases.betting import after_kontra, new_bet

from ...text.bets import stake_text
from ...text.cards import capital, meld_list
from ...text.play import figures as text
from ...text.play.melds import WITH_MY_CARD
from ...text.reasons import prompt_text, refusal_text
from ...text.signs import unsigned
from ...text.talk import action_text
from ...widgets.controls import label
from ..models.standing import standing_of
from .melds import MeldTicks
from .paper import Room, TableDialog
from .tile import Tile


class FiguresDialog(TableDialog):
    """A check box for each figure and kontra that is legal now.

    In a first trick no pass ends the turn: the words are said, and a card is still due.
    """

    dismissed = Signal()

    def __init__(self, view: View, names: Sequence[str]) -> None:
        legal = view.legal_actions()
        figures = [action for action in legal if action.verb is Verb.ANNOUNCE]
        kontras = [action for action in legal if action.verb is Verb.KONTRA]
        section = "early" if view.phase is Phase.EARLY_TALK else "figures" if figures else "kontra"
        super().__init__(text.title(view.table, names), section=section)
        bets = [new_bet(view.table, view.seat, Figure(action.what)) for action in figures]
        only_figures = not kontras and any(bet.figure in SIDE_FIGURES for bet in bets)
        self._unticked = text.ONLY_FIGURES_NOTE() if only_figures else text.NOTHING_TICKED_NOTE()
        self._view, self._closing = view, (PASS,) if PASS in legal else ()
        self.melds = MeldTicks(self, view)
        for action in kontras:
            self.add_tile(self._kontra_tile(action, names), action)
        for action, bet in zip(figures, bets, strict=True):
            title = action_text(action, view.table)
            meaning = text.figure_meaning(bet, standing_of(view, bet), view.table)
            self.add_tile(Tile(title, meaning, stake_text(bet.stake), tick=True), action)
        if remarks := text.remarks(view, bets):
            self.body.addWidget(label(remarks, "detail"))
            self.setAccessibleDescription(unsigned(remarks))
        self._note = self.add_note()
        self._confirm = self.add_button("", self._finish, primary=True)
        for tile in (*self.controls.values(), *self.melds.tiles.values()):
            tile.toggled.connect(self._check)
        self._check()

    def lit_cards(self) -> frozenset[str]:
        return self.melds.cards()

    def before_card(self) -> tuple[Action, ...]:
        return (*self.melds.actions(), *self._ticked())

    def _kontra_tile(self, action: Action, names: Sequence[str]) -> Tile:
        table, seat = self._view.table, self._view.seat
        bet = table.bet(action.what)
        assert bet
        meaning = text.kontra_meaning(bet, table, seat, names)
        stakes = text.stake_change(bet.stake, after_kontra(table, seat, bet).stake)
        return Tile(action_text(action, table), meaning, stakes, tick=True)

    def _ticked(self) -> list[Action]:
        return [action for action, tile in self.controls.items() if tile.isChecked()]

    def _refusal(self, words: Iterable[Action]) -> Reason | None:
        view = self._view
        try:
            for word in words:
                view = view.supposing(word)
        except IllegalAction as refused:
            return refused.reason
        return None

    def _check(self) -> None:
        ticked = self._ticked()
        for action, tile in self.controls.items():
            reason = self._refusal(each for each in self.controls if each in (*ticked, action))
            tile.setEnabled(reason is None)
            why = refusal_text(reason, self._view.table, action) if reason else ""
            tile.setToolTip(unsigned(why))
        if self.before_card():
            self._confirm.setText(text.ANNOUNCE())
            self._note.setText(text.TICKED_NOTE())
        else:
            passing = action_text(PASS, self._view.table)
            self._confirm.setText(passing if self._closing else text.BACK_TO_CARDS())
            self._note.setText(self._unticked)

    def _finish(self) -> None:
        if words := (*self.before_card(), *self._closing):
            self.say(words)
        else:
            self.dismissed.emit()


class FirstTrickStrip(TableDialog):
    """Offers the talk of a first trick without asking: melds go with the card unless unticked."""

    opened = Signal()
    room = Room.STRIP

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(prompt_text(view, names))
        self.title.setProperty("role", "")
        declarations = [action for action in view.legal_actions() if action.verb is Verb.MELD]
        self._all = max(declarations, key=lambda action: len(action.melds), default=None)
        self._trump = view.trump
        if self._all:
            title = WITH_MY_CARD(melds=capital(meld_list(self._all.melds, view.rules)))
            self._tick = Tile(title, tick=True)
            self._tick.setChecked(True)
            self._tick.toggled.connect(lambda: self.lit.emit(self.lit_cards()))
            self.add_tile(self._tick, self._all)
        self.more = self.add_button(text.sheet_button(view.table), self.opened.emit)
        self.header.addWidget(self.more)

    def before_card(self) -> tuple[Action, ...]:
        return (self._all,) if self._all and self._tick.isChecked() else ()

    def lit_cards(self) -> frozenset[str]:
        melds = (each for action in self.before_card() for each in action.melds)
        return frozenset(card for each in melds for card in each.cards(self._trump))
