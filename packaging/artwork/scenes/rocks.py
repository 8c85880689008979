"""The nines, on grey rock."""

from ..figures import band, box, rungs, scallops
from ..land import alps, crag, foliage, spruce
from ..palette import BLUE, RED, SABLE, STRAW, TAN, WHITE
from ..pen import Pen
from .beasts import hoofed
from .ground import birds, distance, scree, sky
from .masonry import arch, house, lit, shaded, tower


def ibex(pen: Pen) -> None:
    sky(pen, -128)
    distance(pen, "-72,-30 -48,-66 -14,-36 44,-92 72,-32")
    spruce(pen, -52, -16, 42)
    scree(pen)
    crag(
        pen,
        "-58,4 -40,-20 -30,-40 6,-42 34,-39 46,-22 60,4",
        "-24,-36 0,-34 22,-35 -38,-14 -10,-16 30,-14",
    )
    with pen.at(-2, -39, 0.76, wide=1.1):
        horn = "-29,-82 -24,-103 -4,-110 10,-96"
        pen.shape(band(horn, 7, 7, 6, 5, 3.6, 1), STRAW, line=1.3)
        pen.line(rungs("-29,-86 -24,-103 -4,-110", 8, 5.4), 1)
        pen.fill("-40,-72! -38,-60! -33,-70!")
        hoofed(pen, TAN)
    foliage(pen, "44,-12", 11, 6)


def ruin(pen: Pen) -> None:
    """Zwing Uri, the bailiff's fortress, after the rising."""
    sky(pen, -128)
    birds(pen, "34,-116 46,-106 -44,-108")
    distance(pen, "-72,-30 -50,-62 -10,-36 48,-72 72,-36")
    scree(pen)
    wall = "-4,-30 -4,-76 12,-78 16,-70 28,-68 32,-56 42,-52 44,-28"
    lit(pen, wall, STRAW, 14)
    arch(pen, "17,-30", 9, 28)
    shaded(pen, "-8,-30 -8,-112 -2,-104 3,-106 5,-30", STRAW)
    lit(
        pen, "-38,-30 -36,-96 -31,-98 -29,-108 -22,-106 -20,-120 -13,-120 -8,-112 -8,-30", STRAW, 34
    )
    arch(pen, "-20,-86 -27,-60 -17,-60", 2.8, 12)
    pen.cut("-29,-106 -28,-94 -32,-82", 1.6)
    crag(pen, "-62,4 -52,-22 -40,-34 0,-30 46,-32 54,-16 62,4", "-38,-28 -14,-26 12,-26 34,-26")
    foliage(pen, "-42,-46 -46,-34 36,-58 46,-34 10,-80", 9, 6)


def castle(pen: Pen) -> None:
    """Geszler's seat at Küssnacht."""
    sky(pen, -130)
    distance(pen, "-72,-30 -54,-60 0,-30 54,-62 72,-34")
    scree(pen)
    pen.line("2,-108 2,-129", 1.1)
    pen.shape("2,-129! 10,-127 22,-128! 16,-124! 21,-120! 10,-120 2,-122!", RED, line=0.9)
    tower(pen, 2, -50, 11, 54, STRAW)
    house(pen, -10, -46, (20, 40, 26), WHITE)
    lit(pen, "-36,-30 -36,-52 36,-52 36,-30", STRAW, 14)
    pen.line(rungs("-28,-51 28,-51", 9, 2), 2.4)
    arch(pen, "-2,-30", 6, 16)
    tower(pen, -38, -28, 8, 46, STRAW, RED, 26)
    tower(pen, 37, -28, 9, 38, STRAW, RED, 28)
    crag(pen, "-64,4 -54,-18 -48,-31 0,-31 48,-31 54,-16 64,4", "-42,-27 -24,-24 14,-26 34,-26")
    pen.shape("-8,-31! 4,-31! 0,-20 8,-10 4,4! -16,4! -6,-10 -11,-21", STRAW, line=1)
    spruce(pen, -55, -10, 36)
    foliage(pen, "50,-22", 10, 7)


def gorge(pen: Pen) -> None:
    """The Devil's Bridge, on the road to the Gotthard."""
    sky(pen, -130)
    alps(pen, "-60,-50 -16,-116 6,-92 20,-104 60,-50")
    pen.fill(box(-30, -66, 30, 4), SABLE)
    fall = "-8,-66! 8,-66! 12,-36 20,4! -20,4! -12,-36"
    pen.shape(fall, WHITE, line=0.9)
    pen.rule(fall, 90, 3, 1.6, BLUE, 0.35)
    lit(
        pen,
        "-40,-72 0,-79 40,-72 40,-40 25,-40 22,-53 13,-63 0,-67 -13,-63 -22,-53 -25,-40 -40,-40",
        STRAW,
        12,
    )
    pen.line(rungs("-27,-44 -18,-62 0,-70 18,-62 27,-44", 17, 6) + " | -40,-69 0,-75.6 40,-69", 0.8)
    spruce(pen, -46, -78, 40)
    spruce(pen, 48, -82, 42)
    scree(pen)
    crag(
        pen,
        "-66,4 -62,-70 -48,-84 -34,-74 -28,-44 -20,-24 -16,4",
        "-50,-76 -42,-50 -54,-34 -34,-24",
    )
    crag(pen, "18,4 22,-26 28,-46 36,-78 52,-86 62,-70 66,4", "42,-74 36,-44 48,-34 28,-20")
    pen.shape(scallops("-24,4 -14,-7 0,-10 14,-7 24,4", 7, 2.4), WHITE, line=0.9)
