"""The bidding, and the house rules' pick-up with its one early word."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Contract, Phase, View
from alsos_qt.engine.actions import PASS, TAKE, announce
from alsos_qt.engine.cards import strength

from ...text.bets import stake_text
from ...text.play import bidding as text
from ...text.play import figures as figure_text
from ...text.talk import action_text, phase_name
from ..prospects import prospects
from .asking import NO_PROPS, Props, TableQuestion
from .figure_tiles import figure_tile
from .tile import Tile
from .tile_picture import TilePicture


class BiddingDialog(TableQuestion):
    """Taking shows the turned-up card; a suit, the cards of the hand that it would make trumps."""

    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        table = view.table
        super().__init__(phase_name(view.phase), text.question(table, names), "bidding")
        self._turned_up = [table.talon.indicator] * (view.phase is Phase.TAKING)
        for action in view.legal_actions():
            if action != PASS:
                self.add_tile(_bid_tile(view, action, props), action)
        self.footnote.setText(text.footnote(view))
        self.add_quiet_action(action_text(PASS, table), text.pass_meaning(table))

    def lit_cards(self) -> frozenset[str]:
        return frozenset(self._turned_up)


def _bid_tile(view: View, action: Action, props: Props) -> Tile:
    rules, title = view.rules, action_text(action, view.table)
    contract = Contract(view.table.talon.indicator[0] if action == TAKE else action.what)
    stake = stake_text(rules.stake("game" if contract.trump else contract))
    if action == TAKE:
        turned_up = view.table.talon.indicator
        picture = TilePicture([turned_up], suit=turned_up[0], art=props.art)
        return Tile(title, text.taking_meaning(turned_up[0], rules), stake, picture)
    if suit := contract.trump:
        held = (card for card in view.hand if card[0] == suit)
        trumps = sorted(held, key=lambda card: -strength(card, suit))
        return Tile(title, "", stake, TilePicture(trumps, suit=suit, art=props.art))
    if contract is Contract.BETLI:
        picture = TilePicture(chalk=f"0/{view.table.tricks_in_deal}")
        return Tile(title, text.betli_meaning(rules), stake, picture)
    return Tile(title, "", stake, TilePicture(no_suit=True))


class EarlyFigureDialog(TableQuestion):
    """Asks only to pick up the cards. A figure lies beside that if the hand could make it."""

    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        super().__init__(figure_text.PICK_UP_TITLE(), section="early")
        offers = prospects(view)
        for each in offers:
            tile = figure_tile(view, each, props, tick=False)
            self.add_tile(tile, announce(each.bet.figure), folded=not each.likely)
        likely = any(each.likely for each in offers)
        self.offer_modestly(figure_text.early_invitation(view.table))
        self.setAccessibleDescription(self.footnote.text() * likely)
        self.add_unfolder(figure_text.MORE_FIGURES() if likely else figure_text.EARLY_FIGURES())
        self.add_quiet_action(action_text(PASS, view.table))
