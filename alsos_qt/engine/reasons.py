"""Why an action is refused."""

from enum import Enum, auto

from .actions import Action


class Reason(Enum):
    DEAL_IS_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_NOW = auto()
    CARD_NOT_HELD = auto()
    MUST_FOLLOW_SUIT = auto()
    MUST_TRUMP = auto()
    SEVEN_KEPT_FOR_ULTIMO = auto()
    BID_TOO_LOW = auto()
    INDICATOR_SUIT = auto()
    KEY_NOT_HELD = auto()
    TOP_CARD_IS_PLAIN = auto()
    TRUMP_NOT_DISCARDED = auto()
    MELD_NOT_HELD = auto()
    MELD_TOO_LOW = auto()
    ALREADY_MELDED = auto()
    FIGURE_NOT_IN_THIS_ROUND = auto()
    ALREADY_ANNOUNCED = auto()
    NEEDS_TRUMPS = auto()
    NEEDS_TRUMP_SEVEN = auto()
    NEEDS_BELA = auto()
    ABSZOLUT_WITH_SZAZAS = auto()
    BETLI_NOT_FIRST_WORD = auto()
    NO_FIGURES_IN_BETLI = auto()
    NO_SUCH_BET = auto()
    OTHER_SIDE_DOUBLES = auto()
    KONTRA_LIMIT = auto()
    RAISE_LIMIT = auto()
    PARTNER_PLAYS_ON = auto()


class IllegalAction(ValueError):
    """The rules do not allow `action`; `reason` says why."""

    def __init__(self, action: Action, reason: Reason) -> None:
        super().__init__(action, reason)
        self.action = action
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.action}: {self.reason.name}"
