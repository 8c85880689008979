"""The strategy course's advice, as counts and rules that a person can follow in their head."""

from .card_rules import FOLLOWING, LEADING, advised_card
from .numbers import COUNTS, count_facts
from .talk import advised_word, hand_facts

__all__ = [
    "COUNTS",
    "FOLLOWING",
    "LEADING",
    "advised_card",
    "advised_word",
    "count_facts",
    "hand_facts",
]
