"""The bidding, and the house rules' one early word."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Contract, Figure, Phase, Verb, View
from alsos_qt.engine.actions import PASS, TAKE
from alsos_qt.engine.dealing import PACKET
from alsos_qt.engine.phases.betting import new_bet

from ...text.bets import stake_text
from ...text.figures import figure_condition
from ...text.play import bidding as text
from ...text.talk import action_text, phase_name
from .paper import TableDialog
from .tile import Tile


class BiddingDialog(TableDialog):
    widest = 40
    narrowest_tile = 9

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(phase_name(view.phase), text.question(view.table, names), "bidding")
        self._turned_up = [view.table.talon.indicator] * (view.phase is Phase.TAKING)
        for action in view.legal_actions():
            if action != PASS:
                self.add_tile(self._tile(view, action), action)
        passing = text.PASS_MEANINGS[view.phase]()
        title = action_text(PASS, view.table)
        if view.phase is Phase.BIDDING:  # many bids: the pass must never be scrolled away
            self.add_note(passing)
            self.controls[PASS] = self.add_button(title, lambda: self.say([PASS]), primary=True)
        else:
            self.default = self.add_tile(Tile(title, passing), PASS)

    def lit_cards(self) -> frozenset[str]:
        return frozenset(self._turned_up)

    def _tile(self, view: View, action: Action) -> Tile:
        rules, title = view.rules, action_text(action, view.table)
        contract = Contract(view.table.talon.indicator[0] if action == TAKE else action.what)
        stake = stake_text(rules.stake("game" if contract.trump else contract))
        meaning = (
            text.taking_meaning(contract) if action == TAKE else text.bid_meaning(contract, rules)
        )
        return Tile(title, meaning, stake, contract.trump or "")


class EarlyFigureDialog(TableDialog):
    widest = 36

    def __init__(self, view: View, names: Sequence[str]) -> None:
        table = view.table
        super().__init__(
            phase_name(view.phase), text.EARLY_QUESTION(PACKET[table.players]), "early"
        )
        for action in view.legal_actions():
            if action.verb is Verb.ANNOUNCE:
                bet = new_bet(table, view.seat, Figure(action.what))
                condition = figure_condition(bet.figure, view.rules, view.trump)
                tile = Tile(action_text(action, table), condition, stake_text(bet.stake))
                self.add_tile(tile, action)
        passing = Tile(action_text(PASS, table), text.NO_EARLY_FIGURE())
        self.default = self.add_tile(passing, PASS)
