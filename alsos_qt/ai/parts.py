"""A payoff by its parts: each live bet, the kontras to come, and each bet not yet made."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ..engine import View
from .core.values import PART_CODES
from .encoding import BET_INDEX
from .encoding.codes import STAKES
from .odds import stated_chance

Numbers = NDArray[np.float64]

PARTS = PART_CODES["count"]
KONTRAS = "kontras"
OTHERS = "others"
_TRIFLE = 1e-9


def kontras_part(bet: str) -> int:
    """The part for what later kontras add to a live bet."""
    return PART_CODES["kontras"] + BET_INDEX[bet]


def restated(
    view: View,
    parts: Numbers,
    guessed: Mapping[str, float],
    payoffs: Mapping[str, int],
    solved: Mapping[str, float],
) -> tuple[Numbers, dict[str, float]]:
    """The parts and the chances as they are stated, from the chances that the parts rest on.

    `payoffs` has what each bet pays if it is made. `solved` has the chances of the untrained bets.
    """
    parts, stated = parts.copy(), {}
    for bet, chance in guessed.items():
        code, stated[bet] = BET_INDEX[bet], stated_chance(view, bet, solved.get(bet, chance))
        if bet in solved:
            parts[code], parts[kontras_part(bet)] = payoffs[bet] * (2 * chance - 1), 0
        parts[code] += 2 * payoffs[bet] * (stated[bet] - chance)
    return parts, stated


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
