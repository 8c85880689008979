"""The melds in the player's hand, found and ticked."""

from collections.abc import Sequence

from alsos_qt.engine import Action, Meld, Reason, View
from alsos_qt.engine.actions import PASS, meld
from alsos_qt.engine.melds import BELA
from alsos_qt.engine.phases.melding import declarable

from ...text.cards import capital, meld_name, points_text
from ...text.play import melds as text
from ...text.reasons import refusal_text
from ...text.talk import phase_name
from ...widgets.controls import label
from .paper import TableDialog
from .tile import Tile


def _offered(view: View) -> list[Meld]:
    """The melds that are part of some legal declaration, best first."""
    legal = {each for action in view.legal_actions() for each in action.melds}
    return [each for each in declarable(view.table, view.holding) if each in legal]


class MeldTicks:
    """A ticked tile in the dialog for each meld that the view's seat can declare."""

    def __init__(self, dialog: TableDialog, view: View) -> None:
        self._view = view
        self.tiles: dict[Meld, Tile] = {}
        for each in _offered(view):
            title = capital(meld_name(each, view.rules))
            points = points_text(each.points(view.rules))
            tile = Tile(title, text.meaning(each, view.table), points, tick=True)
            tile.setChecked(True)
            tile.toggled.connect(lambda: dialog.lit.emit(self.cards()))
            self.tiles[each] = dialog.add_tile(tile)

    def actions(self) -> tuple[Action, ...]:
        ticked = [each for each, tile in self.tiles.items() if tile.isChecked()]
        return (meld(ticked),) if ticked else ()

    def cards(self) -> frozenset[str]:
        melds = (each for action in self.actions() for each in action.melds)
        return frozenset(card for each in melds for card in each.cards(self._view.trump))


class MeldsDialog(TableDialog):
    widest = 38

    def __init__(self, view: View, names: Sequence[str]) -> None:
        table = view.table
        question = text.question(table, _offered(view), names)
        super().__init__(phase_name(view.phase), question, "melds")
        self._view = view
        self.melds = MeldTicks(self, view)
        self._note = label(role="lost")
        self.footer.addWidget(self._note, 1)
        passing = text.LET_IT_STAND() if table.standing else text.DECLARE_NOTHING()
        self.controls[PASS] = self.add_button(passing, lambda: self.say([PASS]))
        self._declare = self.add_button("", lambda: self.say(self.melds.actions()), True)
        self.lit.connect(self._check)
        self._check()

    def lit_cards(self) -> frozenset[str]:
        return self.melds.cards()

    def _check(self) -> None:
        actions = self.melds.actions()
        reason = self._view.refusal(actions[0]) if actions else None
        meant = list(actions[0].melds if actions else self.melds.tiles)
        bela_alone = self._view.rules.bela_always_counts and meant == [BELA]
        beats = self._view.table.standing and not bela_alone
        self._declare.setText(text.BEAT_IT() if beats else text.DECLARE())
        self._declare.setEnabled(bool(actions) and reason is None)
        self._declare.setToolTip(refusal_text(reason, self._view.table) if reason else "")
        self._note.setText(text.TOO_LOW() if reason is Reason.MELD_TOO_LOW else "")
