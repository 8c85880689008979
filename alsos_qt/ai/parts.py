"""A payoff by its parts: each live bet, the kontras to come, and each bet not yet made."""

import numpy as np
from numpy.typing import NDArray

from ..engine import View
from .core.values import PART_CODES
from .encoding import BET_INDEX
from .encoding.codes import STAKES

Numbers = NDArray[np.float64]

PARTS = PART_CODES["count"]
KONTRAS = "kontras"
OTHERS = "others"
_TRIFLE = 1e-9


def kontra_part(bet: int) -> int:
    return PART_CODES["kontras"] + bet


def named_parts(view: View, parts: Numbers) -> dict[str, float]:
    """By bet id, with `KONTRAS` for all later kontras and `OTHERS` for what others may yet bet.

    The seat's own bets to come are under the ids that they will have.
    """
    named = {bet: float(parts[code]) for bet, code in BET_INDEX.items()}
    for name, code in STAKES.items():
        bet = f"{name}@{view.seat}"
        named[bet if bet in named else "game"] += float(parts[PART_CODES["own"] + code])
    others = parts[PART_CODES["others"] :]
    named["game"] += float(others[STAKES["klopitzky"]])
    named[OTHERS] = float(others.sum() - others[STAKES["klopitzky"]])
    named[KONTRAS] = float(parts[PART_CODES["kontras"] : PART_CODES["own"]].sum())
    return {name: value for name, value in named.items() if abs(value) > _TRIFLE}


def scaled_to(parts: Numbers, value: float, like: Numbers) -> Numbers:
    """The parts, made to add up to the value. Each takes its share of `like` in the change."""
    shares = np.abs(like) + _TRIFLE * (np.arange(PARTS) == BET_INDEX["game"])
    return np.asarray(parts + (value - parts.sum()) * shares / shares.sum(), np.float64)
