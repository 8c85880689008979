"""The rules of each phase, and the way from one phase to the next."""

from ..presets import Phase
from ..table import State
from .base import PhaseRules
from .bidding import BetliBidding, Bidding, PickUp, Taking, ThrowIn
from .exchange import Discard, Exchange
from .first_trick import FirstTrick
from .gyerunk import Gyerunk
from .melding import Melds, ShowMelds
from .play import Play
from .talk import EarlyFigure, EarlyTalk, KontraTalk, Talk

PHASE_RULES: dict[Phase, PhaseRules] = {
    Phase.TAKING: Taking(),
    Phase.BIDDING: Bidding(),
    Phase.THROW_IN: ThrowIn(),
    Phase.BETLI_BIDDING: BetliBidding(),
    Phase.EARLY_FIGURE: EarlyFigure(),
    Phase.EARLY_TALK: EarlyTalk(),
    Phase.PICK_UP: PickUp(),
    Phase.EXCHANGE: Exchange(),
    Phase.DISCARD: Discard(),
    Phase.MELDS: Melds(),
    Phase.LATE_TALK: Talk(),
    Phase.FIRST_TRICK: FirstTrick(),
    Phase.KONTRA_TALK: KontraTalk(),
    Phase.SHOW_MELDS: ShowMelds(),
    Phase.GYERUNK: Gyerunk(),
    Phase.PLAY: Play(),
}


def advanced(state: State) -> State:
    """Goes on through the rule set's phases until someone is to act or the deal is over."""
    while state.table.to_act is None and state.table.phase is not Phase.OVER:
        phases = state.table.rules.phases
        phase = phases[phases.index(state.table.phase) + 1]
        state = PHASE_RULES[phase].begin(state.on(state.table._replace(phase=phase)))
    return state
