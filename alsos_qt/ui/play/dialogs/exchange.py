"""The exchange with the talon, and the discard."""

from collections.abc import Sequence

from alsos_qt.engine import View
from alsos_qt.engine.actions import PASS, SWAP, SWAP_BOTH
from alsos_qt.engine.phases.exchange import key_card

from ...text.cards import card_name
from ...text.language import translate
from ...text.talk import action_text, phase_name
from .paper import TableDialog
from .tile import Tile


class ExchangeDialog(TableDialog):
    widest = 36

    def __init__(self, view: View, names: Sequence[str]) -> None:
        table = view.table
        self._key = key_card(table) or ""
        lead = translate("Exchange", "You hold the {key}, so you may swap it with the talon.")
        super().__init__(phase_name(view.phase), lead.format(key=card_name(self._key)), "exchange")
        both = self.tr("Take the {under} and the {top}, then discard a card that is no trump.")
        if view.rules.base.long_exchange:
            both = self.tr(
                "Take the {under}, the {top} and the trumps and aces that turn up in the talon, "
                "then discard as many as are too many."
            )
        cards = {"under": card_name(table.talon.under), "top": card_name(table.talon.top or "")}
        for action, detail in (
            (SWAP_BOTH, both),
            (SWAP, self.tr("Take the {under}.")),
            (PASS, self.tr("Keep your cards.")),
        ):
            if action in view.legal_actions():
                tile = Tile(action_text(action, table), detail.format(**cards))
                self.add_tile(tile, action)
                self.default = self.default or tile

    def lit_cards(self) -> frozenset[str]:
        return frozenset({self._key})


class DiscardDialog(TableDialog):
    widest = 30

    def __init__(self, view: View, names: Sequence[str]) -> None:
        lead = translate("Exchange", "Click a card that is no trump. It goes under the talon.")
        if (extra := len(view.hand) - view.table.tricks_in_deal) > 1:
            lead += " " + translate("Exchange", "Cards to discard: {count}.").format(count=extra)
        super().__init__(translate("Exchange", "Discard"), lead, "exchange")
