"""The bidding, and the house rules' one early word."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Contract, Figure, Phase, Verb, View
from alsos_qt.engine.actions import PASS, TAKE
from alsos_qt.engine.phases.betting import new_bet

from ...text.bets import stake_text
from ...text.figures import figure_condition
from ...text.play import bidding as text
from ...text.talk import action_text, phase_name
from .paper import TableDialog
from .tile import Tile


def _add_pass(dialog: TableDialog, view: View, meaning: str, apart: bool) -> None:
    """The last tile, or `apart` from many a button, which can never be scrolled away."""
    title = action_text(PASS, view.table)
    if apart:
        dialog.add_note(meaning)
        dialog.controls[PASS] = dialog.add_button(title, lambda: dialog.say([PASS]), primary=True)
    else:
        dialog.default = dialog.add_tile(Tile(title, meaning), PASS)


class BiddingDialog(TableDialog):
    widest = 40
    narrowest_tile = 9

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(phase_name(view.phase), text.question(view.table, names), "bidding")
        self._turned_up = [view.table.talon.indicator] * (view.phase is Phase.TAKING)
        for action in view.legal_actions():
            if action != PASS:
                self.add_tile(self._tile(view, action), action)
        _add_pass(self, view, text.pass_meaning(view.table), apart=view.phase is Phase.BIDDING)

    def lit_cards(self) -> frozenset[str]:
        return frozenset(self._turned_up)

    def _tile(self, view: View, action: Action) -> Tile:
        rules, title = view.rules, action_text(action, view.table)
        contract = Contract(view.table.talon.indicator[0] if action == TAKE else action.what)
        stake = stake_text(rules.stake("game" if contract.trump else contract))
        meaning = text.taking_meaning if action == TAKE else text.bid_meaning
        return Tile(title, meaning(contract, rules), stake, contract.trump or "")


class EarlyFigureDialog(TableDialog):
    widest = 36

    def __init__(self, view: View, names: Sequence[str]) -> None:
        table = view.table
        super().__init__(phase_name(view.phase), text.early_question(table), "early")
        for action in view.legal_actions():
            if action.verb is Verb.ANNOUNCE:
                bet = new_bet(table, view.seat, Figure(action.what))
                condition = figure_condition(bet.figure, view.rules, view.trump)
                tile = Tile(action_text(action, table), condition, stake_text(bet.stake))
                self.add_tile(tile, action)
        _add_pass(self, view, text.NO_EARLY_FIGURE(), apart=len(self.controls) > 2)
