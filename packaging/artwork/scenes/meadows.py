"""The sevens, on green meadows."""

from ..curves import sharp
from ..dress import cloth
from ..faces import Face, three_quarter
from ..figures import band, box, oval, rungs, scallops
from ..knaves import geszler, tell
from ..land import foliage, oak, spruce
from ..limbs import limb
from ..palette import BLUE, BROWN, GOLD, GREEN, RED, SKIN, STRAW, TAN, UMBER, WHITE, YELLOW
from ..pen import Pen
from .beasts import hoofed, horse
from .ground import distance, meadow, sky
from .masonry import arch, lit, roof, shaded


def stag(pen: Pen) -> None:
    sky(pen, -128)
    distance(pen, "-70,-30 -44,-62 -20,-44 6,-74 70,-30")
    for x, height in ((54, 70), (36, 98), (-54, 46)):
        spruce(pen, x, -26, height)
    meadow(pen)
    with pen.at(-2, -9, 1.04):
        for _ in pen.both_sides(-24):
            pen.cut("-24,-80 -12,-93 -7,-106 -11,-118", 3.6)
            pen.cut(
                "-20,-85 -19,-92 -21,-98 | -14,-92 -15,-99 -18,-104 | -11,-96 -3,-99 "
                "1,-105 | -8,-105 -2,-110 -1,-117",
                2.4,
            )
        hoofed(pen, TAN)
    foliage(pen, "52,-12", 12, 7)


def _shoe(pen: Pen, x: float, y: float, flip: bool = False) -> None:
    with pen.at(x, y, flip=flip):
        pen.shape("-3,-6! 3,-6! 3,-2 10,1.6! -3.6,2!", UMBER, line=1)


def _puff(pen: Pen, x: float, y: float) -> None:
    pen.shape(oval(x, y, 6.4, 7.4), YELLOW, line=1)
    with pen.at(x, y):
        pen.cut("-2,-6 -3.4,0 -2,6 | 1.4,-6 2.4,0 1.4,6", 2, RED)


def _boy(pen: Pen) -> None:
    limb(pen, "-3,-28 -4,-15 -4,-2", (7, 5, 3.4), WHITE)
    limb(pen, "3,-28 3,-15 5,-2", (7, 5, 3.4), WHITE)
    pen.fill(sharp("-2,-3 -2,1 -10,1 -6,-3 | 7,-3 7,1 -1,1 3,-3"))
    limb(pen, "-5,-44 -10,-35 -8,-26", (5, 4.4, 3), WHITE)
    pen.shape("-3,-48! -7,-44 -5,-34! -9,-22! 0,-21 9,-22! 5,-34! 7,-44 3,-48!", BLUE, 3, line=1.1)
    pen.line("-5,-34 5,-34", 1.8, YELLOW)
    limb(pen, "5,-44 11,-36 5,-30", (5, 4.4, 3), WHITE)
    with pen.at(0, -54, 0.23):
        pen.shape(scallops("-16,14 -22,-10 0,-29 24,-10 18,18", 8, 2.4), GOLD)
        three_quarter(pen, Face())
        pen.shape(scallops("20,6 9,-11 -6,-13 -20,-7", 5, 3) + " -14,-24 14,-24", GOLD)
    pen.shape(oval(0, -66, 5.4), RED, 1.4, line=1)
    pen.cut("0,-70 1,-73 4,-75", 1.4)
    pen.cut("-3.4,-65 -3,-68 -1,-69.4", 1.4, WHITE)


def apple_shot(pen: Pen) -> None:
    """Tell takes aim, and his son stands under the lime tree."""
    sky(pen, -128)
    distance(pen, "-72,-30 -56,-62 -20,-36 12,-62 50,-36")
    meadow(pen)
    oak(pen, 33, -33, 0.84)
    with pen.at(51, -4):
        _boy(pen)
    with pen.at(-44, -5):
        limb(pen, "-4,-48 -11,-26 -21,-5", (14, 9, 5), RED)
        limb(pen, "4,-48 17,-29 15,-5", (14, 9, 5), RED)
        _shoe(pen, -21, 0)
        _shoe(pen, 15, 0)
        limb(pen, "6,-76 19,-67 32,-75", (9, 7, 5), RED)
        pen.shape(
            "-4,-84! -11,-77 -8,-58! -14,-40! 0,-38 15,-43! 8,-58! 11,-74 6,-83!",
            YELLOW,
            4,
            line=1.3,
        )
        pen.cut(
            "-6,-54 -7,-47 -9,-40 | 0,-54 0,-46 0,-39 | 5,-54 7,-47 9,-41 | 0,-74 1,-67 "
            "0,-60 | 5,-74 6,-67 5,-60",
            2.2,
            RED,
        )
        pen.rod("-8,-57 8,-57", 2.6, BROWN, 0.8)
        with pen.at(1, -93, 0.32, 4, flip=True):
            tell.head(pen)
        pen.line("35,-91 24,-78! 33,-61", 0.7)
        pen.shape(band("2,-79 47,-75", 4.4, 3), TAN, line=1)
        pen.cut("35,-94 42,-76 32,-59", 3.6)
        pen.shape(f"{oval(32, -74, 3)} | {oval(16, -75, 3)}", SKIN, line=0.9)
        limb(pen, "-5,-75 -3,-62 14,-73", (10, 8, 5), RED)
        _puff(pen, -5, -75)


def rider(pen: Pen) -> None:
    """Geszler rides to the hollow way."""
    sky(pen, -128)
    distance(pen, "-72,-30 -52,-64 -20,-40 50,-66 74,-30")
    spruce(pen, -56, -26, 34)
    meadow(pen)
    with pen.at(-2, -6, 0.98):
        horse(pen)
        pen.shape("-5,-63! 26,-62! 25,-40! -4,-40!", BLUE, 3, line=1.1)
        pen.line("-3,-43 24,-43", 1.8, YELLOW)
        cloth(
            pen,
            "10,-97! 22,-92 34,-80 48,-76! 40,-68 30,-62! 12,-64!",
            RED,
            "20,-88 27,-76 36,-69",
            3,
        )
        limb(pen, "12,-65 -3,-51 1,-32", (13, 9, 5.4), YELLOW)
        pen.shape("-8,-49! 3,-49! 4,-30! 5,-26! -9,-26! -2,-32", UMBER, line=1)
        pen.shape("6,-98! 1,-90 4,-75! 0,-63! 20,-60! 18,-75! 19,-90 14,-98!", GREEN, 4, line=1.2)
        pen.rod("4,-75 18,-75", 2, YELLOW, 0.8)
        pen.line("-42,-66 -24,-66 -8,-77", 1.3, RED)
        pen.shape(oval(-8, -77, 3), SKIN, line=0.9)
        limb(pen, "13,-91 10,-76 -6,-77", (10, 8, 5), RED)
        with pen.at(9, -107, 0.32):
            geszler.head(pen)


def chalet(pen: Pen) -> None:
    """Tell's house at Bürglen."""
    sky(pen, -130)
    distance(pen, "-70,-36 -44,-88 -26,-72 4,-120 30,-80 44,-90 70,-32")
    spruce(pen, 50, -26, 62)
    foliage(pen, "-52,-48 -50,-34", 13, 9)
    meadow(pen)
    shaded(pen, "12,-13 12,-50 40,-50 40,-17", TAN, 0)
    lit(pen, "-40,-14 -40,-29 12,-29 12,-13", WHITE, 9)
    roof(pen, "-40,-28 -40,-52 -14,-70 12,-52 12,-28", TAN)
    pen.fill(sharp("-46,-50 -14,-73 18,-50 12,-48 -14,-65 -40,-48"))
    roof(pen, "-14,-73 20,-70 48,-48 18,-49", RED, 36)
    pen.line("-47,-49 -14,-73", 2, BROWN)
    lit(pen, "8,-68 8,-79 14,-79 14,-64", WHITE)
    for x, y in ((-32, -42), (-18, -42), (-4, -42), (-18, -54)):
        pen.shape(box(x, y - 7, x + 8, y), STRAW, line=1)
        pen.line(f"{x + 4},{y - 7} {x + 4},{y}", 0.8)
    lit(pen, "-44,-38 16,-38 16,-30 -44,-30", GOLD)
    pen.line(rungs("-41,-34 13,-34", 14, 7), 0.9)
    arch(pen, "-2,-13", 4, 13)
    arch(pen, "-30,-19 -18,-19 22,-35 32,-35", 2.4, 6)
    pen.line(rungs("24,-9 58,-14", 6, 11) + " | 21,-12 60,-17 | 21,-7 60,-12", 1.3)
    foliage(pen, "-44,-12", 11, 6)
