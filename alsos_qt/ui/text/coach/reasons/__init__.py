"""The coach's reasons as sentences: a module here for each module of `coach.reasons`."""

import re
from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.reasons import CoachReason
from alsos_qt.coach.reasons.bets import BetReason
from alsos_qt.coach.reasons.bids import BidReason
from alsos_qt.coach.reasons.chances import ChanceReason
from alsos_qt.coach.reasons.ducking import DuckingReason
from alsos_qt.coach.reasons.fortunes import FortuneReason
from alsos_qt.coach.reasons.hand import HandReason
from alsos_qt.coach.reasons.melds import MeldReason
from alsos_qt.coach.reasons.named_tricks import NamedTrickReason
from alsos_qt.coach.reasons.tricks import TrickReason
from alsos_qt.engine import View

from ...cards import capital
from .bets import bet_text
from .bids import bid_text
from .chances import chance_text
from .ducking import ducking_text
from .fortunes import fortune_text
from .hand import hand_text
from .melds import meld_text
from .named_tricks import named_trick_text
from .tricks import trick_text

_SENTENCE_END = re.compile(r"(?<=\D\.) ")  # a field may begin a second sentence


def reason_text(reason: CoachReason, view: View, names: Sequence[str]) -> str:
    """The sentence for a reason that was found in this view. `names` are by seat."""
    if isinstance(reason, TrickReason):
        text = trick_text(reason)
    elif isinstance(reason, FortuneReason):
        text = fortune_text(reason, view.trump)
    elif isinstance(reason, BidReason):
        text = bid_text(reason)
    elif isinstance(reason, DuckingReason):
        text = ducking_text(reason)
    elif isinstance(reason, HandReason):
        text = hand_text(reason)
    elif isinstance(reason, BetReason):
        text = bet_text(reason, view, names)
    elif isinstance(reason, NamedTrickReason):
        text = named_trick_text(reason, view, names)
    elif isinstance(reason, MeldReason):
        text = meld_text(reason, view.rules)
    elif isinstance(reason, ChanceReason):
        text = chance_text(reason, view, names)
    else:
        assert_never(reason)
    return " ".join(map(capital, _SENTENCE_END.split(text)))
