"""A head that can change its expression.

It looks left, with the origin at eye level in the middle of the skull. The chin is about 55 below.
"""

from dataclasses import dataclass

from ..curves import write
from ..figures import oval
from ..palette import BROWN, DARKER, INK, SKIN, WHITE
from ..pen import Pen
from .looks import Look

CHEEK, FLUSH, THROAT, TONGUE = "#f5b596", "#ee8f78", "#5c1416", "#dd6a5c"
UNHATCHED = 0.01


@dataclass(frozen=True)
class Head:
    outline: str
    nose: str  # down its ridge and under its tip, then the wing
    nose_shade: str
    eyes: tuple[float, float] = (-20, 8)
    eye_halves: tuple[float, float] = (7, 8.4)
    eye_height: float = 4.6
    slant: float = 0  # of the eyes' outer corners, upwards
    iris: str = BROWN
    lashes: bool = False
    brow_height: float = 11
    brow_arch: float = 3
    brow_weight: float = 3.6
    brow_colour: str = INK
    mouth: complex = -8 + 36j
    mouth_halves: tuple[float, float] = (9.5, 13)
    lips: str = ""  # their colour, if they are full
    lip_depth: float = 4.2
    skin: str = SKIN
    cheek: str = CHEEK
    hatch: float = UNHATCHED
    lines: str = ""
    shadow: str = ""  # of a hat or of hair


def face(pen: Pen, head: Head, look: Look) -> None:
    pen.shape(head.outline, head.skin, 7, head.hatch, line=2)
    with pen.inside(head.outline):
        if head.shadow:
            pen.fill(head.shadow, DARKER[head.skin])
            if head.hatch > UNHATCHED:
                pen.rule(head.shadow, -65, 2.4, 0.7, ragged=0.1)
        far, near = head.eyes
        y, size = 17 - max(look.cheer, 0) * 0.4, 1.25 if look.flush else 1
        cheeks = f"{oval(far - 2, y, 5.5, 5 * size)} | {oval(near + 6, y, 8.5 * size, 6 * size)}"
        pen.fill(cheeks, FLUSH if look.flush else head.cheek)
    pen.fill(head.nose_shade, DARKER[head.skin])
    if head.lines:
        pen.cut(head.lines, 1.25)
    for side in (0, 1):
        with pen.at(head.eyes[side], 0, flip=not side):
            _eye(pen, head, look, side)
    ridge, wings = head.nose.split("|", 1)
    pen.line(ridge, 1.8)
    pen.cut(wings, 1.9)
    mouth(pen, head, look)


def brows(pen: Pen, head: Head, look: Look) -> None:
    """They come last, so that no fringe or brim hides them."""
    for side in (0, 1):
        half, y = head.eye_halves[side], -head.brow_height - look.brows[side]
        arch = head.brow_arch * (0.1 if look.frown < -2 else 1) + max(look.brows[side], 0) * 0.35
        spine = write(
            [
                complex(-half * 1.2, y + look.frown * 0.95),
                complex(half * 0.25, y - arch + look.frown * (0.2 if look.frown > 0 else 0.1)),
                complex(half * 1.4, y + 1 - look.frown * 0.5),
            ]
        )
        with pen.at(head.eyes[side], 0, flip=not side):
            if head.brow_colour != INK:
                pen.cut(spine, head.brow_weight + 2.4)
            pen.cut(spine, head.brow_weight, head.brow_colour)
    if look.frown > 3:
        with pen.at(sum(head.eyes) / 2 - 0.5, -head.brow_height):
            pen.cut("-2.5,-6 -1.5,-2 -1.8,3 | 2.5,-6 1.5,-2 1.8,3", 1.3)


def _eye(pen: Pen, head: Head, look: Look, side: int) -> None:
    """Drawn with its outer corner to the right."""
    half, height, opening = head.eye_halves[side], head.eye_height, look.lids[side]
    inner, outer = complex(-half, 1), complex(half, 0.6 - head.slant)
    if not opening:
        bend = -4 if look.cheer > 0 else 4
        pen.cut(write([inner - 1 + 1j, complex(0, bend + 1), outer + 2 + 1j]), 3.2)
        if head.lashes:
            pen.cut(write([outer - 2, outer + 2 - 0.3j, outer + 4.5 - 2j]), 1.8)
        return
    top = 0.8 - (height + 0.8) * opening
    lid = [
        complex(-half * 0.45, top * 0.88 + look.frown * 0.28),
        complex(half * 0.35, top * 0.95 - head.slant * 0.3 - min(look.frown, 0) * 0.15),
    ]
    under = complex(half * 0.1, height * (0.85 - 0.6 * look.squint))
    upper = f"{write([inner], True)} {write(lid)} {write([outer], True)}"
    almond = f"{upper} {write([under])}"
    crease = [inner - 3j, complex(0, min(top, -height * 0.9) - 2.4), outer + 1 - 2.6j]
    pen.fill(f"{write(crease)} {write([outer, inner], True)}", DARKER[head.skin])
    pen.fill(almond, WHITE)
    x, y = look.gaze.real * (1 if side else -1) * half / 8.4, look.gaze.imag - 0.4
    radius = min(height * 0.92, 4.5)
    with pen.inside(almond):
        pen.fill(oval(x, y, radius))
        pen.fill(oval(x, y + 0.2, radius - 0.9), head.iris)
        pen.fill(oval(x, y, radius * 0.58))
        pen.dots(f"{x + (-1.4 if side else 1.4)},{y - 1}", 0.95, WHITE)
    pen.line(write([inner, under, outer]), 0.9)
    pen.line(upper, 2.3 if head.lashes else 2)
    if look.frown < 3:
        pen.cut(write(crease), 0.9)
    if head.lashes:
        pen.cut(write([lid[1], outer + 0.5 - 0.9j, outer + 4.5 - 3j]), 2.6)
    if look.squint and not head.lashes:
        pen.cut(write([inner + 3 + 4.5j, under + 3j, outer + 1 + 4j]), 1)


def mouth(pen: Pen, head: Head, look: Look) -> None:
    far, near = (half * look.wide for half in head.mouth_halves)
    left, right = complex(-far, -look.corners[0]), complex(near, -look.corners[1])
    rise = -look.gape * 0.2 if look.cheer < 0 else 0
    depth = look.gape + rise
    seam = [left * 0.5 - left.imag * 0.25j + rise * 1j, (0.4 + rise) * 1j]
    seam.append(right * 0.5 - right.imag * 0.25j + rise * 1j)
    ends = write([left], True), write([right], True)
    sag = 0.75 if look.cheer > 0 else 1
    floor = [complex(near * 0.5, depth * sag), complex(0, depth), complex(-far * 0.55, depth * sag)]
    with pen.at(head.mouth.real, head.mouth.imag):
        if head.lips:
            full = head.lip_depth * (0.65j if look.gape else 1j)
            bow = write([seam[0] + 1.2 - full * 0.8]), write([seam[1] - full * 0.55], True)
            under = write([p * 0.95 + full for p in floor[:: 1 if look.gape else 2]])
            lips = (
                f"{ends[0]} {' '.join(bow)} {write([seam[2] - 2.4 - full * 0.8])} {ends[1]} {under}"
            )
            pen.fill(lips, head.lips)
        elif not look.gape:
            pen.fill(f"{write([seam[0] - 1, seam[2] + 1], True)} 0.5,4.2", "#de7f66")
        if look.gape:
            opening = f"{ends[0]} {write(seam)} {ends[1]} {write(floor)}"
            pen.fill(opening, THROAT)
            with pen.inside(opening):
                pen.fill(oval(1.5, depth + 1, near * 0.5, look.gape * 0.4), TONGUE)
                bite = min(3.8, look.gape * 0.7) if look.cheer > 0 else 3
                edge = (
                    (right, *reversed(seam), left)
                    if look.cheer > 0
                    else (seam[1] + 30, seam[1] - 30)
                )
                teeth = [p + bite * 1j for p in edge]
                pen.fill(f"-30,-12! 30,-12! {write(teeth)}", WHITE)
            pen.line(opening, 1.4, closed=True)
        else:
            pen.cut(write([left - 1, *seam, right + 1]), 2 if head.lips else 2.5)
        for corner, out in ((left, -1), (right, 1)):
            if abs(corner.imag) > 1.9:
                lean = 1.6 if corner.imag < 0 else -1.6
                middle = corner + out * 1.2
                pen.cut(
                    write(
                        [middle - out * lean - 2.4j, middle + out * 0.4, middle + out * lean + 2j]
                    ),
                    1.3,
                )
        y = depth + (8.4 if head.lips else 7 - 2 * bool(look.gape))
        pen.cut(f"-4,{y + 0.4} 0.5,{y} 5.5,{y + 0.3}", 1.3)


def ear(pen: Pen, x: float, skin: str = SKIN, size: float = 1, far: bool = False) -> None:
    with pen.at(x, 8, size, flip=far):
        pen.shape("-2,-6! 2,-12 8,-10 8.5,0 4,10 0,13 -3,9!", skin, line=1.7)
        pen.fill("1,-3! 4,-7 5.5,-2 2,6!", DARKER[skin])
        pen.cut("1,-4 4,-8 5.6,-3 2,6 | 0,-2 2,1 0,4", 1.3)


def hair(pen: Pen, outline: str, colour: str, strands: str = "", sheen: str = "") -> None:
    pen.shape(outline, colour, 5, line=2)
    if sheen:
        pen.cut(strands, 2.6, sheen)
    if strands:
        with pen.at(0.9 * bool(sheen), 1.1 * bool(sheen)):
            pen.cut(strands, 1.25)


def moustache(
    pen: Pen, head: Head, look: Look, half: str, colour: str, strands: str = "", far: float = 0.8
) -> None:
    """`half` is its near side, from under the nose. The ends rise and droop with the spirits."""
    for side in (0, 1):
        turn = -2.2 * (look.corners[side] - 1) * (1 if side else -1)
        with pen.at(
            head.mouth.real - 1, head.mouth.imag - 9, 1, turn, not side, 1 if side else far
        ):
            pen.shape(half, colour, 2, line=1.5)
            if strands:
                pen.cut(strands, 1.05)


def lenses(pen: Pen, head: Head, across: float, down: float, metal: str) -> None:
    far, near = head.eyes
    narrow = across * head.eye_halves[0] / head.eye_halves[1]
    rims = f"{oval(far - 0.5, 1, narrow, down)} | {oval(near + 0.5, 1, across, down)}"
    bridge = (
        f"{far + narrow - 0.5},-1 {(far + narrow + near - across) / 2},-4 {near - across + 0.5},-1"
    )
    for width, colour in ((2.2, INK), (0.8, metal)):
        pen.line(bridge, width, colour)
        pen.line(rims, width, colour, closed=True)
