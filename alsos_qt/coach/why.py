"""A reason for a choice, as a value. Each is a fact of the view or a figure of its analysis."""

from dataclasses import dataclass
from enum import Enum, auto

from alsos_qt.engine import Action, Bet, Card, Meld


class Kind(Enum):
    # A card where tricks are wanted
    TAKES_TRICK = auto()  # `count` points
    SURE_WINNER = auto()
    LOWEST_WINNER = auto()
    BANKS_POINTS = auto()  # `count` points, which the unseen `cards` outrank
    ONLY_TRUMPS_BEAT = auto()  # `count` of them
    ONLY_THESE_BEAT = auto()
    AHEAD_SO_FAR = auto()
    CAPTURES = auto()  # `cards` for one's own `bet`
    BREAKS = auto()  # `cards` that the other side's `bet` needs
    KEEPS_FOR_BET = auto()
    KEEPS_TRUMPS = auto()  # `count` of them, to guard the VII of one's ultimó
    KEEPS_FOR_LAST = auto()
    CANNOT_WIN = auto()
    FEWEST_POINTS = auto()
    DUCKS = auto()  # a trick of `count` points, keeping `cards`
    FEEDS_PARTNER = auto()
    PARTNER_AHEAD = auto()
    DRAWS_TRUMPS = auto()  # `count` held, at most `other` against
    FORCES_TRUMP = auto()  # `count` is 1 if `seat` is known to hold one
    LAST_OF_SUIT = auto()
    CHEAP_LEAD = auto()
    TEN_WAITS = auto()  # for the ace of its `suit` to fall
    WOULD_BE_TRUMPED = auto()  # the kept `cards`, by `seat`
    MAY_LOSE = auto()  # to the higher `cards` of its suit
    # A card where tricks are shunned
    STAYS_UNDER = auto()
    HIGHEST_SAFE = auto()
    THROWS_OFF = auto()
    CANNOT_DUCK = auto()
    LEAVES_DECLARER = auto()
    LEAD_RANK = auto()  # `count` unseen cards of the suit are higher and `other` lower
    # The hand
    TRUMPS_HELD = auto()
    NO_TRUMPS_HELD = auto()
    TOP_TRUMPS = auto()
    TRUMP_LENGTH = auto()
    HIGH_CARDS = auto()
    MELDS_HELD = auto()
    MAY_SWAP = auto()
    LONGER_SUIT = auto()
    LOWEST_CARDS = auto()
    HOLDS_ALL = auto()
    HOLDS_SOME = auto()
    MUST_CAPTURE = auto()
    IN_TALON = auto()
    HOLDS_AGAINST = auto()
    POINTS_NEEDED = auto()
    POINTS_WITH_MELDS = auto()
    MELD_BALANCE = auto()  # `count` for the declarer, `other` for the best defender
    # Words
    MELDS_ADD = auto()
    MELDS_SHOW = auto()
    BELA_DOUBLES = auto()
    SWAP_GAINS = auto()
    SWAP_MAKES = auto()
    SWAP_BREAKS = auto()
    KEEPS_SEVEN = auto()
    DISCARD_WORTH = auto()
    STAKE_RISES = auto()
    FOLD_COSTS = auto()
    # Figures of the analysis
    BID_CHANCE = auto()
    BEST_BID_CHANCE = auto()
    BET_CHANCE = auto()
    LIKELIEST_FIGURE = auto()
    SIDE_CHANCE = auto()
    BETTER_CHANCE = auto()  # that `bet` goes this seat's way, against `action`
    WORSE_CHANCE = auto()  # the same figures, told without naming the better choice
    WORTH_MORE = auto()
    ALL_EQUAL = auto()
    UNSURE = auto()  # the values differ, but within their errors
    ONLY_CHOICE = auto()


@dataclass(frozen=True)
class Why:
    kind: Kind
    cards: tuple[Card, ...] = ()
    count: int = 0
    other: int = 0
    suit: str = ""
    seat: int | None = None
    bet: Bet | None = None
    melds: tuple[Meld, ...] = ()
    action: Action | None = None
    figures: tuple[float, ...] = ()  # chances, or a difference in payoff
