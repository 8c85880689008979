"""Faces, looking left, with the origin at eye level; the chin is about 28 below it.

Each sitter brings his own jaw, nose, brows and mouth. Hair and hats are drawn with the figure.
"""

from dataclasses import dataclass

from .figures import oval
from .palette import DARKER, INK, SKIN, WHITE
from .pen import Pen

CHEEK = "#f6c19c"


@dataclass(frozen=True)
class Face:
    jaw: str = "-17.3,6 -15.3,16 -11,24.5 -5,28 3,26.5 13,18"
    nose: str = "-6.8,-3 -7.6,2.5 -11,9.5 -9,12 -5.5,12.3"
    brows: str = "-17,-4.5 -12.5,-7 -7,-4.6 | -2.5,-4.8 4,-7.4 11,-4.4"
    mouth: str = "-11.5,17.6 -6,18 -2,18.2 2,17"
    wrinkles: str = ""
    eye_height: float = 2.3
    gaze: float = -0.8
    brow_weight: float = 2.3


def eye(pen: Pen, x: float, half: float, height: float, gaze: float) -> None:
    lid = f"{x - half},0.5! {x - half * 0.2},{-height} {x + half},0.4!"
    almond = f"{lid} {x},{height * 0.85}"
    pen.fill(almond, WHITE)
    with pen.inside(almond):
        pen.fill(oval(x + gaze, -0.3, 2.25))
    pen.line(almond, 0.55, closed=True)
    pen.line(lid, 1.3)
    pen.dots(f"{x + gaze - 0.7},-0.8", 0.5, WHITE)


def neck(pen: Pen) -> None:
    pen.shape("-9,18! -9,30 -11,37! 2,42 17,33! 14,24 14,8!", SKIN, 2.9, line=1.3)
    pen.fill("-8.4,24! -8.4,30! 2,31.5 13.4,22! 13,12!", DARKER[SKIN])


def ear(pen: Pen, x: float = 17) -> None:
    with pen.at(x, 4):
        pen.shape("-1.5,-3! 1.5,-6.5 4.8,-4 4,2 1,7 -2,6!", SKIN, line=1.1)
        pen.cut("0.4,-2 2.3,-3.4 1.2,3", 1)


def three_quarter(pen: Pen, face: Face) -> None:
    outline = f"0,-25 -13.5,-20 -17,-6 -16.5,0 {face.jaw} 17.5,5 18,-8 12,-21"
    pen.fill(outline, SKIN)
    with pen.inside(outline):
        pen.fill(
            "-20,-9.5! -2,-12 11,-8! 12.5,2 10.5,14 1,29! 24,29! 24,-28! -20,-28!", DARKER[SKIN]
        )
        pen.fill(f"{oval(5.5, 9, 5, 3.8)} | {oval(-15.5, 8.5, 3, 3.4)}", CHEEK)
        pen.hatch("13,-8! 13,4 10,15 3,27! 20,24! 20,-8!", -25, 2.2, 0.8)
    pen.line(outline, 1.35, closed=True)
    pen.fill("-2.6,-4! -4.4,1 -3.6,8! -1.6,8! -2,2 1,-3.4!", DARKER[SKIN])
    eye(pen, -11.8, 3.6, face.eye_height, face.gaze)
    eye(pen, 3.6, 4.7, face.eye_height, face.gaze)
    pen.cut(face.brows, face.brow_weight)
    pen.line(face.nose, 1.1)
    pen.cut("-6,11.8 -2.6,11.6 -1.6,9.6 -3,7.6", 1.3)
    pen.fill("-9.6,18.2! -5,18 0,18! -4.8,21.2", "#d9604c")
    pen.cut(face.mouth, 1.5)
    pen.cut("-8,23 -5,23.5 -2,22.8", 0.9)
    if face.wrinkles:
        pen.cut(face.wrinkles, 0.85)


def profile(pen: Pen, contour: str, brow: str, eye_height: float = 2.3) -> None:
    """`contour` runs from the forehead over the nose and lips to under the chin."""
    outline = f"2,-25 {contour} 9,19 17,8 19,-8 14,-20"
    pen.fill(outline, SKIN)
    with pen.inside(outline):
        pen.fill("-22,-10! -6,-12 4,-8! 6,4 4,17 -8,30! 24,30! 24,-28! -22,-28!", DARKER[SKIN])
        pen.fill(oval(-5, 9.5, 5.5, 4.2), CHEEK)
    pen.line(outline, 1.35, closed=True)
    eye(pen, -9.5, 3.8, eye_height, -1.6)
    pen.cut(brow, 2.5)
    pen.cut("-20,10.6 -16,11 -14.4,9 -16,6.8", 1.3)


def hair(pen: Pen, outline: str, colour: str, strands: str, shade: float = 3) -> None:
    pen.shape(outline, colour, shade, line=1.3)
    pen.cut(strands, 1.05, INK)
