"""Why an action is refused."""

from enum import Enum, auto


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
    ABSZOLUT_WITH_SZAZAS = auto()  # or any other two figures of the ladder
    BETLI_NOT_FIRST_WORD = auto()
    NO_FIGURES_IN_BETLI = auto()
    NO_SUCH_BET = auto()
    OTHER_SIDE_DOUBLES = auto()
    KONTRA_LIMIT = auto()
    RAISE_LIMIT = auto()
    PARTNER_PLAYS_ON = auto()
    NEEDS_CARDS = auto()
    CARD_KEPT_FOR_FIGURE = auto()
    MUST_OVERTAKE = auto()
    SWITCHED_OFF = auto()
