"""Proposing to double every bet, and answering such a proposal."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from alsos_qt.engine import Verb, View

from ...text.play import gyerunk as text
from ...text.talk import action_text, phase_name
from ...widgets.controls import label
from .asking import NO_PROPS, Props, TableQuestion
from .tile import Tile
from .tile_picture import TilePicture


class GyerunkDialog(TableQuestion):
    def __init__(self, view: View, names: Sequence[str], props: Props = NO_PROPS) -> None:
        table = view.table
        now = sum(bet.stake for bet in table.bets)
        super().__init__(phase_name(view.phase), text.question(table, names, now), "gyerunk")
        legal = view.legal_actions()
        quiet = next(action for action in legal if action.verb in (Verb.PASS, Verb.ACCEPT))
        for action in legal:
            if action != quiet:
                meaning, stakes = text.MEANINGS[action.verb](), text.stakes(action.verb, now)
                picture = TilePicture(chalk=text.in_chalk(action.verb, now))
                self.add_tile(Tile(action_text(action, table), meaning, stakes, picture), action)
        name, meaning = action_text(quiet, table), text.quiet_meaning(quiet.verb, now)
        note = label(f"{name}: {meaning}", "strong")
        note.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.footer.addWidget(note, 100)
        self.add_quiet_action(name, meaning, quiet)
