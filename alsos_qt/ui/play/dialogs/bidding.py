"""The bidding, and the house rules' one early word."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Contract, Figure, Phase, Verb, View
from alsos_qt.engine.actions import PASS, TAKE
from alsos_qt.engine.dealing import PACKET
from alsos_qt.engine.phases.betting import new_bet

from ...text.bets import stake_text
from ...text.cards import card_explained, contract_name, suit_title
from ...text.figures import figure_condition
from ...text.language import translate
from ...text.talk import action_text, phase_name
from .paper import TableDialog
from .tile import Tile


class BiddingDialog(TableDialog):
    widest = 40
    narrowest_tile = 9

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(phase_name(view.phase), _lead(view, names), "bidding")
        self._turned_up = [view.table.talon.indicator] * (view.phase is Phase.TAKING)
        for action in view.legal_actions():
            if action != PASS:
                self.add_tile(self._tile(view, action), action)
        passing = {
            Phase.TAKING: self.tr("Leave it. If everyone passes, another suit may be bid."),
            Phase.BIDDING: self.tr(
                "Each bid listed beats those before it. The highest bidder is the declarer."
            ),
            Phase.BETLI_BIDDING: self.tr("If everyone passes, klopitzky is played."),
        }[view.phase]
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
        if action == TAKE:
            detail = self.tr("Trumps: {suit}. As declarer you must score the most points.")
            return Tile(title, detail.format(suit=suit_title(contract)), stake, contract)
        if contract.trump:
            return Tile(title, self.tr("As trumps."), stake, contract)
        if contract is Contract.BETLI:
            return Tile(title, figure_condition(Figure.BETLI, rules, None), stake)
        return Tile(title, self.tr("No suit beats another."), stake)


def _lead(view: View, names: Sequence[str]) -> str:
    table = view.table
    if table.phase is Phase.TAKING:
        question = translate("Bidding", "The {card} is turned up. Will you play with its suit?")
        return question.format(card=card_explained(table.talon.indicator))
    if table.phase is Phase.BETLI_BIDDING:
        return translate("Bidding", "Nobody has bid. Will you undertake to win no trick?")
    if table.contract and table.declarer is not None:
        question = translate("Bidding", "{name} has bid {bid}. Will you bid higher?")
        return question.format(name=names[table.declarer], bid=contract_name(table.contract))
    return translate("Bidding", "Nobody took the turned-up suit. Will you name another?")


class EarlyFigureDialog(TableDialog):
    widest = 36

    def __init__(self, view: View, names: Sequence[str]) -> None:
        lead = translate("Bidding", "Will you make an extra bet before your last {count} cards?")
        table = view.table
        super().__init__(phase_name(view.phase), lead.format(count=PACKET[table.players]), "early")
        for action in view.legal_actions():
            if action.verb is Verb.ANNOUNCE:
                bet = new_bet(table, view.seat, Figure(action.what))
                condition = figure_condition(bet.figure, view.rules, view.trump)
                tile = Tile(action_text(action, table), condition, stake_text(bet.stake))
                self.add_tile(tile, action)
        passing = Tile(action_text(PASS, table), self.tr("No extra bet. This is the usual choice."))
        self.default = self.add_tile(passing, PASS)
