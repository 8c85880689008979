"""Proposing to double every bet, and answering such a proposal."""

from collections.abc import Sequence

from alsos_qt.engine import Verb, View

from ...text.play import gyerunk as text
from ...text.talk import action_text, phase_name
from .paper import TableDialog
from .tile import Tile


class GyerunkDialog(TableDialog):
    widest = 36

    def __init__(self, view: View, names: Sequence[str]) -> None:
        table = view.table
        super().__init__(phase_name(view.phase), text.question(table, names), "gyerunk")
        now = sum(bet.stake for bet in table.bets)
        for action in sorted(view.legal_actions(), key=lambda each: each.verb is Verb.PASS):
            meaning, stakes = text.MEANINGS[action.verb](), text.stakes(action.verb, now)
            tile = self.add_tile(Tile(action_text(action, table), meaning, stakes), action)
            if action.verb in (Verb.PASS, Verb.ACCEPT):
                self.default = tile
