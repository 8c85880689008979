"""Which dialog asks the player's present decision."""

from collections.abc import Callable, Sequence

from alsos_qt.engine import Phase, Verb, View

from .asking import NO_PROPS, Props
from .bidding import BiddingDialog, EarlyFigureDialog
from .exchange import DiscardDialog, ExchangeDialog
from .figures import FiguresDialog, FirstTrickStrip
from .gyerunk import GyerunkDialog
from .melds import MeldsDialog
from .paper import TableDialog

_DIALOGS: dict[Phase, Callable[[View, Sequence[str], Props], TableDialog]] = {
    Phase.TAKING: BiddingDialog,
    Phase.BIDDING: BiddingDialog,
    Phase.BETLI_BIDDING: BiddingDialog,
    Phase.EARLY_FIGURE: EarlyFigureDialog,
    Phase.EARLY_TALK: FiguresDialog,
    Phase.EXCHANGE: ExchangeDialog,
    Phase.DISCARD: DiscardDialog,
    Phase.MELDS: MeldsDialog,
    Phase.LATE_TALK: FiguresDialog,
    Phase.FIRST_TRICK: FirstTrickStrip,
    Phase.KONTRA_TALK: FiguresDialog,
    Phase.GYERUNK: GyerunkDialog,
}


def question_for(view: View, names: Sequence[str], props: Props = NO_PROPS) -> TableDialog | None:
    """The dialog for the view's decision, or None when only a card is asked for."""
    if all(action.verb is Verb.PLAY for action in view.legal_actions()):
        return None
    return _DIALOGS[view.phase](view, names, props)
