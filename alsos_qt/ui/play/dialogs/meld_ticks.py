"""The melds in the player's hand, found and ticked."""

from alsos_qt.engine import Action, Meld, View
from alsos_qt.engine.actions import meld
from alsos_qt.engine.phases.melding import declarable

from ...text.cards import capital, meld_kind_name, meld_name, points_text
from ...text.play import melds as text
from ...text.signs import unsigned
from .asking import Props, TableQuestion
from .tile import Tile
from .tile_picture import TilePicture


def offered_melds(view: View) -> list[Meld]:
    """The melds that are part of some legal declaration, best first."""
    legal = {each for action in view.legal_actions() for each in action.melds}
    return [each for each in declarable(view.table, view.holding) if each in legal]


class MeldTicks:
    """A ticked tile in the dialog for each meld that the view's seat can declare."""

    def __init__(self, dialog: TableQuestion, view: View, props: Props) -> None:
        self._view = view
        self.tiles: dict[Meld, Tile] = {}
        for each in offered_melds(view):
            tile = Tile(
                capital(meld_kind_name(each.kind, view.rules)),
                text.meaning(each, view.table),
                points_text(each.points(view.rules)),
                TilePicture(each.cards(view.trump)[::-1], art=props.art),
                tick=True,
            )
            tile.setText(unsigned(capital(meld_name(each, view.rules))))  # for a screen reader
            tile.setChecked(True)
            tile.toggled.connect(lambda: dialog.lit.emit(self.cards()))
            self.tiles[each] = dialog.add_tile(tile)

    def actions(self) -> tuple[Action, ...]:
        ticked = [each for each, tile in self.tiles.items() if tile.isChecked()]
        return (meld(ticked),) if ticked else ()

    def cards(self) -> frozenset[str]:
        melds = (each for action in self.actions() for each in action.melds)
        return frozenset(card for each in melds for card in each.cards(self._view.trump))
