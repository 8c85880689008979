"""The exchange with the talon, and the discard."""

from collections.abc import Sequence

from alsos_qt.engine import View
from alsos_qt.engine.actions import PASS, SWAP, SWAP_BOTH
from alsos_qt.engine.phases.exchange import key_card

from ...text.cards import card_name
from ...text.play import exchange as text
from ...text.play.curtain import CANNOT_SWAP
from ...text.talk import action_text, phase_name
from .asking import NO_PROPS, Props, TableQuestion
from .tile import Tile
from .tile_picture import TilePicture


class ExchangeDialog(TableQuestion):
    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        table, talon = view.table, view.table.talon
        self._key = key_card(table) or ""
        may_swap = len(view.legal_actions()) > 1
        question = text.QUESTION(key=card_name(self._key)) if may_swap else CANNOT_SWAP()
        super().__init__(phase_name(view.phase), question, "exchange")
        for action, cards in ((SWAP_BOTH, (talon.under, talon.top or "")), (SWAP, (talon.under,))):
            if action in view.legal_actions():
                meaning, picture = (
                    text.choice_meaning(action, table),
                    TilePicture(cards, art=props.art),
                )
                self.add_tile(Tile(action_text(action, table), meaning, "", picture), action)
        self.add_quiet_action(action_text(PASS, table))
        self.default = next(iter(self.controls.values()))

    def lit_cards(self) -> frozenset[str]:
        return frozenset({self._key})


class DiscardDialog(TableQuestion):
    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        request = text.discard_request(len(view.hand) - view.table.tricks_in_deal)
        super().__init__(text.DISCARD_TITLE(), request, "exchange")
