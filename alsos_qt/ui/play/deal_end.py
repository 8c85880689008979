"""The sheet that ends a deal, with its way onward."""

from collections.abc import Callable

from ..art.card_art import CardArt
from ..art.sounds import play_sound
from ..preferences import BAIZE
from ..text.play.settlement import MATCH_RESULT, NEXT_DEAL
from .dialogs.settlement import SettlementDialog
from .table_controller import TableController


def settle(
    controller: TableController, art: CardArt, end_match: Callable[[], object] | None
) -> SettlementDialog:
    """Sounds the result and gives its sheet. Without `end_match`, the match does not go on."""
    deal, sitting, prefs = controller.deal, controller.sitting, controller.prefs
    assert deal.result and sitting
    seat = max(deal.result.winners, default=0) if controller.shared else controller.viewer
    if payoff := deal.result.payoff(seat):
        play_sound(prefs, "win" if payoff > 0 else "lose")
    dialog = SettlementDialog(deal, controller.company, art, prefs[BAIZE], controller.match)
    if onward := controller.conditions.onward(sitting):
        dialog.add_button(onward.text, onward.run, primary=True)
    elif end_match and controller.match.over:
        dialog.add_button(MATCH_RESULT(), end_match, primary=True)
    elif end_match:
        dialog.add_button(NEXT_DEAL(), controller.next_deal, primary=True)
    return dialog
