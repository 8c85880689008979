"""The exchange with the talon, and the discard."""

from collections.abc import Sequence

from alsos_qt.engine import View
from alsos_qt.engine.actions import PASS, SWAP, SWAP_BOTH
from alsos_qt.engine.phases.exchange import key_card

from ...text.cards import card_name
from ...text.play import exchange as text
from ...text.talk import action_text, phase_name
from .paper import TableDialog
from .tile import Tile


class ExchangeDialog(TableDialog):
    widest = 36

    def __init__(self, view: View, names: Sequence[str]) -> None:
        table = view.table
        self._key = key_card(table) or ""
        super().__init__(
            phase_name(view.phase), text.QUESTION(key=card_name(self._key)), "exchange"
        )
        for action in (SWAP_BOTH, SWAP, PASS):
            if action in view.legal_actions():
                tile = Tile(action_text(action, table), text.choice_meaning(action, table))
                self.add_tile(tile, action)
                self.default = self.default or tile

    def lit_cards(self) -> frozenset[str]:
        return frozenset({self._key})


class DiscardDialog(TableDialog):
    widest = 30

    def __init__(self, view: View, names: Sequence[str]) -> None:
        request = text.discard_request(len(view.hand) - view.table.tricks_in_deal)
        super().__init__(text.DISCARD_TITLE(), request, "exchange")
