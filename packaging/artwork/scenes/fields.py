"""The tens, in golden corn."""

from ..curves import sharp
from ..dress import cloth, plume
from ..figures import along, band, oval, rungs, teeth
from ..knaves import harras
from ..land import cloud, crag, foliage, oak, rough
from ..limbs import limb
from ..palette import (
    BLUE,
    BROWN,
    CORN,
    GREEN,
    RED,
    SKIN,
    STEEL,
    STONE,
    STRAW,
    TAN,
    WATER,
    WHITE,
    YELLOW,
)
from ..pen import Pen
from .ground import birds, distance, field, sky, sunrise
from .masonry import arch, house, roof, shaded, tower


def _stook(pen: Pen, x: float, y: float, size: float = 1) -> None:
    with pen.at(x, y, size):
        pen.shape(
            "-10,0! -7,-9 -3,-15! " + teeth("-9,-23 0,-26 9,-23", 5, 2.6) + " 3,-15! 7,-9 10,0!",
            CORN,
            3,
            line=1,
        )
        pen.comb(
            (complex(k * 0.7, -15), complex(k * 2.6, y)) for k in (-2, -1, 0, 1) for y in (0, -25)
        )
        pen.line("-3.4,-15 3.4,-15", 2, RED)


def _poplar(pen: Pen, x: float, y: float, height: int) -> None:
    pen.line(f"{x},{y} {x},{y - 20}", 2.2)
    foliage(pen, f"{x},{y - height * 0.76}", 5, height * 0.24)
    foliage(pen, f"{x},{y - height * 0.4}", 8, height * 0.28)


def sweep_well(pen: Pen) -> None:
    """A well and an inn on the Great Plain."""
    sunrise(pen, -6, -62, 104)
    birds(pen, "20,-166 34,-158")
    _poplar(pen, 50, -26, 84)
    field(pen)
    house(pen, 14, -24, (26, 42, 17), WHITE, TAN)
    pen.shape(
        "-8,-8! -6,-50 -7,-78 -13,-96! -9,-97! -4,-85! 1,-98! 5,-96! -1,-78 0,-48 2,-8!",
        BROWN,
        3,
        line=1.2,
    )
    pen.line("-40,-138 -40,-48", 1.5)
    pen.shape(band("-44,-143 24,-52", 2.4, 4, 6), TAN, 2, line=1.2)
    pen.shape(rough("16,-58 26,-62 32,-50 22,-44"), STONE, 3, line=1.1)
    pen.line("-45,-42 -40,-49 -35,-42", 1)
    roof(pen, "-46,-43 -34,-43 -36,-33 -44,-33", TAN, 90)
    shaded(pen, "-30,-7 -30,-27 -21,-29 -21,-10", TAN, 0)
    roof(pen, "-55,-7 -55,-27 -30,-27 -30,-7", TAN)
    pen.line("-52,-30 -52,-7 | -33,-30 -33,-7", 1.6)
    pen.shape(sharp("6,-13 44,-13 41,-5 9,-5"), BROWN, 3, line=1.1)
    pen.cut("7,-12 25,-12 43,-12", 2, WATER)


def _guard(pen: Pen) -> None:
    limb(pen, "-4,-42 -7,-22 -9,-3", (12, 8, 4.6), RED)
    limb(pen, "4,-42 7,-22 7,-3", (12, 8, 4.6), WHITE)
    pen.fill(sharp("-12,-5 -6,-5 -6,1 -17,1 | 4,-5 10,-5 16,1 4,1"))
    pen.line("21,0 21,-100", 1.7)
    pen.shape("21,-113! 23,-99! 30,-101! 28,-94 30,-88! 22,-92! 15,-95! 19,-98!", STEEL, line=0.9)
    limb(pen, "7,-67 15,-56 20,-66", (8, 6.6, 4.6), RED)
    pen.shape(oval(21, -68, 2.8), SKIN, line=0.9)
    pen.shape(
        "-4,-75! -10,-68 -7,-53! -12,-38! 0,-36 12,-38! 7,-53! 10,-66 5,-75!", BLUE, 4, line=1.2
    )
    pen.line("-7,-53 7,-53", 2, YELLOW)
    limb(pen, "-7,-68 -17,-58 -8,-52", (9, 6.6, 4.6), RED)
    with pen.at(1, -82, 0.28, flip=True):
        harras.head(pen)


def hat_on_pole(pen: Pen) -> None:
    """Geszler's hat, set up and guarded before Altdorf."""
    sky(pen, -166)
    distance(pen, "-72,-32 -54,-62 0,-40 48,-86 72,-32")
    tower(pen, 30, -28, 9, 52, STRAW, RED, 26)
    field(pen)
    house(pen, 38, -21, (24, 24, 22), WHITE)
    foliage(pen, "-58,-30 -20,-28", 9, 6)
    with pen.at(-38, -5):
        _guard(pen)
    pen.shape(band("0,-10 0,-138", 6, 4), TAN, 2, line=1.1)
    for _ in pen.both_sides():
        pen.shape("1,-126! 9,-118 9,-106 16,-96! 11,-97! 10,-92! 5,-106 5,-117", RED, line=0.9)
    crag(pen, "-15,-3 -11,-16 10,-17 15,-3", "0,-14")
    with pen.at(-2, -120, 0.88, -8):
        plume(pen, "8,-30 26,-42 45,-35 52,-16", 14, YELLOW)
        cloth(
            pen,
            "-18,-18! -20,-32 -10,-41 8,-41 20,-32 22,-15!",
            BLUE,
            "-10,-24 -11,-31 -7,-38 | 2,-24 2,-32 2,-39",
            5,
        )
        cloth(pen, "-33,-19! -24,-26 -2,-25 22,-19 35,-7! 20,-8 0,-13.6 -18,-13", BLUE, shade=3)
        pen.dots(along("-25,-20 -2,-19.4 25,-12.4", 9), 1.2, YELLOW)
        pen.dots("12,-24", 4, RED, 1)


def village(pen: Pen) -> None:
    sky(pen, -168)
    cloud(pen, 26, -128)
    birds(pen, "-42,-136 -32,-146")
    oak(pen, 38, -24, 0.72)
    _poplar(pen, -52, -26, 72)
    field(pen)
    house(pen, -4, -24, (24, 38, 32), WHITE)
    tower(pen, -18, -22, 10, 78, STRAW, GREEN, 8)
    pen.line("-18,-136 -18,-156 | -22,-151 -14,-151", 1.4)
    with pen.at(-18, -100):
        pen.shape(
            "-12,0! -7,-5! -11,-13 -4,-22 -2,-26! -4,-30 0,-42! 4,-30 2,-26! 4,-22 11,-13 "
            "7,-5! 12,0!",
            GREEN,
            4,
            line=1.2,
        )
    arch(pen, "-21,-22", 3.6, 12)
    house(pen, 38, -15, (18, 22, 12), WHITE, TAN)
    _stook(pen, -46, -5)
    _stook(pen, 4, -3, 0.8)


def mill(pen: Pen) -> None:
    sky(pen, -168)
    cloud(pen, -18, -150)
    foliage(pen, "-48,-40 -54,-31", 12, 8)
    field(pen)
    house(pen, 34, -20, (18, 24, 13), WHITE, TAN)
    pen.shape("-25,-14! -17,-80! 15,-80! 23,-14! 0,-11", WHITE, 9, 10, 1.3)
    pen.shape("-21,-78! -12,-93 -1,-106! 10,-93 19,-78! 0,-76", BROWN, 6, 7, 1.2)
    arch(pen, "-6,-12", 5, 17)
    arch(pen, "-7,-42", 2.2, 7)
    for turn in (38, 128, 218, 308):
        with pen.at(-4, -84, 1, turn):
            pen.shape(sharp("0,-62 15,-62 12,-14 0,-14"), STRAW, line=1.1)
            pen.line(rungs("6,-56 6,-20", 7, 13) + " | 7.5,-62 6,-14", 0.7)
            pen.line("0,0 0,-65", 2.2)
    pen.dots("-4,-84", 3.4, RED, 1.1)
    _stook(pen, -42, -4, 0.9)
    _stook(pen, 40, -2, 0.7)
