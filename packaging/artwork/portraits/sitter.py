"""Puts a person together: what lies behind the head, the body, the head, and a hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ..card import document
from ..curves import points
from ..palette import WHITE
from ..pen import Pen
from .features import Head, brows, face
from .gestures import at_chin, forearm
from .looks import Look

MOODS = ("calm", "thinking", "pleased", "vexed")
# Drawn smaller and then enlarged, which makes the pack's hatching as much coarser.
ENLARGED = 1.25


@dataclass(frozen=True)
class Sitter:
    head: Head
    looks: tuple[Look, Look, Look, Look]  # in the order of MOODS
    body: Callable[[Pen], None]
    over: Callable[[Pen, Look], None]  # hair, whiskers and hat
    sleeve: str
    behind: Callable[[Pen], None] | None = None
    gesture: Callable[[Pen, str], None] = at_chin
    cuff: str = WHITE
    glove: str = ""
    hand_size: float = 1
    size: float = 1  # of the head
    neck: float = 38  # from its pit up to where the head turns
    stature: float = 0
    lean: float = 0
    flip: bool = False  # looks right


def sittings(sitter: Sitter) -> dict[str, str]:
    body = Pen()
    with _seated(body, sitter):
        sitter.body(body)
    pictures = {}
    for mood, look in zip(MOODS, sitter.looks, strict=True):
        back, front = Pen(), Pen()
        if sitter.behind:
            with _seated(back, sitter), _posed(back, sitter, look):
                sitter.behind(back)
        with _seated(front, sitter), _posed(front, sitter, look):
            face(front, sitter.head, look)
            sitter.over(front, look)
            brows(front, sitter.head, look)
            if look.hand:
                chin = max(points(sitter.head.outline), key=lambda point: point.imag)
                with front.at(chin.real + 1, chin.imag, sitter.hand_size, -look.tilt - sitter.lean):
                    sitter.gesture(front, sitter.glove or sitter.head.skin)
                    forearm(front, sitter.sleeve, sitter.cuff)
        layers = "".join(pen.svg() for pen in (back, body, front))
        pictures[mood] = document(f'<g transform="scale({ENLARGED})">{layers}</g>', 200, 240)
    return pictures


@contextmanager
def _seated(pen: Pen, sitter: Sitter) -> Iterator[None]:
    with pen.at(0, 0, 1 / ENLARGED), pen.at(100, 182 - sitter.stature, flip=sitter.flip):
        yield


@contextmanager
def _posed(pen: Pen, sitter: Sitter, look: Look) -> Iterator[None]:
    """The head turns about the top of the spine."""
    with pen.at(1, look.sink - sitter.neck, sitter.size, look.tilt + sitter.lean), pen.at(0, -30):
        yield
