"""The counts, fitted to master under the usual house rules by tests/benchmarks/course_fit.py.

The lessons, the rule book and the arena's `student` all read them from here.
"""

from collections.abc import Mapping
from typing import NamedTuple


class HandCount(NamedTuple):
    """What each term adds, and the least sum for each decision with two players and with three."""

    weights: Mapping[str, int]
    needs: Mapping[str, tuple[int, int]]


# fmt: off
COUNTS = {
    "suit": HandCount(
        {"trumps": 3, "under": 3, "nine": 1, "aces": 1},
        {"take": (9, 10), "bid": (9, 10), "overcall": (6, 8)},
    ),
    "strength": HandCount(
        {"trumps": 3, "under": 5, "nine": 2, "aces": 3, "tens": 1, "talon_trumps": 1},
        {"abszolut": (19, 19), "szazas": (29, 25), "kontra_abszolut": (19, 16)},
    ),
    "plain": HandCount(
        {"aces": 2, "tens": 1},
        {"szanzadu": (5, 6), "szanzadu_over": (4, 6), "abszolut_plain": (6, 6)},
    ),
    "game": HandCount(
        {"strength": 1, "meld_lead": 1},
        {"bela": (14, 14), "kontra": (19, 18), "rekontra": (21, 20), "kontra_plain": (7, 8)},
    ),
    "ketszazas": HandCount(
        {"strength": 1, "melds": 2},
        {"ketszazas": (46, 46)},
    ),
    "tuletroa": HandCount(
        {"trumps": 1, "under": 5, "nine": 4, "seven": 1},
        {"tuletroa": (13, 12)},
    ),
    "csalad": HandCount(
        {"trumps": 1, "under": 2, "nine": 2, "ace": 3, "bela": 2, "seven": -1},
        {"csalad": (11, 10)},
    ),
    "osszesadu": HandCount(
        {"trumps": 1, "under": 2, "nine": 2, "ace": 1, "seven": -1},
        {"osszesadu": (10, 9)},
    ),
    "negyvennegyes": HandCount(
        {"aces": 5, "ace": 4, "trumps": 1, "voids": 2},
        {"negyvennegyes": (21, 22), "negyvennegyes_plain": (20, 20)},
    ),
    "ultimo": HandCount(
        {"trumps": 2, "under": 1, "aces": 1, "talon_trumps": 1, "first_lead": 1},
        {"ultimo": (12, 11), "kontra_ultimo": (10, 9)},
    ),
    "volat": HandCount(
        {"under": 1, "nine": 1, "losers": -1},
        {"volat": (1, 2)},
    ),
    "betli": HandCount(
        {"sevens": 1, "low_cards": 1, "exposed": -1},
        {"betli": (11, 6)},
    ),
}
# fmt: on
COUNT_FOR = {decision: name for name, count in COUNTS.items() for decision in count.needs}

# The payoff a deal against club, with two players and with three. docs/learning.md has the command.
AGAINST_CLUB = {"student": (-0.47, -0.11), "beginner": (-1.13, -0.68)}
MARGIN = 0.13  # half of the widest 95% interval


LAST_TRICKS = 3  # in which winners are cashed


def need(decision: str, players: int) -> int:
    return COUNTS[COUNT_FOR[decision]].needs[decision][players - 2]


def count_facts(players: int) -> dict[str, int]:
    """The numbers by the names that texts quote. A weight has no sign; a loss is of 100 deals."""
    facts = {
        f"{name}_per_{term}": abs(weight)
        for name, count in COUNTS.items()
        for term, weight in count.weights.items()
    }
    for decision in COUNT_FOR:
        facts[f"need_{decision}"] = need(decision, players)
        facts |= {f"need{each}_{decision}": need(decision, each) for each in (2, 3)}
    for player, payoffs in AGAINST_CLUB.items():
        facts |= {f"{player}_loses{n}": round(-100 * payoffs[n - 2]) for n in (2, 3)}
    return facts | {"loss_margin": round(100 * MARGIN), "last_tricks": LAST_TRICKS}
