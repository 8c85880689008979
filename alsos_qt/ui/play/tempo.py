"""How long things take at each speed, in milliseconds."""

from typing import NamedTuple

from ..preferences import REDUCED_MOTION, SPEED, Preferences


class Tempo(NamedTuple):
    glide: int  # a card's move
    turn: int  # the least that a turn of the computer takes
    read: int  # a finished trick lies on the table


TEMPOS = {
    "unpaced": Tempo(0, 0, 0),  # for the self-test; not offered to players
    "instant": Tempo(0, 120, 650),
    "fast": Tempo(170, 250, 800),
    "normal": Tempo(230, 330, 1150),
    "slow": Tempo(420, 1000, 2300),
}


def tempo(prefs: Preferences) -> Tempo:
    chosen = TEMPOS[prefs[SPEED]]
    return chosen._replace(glide=0) if prefs[REDUCED_MOTION] else chosen
