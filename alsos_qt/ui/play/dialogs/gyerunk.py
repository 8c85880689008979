"""Proposing to double every bet, and answering such a proposal."""

from collections.abc import Sequence

from alsos_qt.engine import Verb, View

from ...text.bets import stake_text
from ...text.language import translate
from ...text.talk import action_text, phase_name
from .paper import TableDialog
from .tile import Tile


class GyerunkDialog(TableDialog):
    widest = 36

    def __init__(self, view: View, names: Sequence[str]) -> None:
        table = view.table
        lead = translate("Gyerunk", "Before the second trick: will you double every bet?")
        if table.proposal:
            lead = translate("Gyerunk", "{name} proposes to double every bet.")
            lead = lead.format(name=names[table.proposal.seat])
        super().__init__(phase_name(view.phase), lead, "gyerunk")
        now = sum(bet.stake for bet in table.bets)
        offers = {
            Verb.PASS: (self.tr("Play on at the present stakes."), stake_text(now)),
            Verb.GYERUNK: (
                self.tr("Propose to double every bet. The other side may fold instead."),
                f"{now} → {2 * now}",
            ),
            Verb.ACCEPT: (self.tr("Play on at double stakes."), f"{now} → {2 * now}"),
            Verb.FOLD: (self.tr("Give up the deal at the present stakes."), f"−{now}"),
            Verb.RAISE: (
                self.tr("Accept, and propose to double once more."),
                f"{2 * now} → {4 * now}",
            ),
        }
        for action in sorted(view.legal_actions(), key=lambda each: each.verb is Verb.PASS):
            tile = self.add_tile(Tile(action_text(action, table), *offers[action.verb]), action)
            if action.verb in (Verb.PASS, Verb.ACCEPT):
                self.default = tile
