"""Expressions. They are broad, as on the stage, because a portrait is often 90 pixels high."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Look:
    """A pair is for the far side of the face and the near. Lengths are in the head's units."""

    lids: tuple[float, float] = (1, 1)  # how far open; 0 is shut
    squint: float = 0  # how far the cheeks push the lower lids up
    gaze: complex = 1
    brows: tuple[float, float] = (0, 0)  # raised by
    frown: float = 0  # the brows' inner ends: down in anger, up in dismay
    corners: tuple[float, float] = (1, 1)  # of the mouth, raised by
    wide: float = 1
    gape: float = 0
    tilt: float = 0  # degrees, clockwise: the chin comes up
    sink: float = 0  # of the head between the shoulders
    flush: bool = False
    hand: bool = False  # at the chin

    @property
    def cheer(self) -> float:
        return sum(self.corners) / 2

    def but(self, **changes: object) -> "Look":
        return replace(self, **changes)  # type: ignore[arg-type]


AT_EASE = Look()
PONDERING = Look(
    gaze=3.2 - 2.2j, brows=(-1.5, 5), corners=(-1.5, 0.5), wide=0.72, tilt=6, hand=True
)
RECKONING = PONDERING.but(lids=(0.55, 0.6), gaze=-2 + 1.5j, frown=1.5, tilt=-5, sink=2)
BEAMING = Look(squint=0.8, brows=(3, 3), corners=(5, 5.5), wide=1.25, gape=8, tilt=4, sink=-1)
LAUGHING = BEAMING.but(lids=(0, 0), gape=11, tilt=7)
CROSS = Look(lids=(0.85, 0.85), frown=6, corners=(-4.5, -5), tilt=-4, sink=4, flush=True)
FUMING = CROSS.but(lids=(1.15, 1.15), gape=8, wide=1.1)
DISMAYED = Look(
    lids=(1.15, 1.15), frown=-6.5, brows=(1, 1), corners=(-4, -4), wide=0.85, tilt=-6, sink=5
)
