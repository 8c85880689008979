"""What one seat may know."""

from dataclasses import dataclass, replace

from .actions import Action, IllegalAction, Verb
from .cards import PACK, Card
from .phases import PHASE_RULES
from .phases.betting import after_word
from .presets import Phase
from .reasons import Reason
from .rules import Rules
from .table import Holding, Table


@dataclass(frozen=True, slots=True)
class View:
    """The public `table` and the seat's own `holding`. `sizes` counts every seat's hand.

    `open_hands` is set only by `Deal.open_view`, for learning and looking back.
    """

    seat: int
    table: Table
    holding: Holding
    sizes: tuple[int, ...]
    open_hands: tuple[tuple[Card, ...], ...] | None = None

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.holding.hand

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def phase(self) -> Phase:
        return self.table.phase

    @property
    def to_act(self) -> int | None:
        return self.table.to_act

    @property
    def trump(self) -> str | None:
        return self.table.trump

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that are in other hands, in packets or face down in the talon."""
        seen = {*self.hand, *self.holding.discards, *self.table.played, *self.table.talon.face_up}
        return tuple(card for card in PACK if card not in seen)

    def legal_actions(self) -> tuple[Action, ...]:
        """What this seat may do, which is nothing unless it is to act."""
        if self.table.to_act != self.seat:
            return ()
        return PHASE_RULES[self.table.phase].legal(self.table, self.seat, self.holding)

    def refusal(self, action: Action) -> Reason | None:
        """Why this seat may not take the action, or None if it may."""
        if self.table.to_act is None:
            return Reason.DEAL_IS_OVER
        if self.table.to_act != self.seat:
            return Reason.NOT_YOUR_TURN
        return PHASE_RULES[self.table.phase].refusal(self.table, self.seat, self.holding, action)

    def supposing(self, word: Action) -> "View":
        """The view after this seat's own announcement or kontra, in a turn that goes on."""
        reason = self.refusal(word) if word.verb in (Verb.ANNOUNCE, Verb.KONTRA) else Reason.NOT_NOW
        if reason:
            raise IllegalAction(word, reason)
        return replace(self, table=after_word(self.table, self.seat, word))
