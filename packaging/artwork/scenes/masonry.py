"""Houses and towers, seen from a corner: the left face is lit and the right one is hatched."""

from itertools import pairwise

from ..curves import points, sharp
from ..figures import along
from ..land import dice
from ..palette import DARKER, INK, RED, WHITE
from ..pen import Pen


def arch(pen: Pen, places: str, half: float, height: float, colour: str = INK) -> None:
    for foot in points(places):
        with pen.at(foot.real, foot.imag):
            spring = half - height
            pen.fill(f"{-half},0! {-half},{spring}! 0,{-height} {half},{spring}! {half},0!", colour)


def lit(pen: Pen, corners: str, colour: str, stones: int = 0) -> None:
    pen.shape(sharp(corners), colour, line=1.1)
    xs, ys = [p.real for p in points(corners)], [p.imag for p in points(corners)]
    luck = dice(corners)
    roots = [
        complex(
            luck.uniform(min(xs), max(xs) - 5),
            min(ys) + (max(ys) - min(ys)) * (i + 1) / (stones + 1),
        )
        for i in range(stones)
    ]
    with pen.inside(sharp(corners)):
        pen.comb([(p, p + 5) for p in roots] + [(p, p - 2.6j) for p in roots[::2]], 1.1)


def shaded(pen: Pen, corners: str, colour: str, angle: float = 90) -> None:
    pen.shape(sharp(corners), DARKER[colour], line=1.1)
    pen.rule(sharp(corners), angle, 2.2, 1.1, ragged=0.04)


def roof(pen: Pen, corners: str, colour: str = RED, angle: float = 0) -> None:
    pen.shape(sharp(corners), colour, line=1.1)
    pen.rule(sharp(corners), angle, 2.8, 0.9, ragged=0.12)


def house(
    pen: Pen,
    x: float,
    y: float,
    size: tuple[float, float, float],
    wall: str = WHITE,
    tiles: str = RED,
) -> None:
    """`size` is the gable's width, the side's length and the height of the eaves."""
    wide, long, high = size
    ridge, half = high + wide * 0.62, wide / 2
    with pen.at(x, y):
        shaded(pen, f"0,0 0,{-high} {long},{-high} {long},-1", wall)
        lit(pen, f"{-wide},0 {-wide},{-high} {-half},{-ridge} 0,{-high} 0,0", wall, 3)
        roof(
            pen,
            f"{-half},{-ridge - 1} {long - half + 2},{1 - ridge} {long + 3},{2 - high} "
            f"1,{2 - high}",
            tiles,
            52,
        )
        pen.line(f"{-wide - 2},{2 - high} {-half},{-ridge - 0.6}", 2)
        sill = -high * 0.35
        arch(pen, f"{-wide * 0.72},{sill} {-wide * 0.3},{sill} {-half},{-high - 1}", 1.6, 5.4)
        arch(pen, along(f"6,{sill} {long - 6},{sill}", max(2, round(long / 11))), 1.8, 5.4)


def tower(
    pen: Pen,
    x: float,
    y: float,
    half: float,
    high: float,
    wall: str,
    cap: str = "",
    spire: float = 0,
) -> None:
    """With battlements, unless it has a `cap` that is `spire` high."""
    edge, eave = half * 0.35, half + 2.4
    with pen.at(x, y - high):
        shaded(pen, f"{edge},0 {half},0 {half + 1},{high - 1} {edge},{high}", wall)
        lit(
            pen,
            f"{-half},0 {edge},0 {edge},{high} {-half - 1},{high}",
            wall,
            round(high * half / 45),
        )
        arch(
            pen, " ".join(f"{-half * 0.33},{down}" for down in range(12, int(high) - 6, 17)), 1.7, 7
        )
        if cap:
            pen.line(f"0,{-spire} 0,{-spire - 6}", 1)
            waist, sag = half * 0.5, -spire * 0.36
            outline = f"{-eave},1! {-waist},{sag} 0,{-spire}! {waist},{sag} {eave},1! {edge},2.4!"
            pen.shape(outline, cap, half * 0.5, half * 0.5, 1.1)
        else:
            steps = [-eave + eave * 0.4 * i for i in range(6)]
            top = " ".join(
                f"{a},{-9 + i % 2 * 4} {b},{-9 + i % 2 * 4}"
                for i, (a, b) in enumerate(pairwise(steps))
            )
            pen.shape(sharp(f"{top} {eave},0 {half},3 {-half},3 {-eave},0"), wall, 3, line=1.1)
            arch(pen, along(f"{1.5 - half},3.4 {half - 1.5},3.4", round(half / 2)), 1.1, 3.4)
