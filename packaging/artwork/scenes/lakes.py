"""The eights, on blue water."""

from ..figures import band, between, oval, rungs, scallops
from ..knaves import tell
from ..land import cloud, crag, foliage, spruce
from ..limbs import limb
from ..palette import (
    BLUE,
    BROWN,
    GREEN,
    GREY,
    PINE,
    RED,
    SKIN,
    STEEL,
    STRAW,
    TAN,
    WHITE,
    YELLOW,
)
from ..pen import Pen
from .ground import birds, distance, lake, reflection, sky, sunrise
from .masonry import arch, house, lit, roof, shaded, tower


def _skiff(pen: Pen, x: float, y: float, size: float) -> None:
    with pen.at(x, y, size):
        reflection(pen, -16, 16, 0, 6)
        pen.shape("2,-40! -6,-24 -15,-9! 10,-9! 8,-24", WHITE, 3, line=1.1)
        pen.line("2,-43 2,-4", 1.2)
        pen.shape("-19,-8! 0,-5.6 18,-7! 13,0! -12,0!", BROWN, 2, line=1.1)


def chapel(pen: Pen) -> None:
    """Tell's chapel, on the ledge where he leapt ashore."""
    sky(pen, -168)
    cloud(pen, -16, -140, 1.05)
    distance(pen, "-72,-34 -38,-104 -12,-72 12,-96 60,-40")
    lake(pen)
    spruce(pen, 46, -98, 48)
    crag(pen, "8,-24 14,-72 26,-98 50,-104 62,-80 68,-24", "28,-92 46,-80 50,-52")
    foliage(pen, "24,-76 46,-46", 13, 8)
    reflection(pen, -22, 62, -16, 14)
    crag(pen, "-26,-15 -20,-26 54,-28 66,-15", "-8,-25 18,-25 40,-25")
    tower(pen, 4, -66, 5, 20, WHITE, RED, 26)
    shaded(pen, "20,-25 20,-54 34,-54 34,-27", WHITE)
    lit(pen, "-18,-25 -18,-54 20,-54 20,-25", WHITE, 4)
    roof(pen, "-23,-52 -8,-72 18,-72 22,-52")
    shaded(pen, "22,-52 18,-72 38,-53", RED, 50)
    arch(pen, "-8,-26 10,-26", 6, 21)
    pen.line(rungs("-13,-30 15,-30", 9, 7), 0.9, YELLOW)
    _skiff(pen, -42, -12, 0.8)


def bridge(pen: Pen) -> None:
    """The covered bridge and the water tower at Lucerne."""
    sky(pen, -168)
    cloud(pen, -22, -136)
    birds(pen, "34,-152 46,-142")
    distance(pen, "-72,-36 -40,-106 -20,-84 -4,-96 24,-64 50,-88 72,-32")
    tower(pen, -44, -28, 5, 40, WHITE, GREEN, 28)
    house(pen, -22, -28, (18, 18, 26), STRAW)
    lake(pen)
    reflection(pen, 2, 46, -15, 15)
    tower(pen, 22, -16, 17, 74, STRAW, RED, 40)
    pen.line(between("-68,-30 -68,-17", "68,-24 68,-7", 15), 1.8)
    lit(pen, "-72,-30 72,-22 72,-29 -72,-36", TAN)
    pen.line(between("-70,-44 -70,-31", "70,-38 70,-23", 17), 1.1)
    roof(pen, "-74,-42 -70,-50 70,-47 76,-35", RED, 70)
    reflection(pen, -66, -4, -14, 8)


def crossing(pen: Pen) -> None:
    """Tell steers the bailiff's boat through the storm."""
    sky(pen, -168, BLUE)
    cloud(pen, 26, -146, 1.05, GREY)
    distance(pen, "-74,-30 -54,-58 -10,-36 52,-72 74,-30")
    lake(pen)
    with pen.at(-2, -10, 1, 7):
        pen.rod("-22,-20 -24,-142", 2.6, BROWN, 1)
        pen.shape("-24,-142! -36,-145 -52,-139! -38,-138 -24,-135!", RED, line=0.9)
        pen.line("-24,-132 -60,-42 | -2,-66 6,-26", 0.7)
        sail = "-46,-116! 0,-130! -7,-98 -2,-66! -26,-66 -48,-52! -59,-84"
        pen.shape(sail, STRAW, 6, 7, 1.3)
        pen.cut(between("-38,-117 -49,-86 -40,-58", "-16,-124 -24,-94 -18,-67", 3), 1.1)
        pen.rod("-50,-115 4,-131", 2, BROWN, 0.9)
        with pen.at(26, -12):
            limb(pen, "-4,-46 -18,-30 -17,-8", (14, 10, 6), RED)
            limb(pen, "5,-46 10,-27 20,-10", (14, 10, 6), RED)
            limb(pen, "-12,-75 -20,-62 -17,-53", (9, 7, 5), RED)
            pen.shape(
                "-10,-84! -15,-76 -9,-58! -13,-41! 2,-38 15,-43! 7,-59! 6,-77 0,-84!",
                YELLOW,
                4,
                line=1.3,
            )
            pen.cut(
                "-9,-76 -7,-68 -5,-60 | -3,-76 -2,-68 0,-60 | -5,-54 -6,-47 -7,-41 | 2,-54 "
                "3,-47 4,-40",
                2.2,
                RED,
            )
            pen.rod("-9,-57 7,-58", 2.6, BROWN, 0.8)
            with pen.at(-7, -93, 0.33, -10):
                tell.head(pen)
        hull = "-62,-46! -46,-31 0,-25 40,-28 58,-40! 50,-14 34,-2! -34,-2! -52,-18"
        pen.shape(hull, TAN, 4, line=1.4)
        pen.rule("-48,-14! 0,-12 50,-16! 34,-2! -34,-2!", 0, 2.2, 1.3, ragged=0.1)
        pen.cut("-55,-30 -40,-23 0,-19 38,-21 53,-27", 1.3)
        pen.rod("-61,-45 -46,-31 0,-25 40,-28 57,-39", 2.4, RED, 1)
        pen.shape(band("2,-72 62,-6", 2.4, 2.4, 2.6, 3, 8), STRAW, line=1)
        pen.shape(f"{oval(9, -64, 3)} | {oval(24, -49, 3)}", SKIN, line=0.9)
        limb(pen, "29,-88 37,-70 26,-52", (10, 8, 5), RED)
    for x, y, size in (
        (-92, 0, 0.9),
        (92, 0, 0.9),
        (-52, 1, 1.3),
        (52, 2, 0.9),
        (-14, 3, 1.1),
        (20, 4, 1),
    ):
        with pen.at(x, y, size):
            pen.shape("-24,2! -12,-7 -2,-17 9,-18 14,-12! 7,-12 7,-5 22,2!", BLUE, line=1.1)
            pen.cut("-15,-1 -7,-7 0,-13 | -6,0 -1,-5 2,-10", 1.2, WHITE)
            pen.shape(
                "-7,-12! -2,-18 9,-19 " + scallops("15,-12 6,-14 -7,-12", 5, 1.4), WHITE, line=0.8
            )


def heron(pen: Pen) -> None:
    sunrise(pen, -12, -34, 140)
    birds(pen, "26,-160 10,-168 40,-148")
    foliage(pen, "-50,-33 50,-38 30,-33", 14, 7, PINE)
    lake(pen)
    reflection(pen, -18, 22, -11, 10)
    for x, lean, high in ((-52, -4, 66), (-45, 3, 82), (-38, 8, 54), (46, -3, 74), (53, 3, 58)):
        pen.cut(f"{x},-4 {x + lean * 0.3},{-high * 0.6} {x + lean},{-high - 10}", 1.8)
        pen.rod(f"{x + lean * 0.62},{12 - high} {x + lean * 0.84},{-high}", 3, BROWN, 0.8)
        pen.shape(f"{x},-5! {x + lean},-28 {x + lean * 3},-44! {x + lean + 3},-26", GREEN, line=0.8)
    pen.line("2,-56 4,-34! 1,-10 | 8,-58 16,-40! 0,-36! -2,-30", 1.7)
    pen.cut("-14,-128 0,-128 12,-120", 2.4)
    pen.shape("-25,-126! -48,-117! -24,-120!", YELLOW, line=0.9)
    pen.shape(
        "-26,-126! -18,-130 -10,-125 -10,-113 -16,-100 -12,-92 2,-89 20,-74 34,-52! 16,-54 2,-54 "
        "-14,-66 -21,-64! -20,-73! -25,-72! -24,-84 -24,-98 -17,-113 -17,-120! -25,-120!",
        WHITE,
        2.4,
        line=1.2,
    )
    wing = "-12,-84 0,-90 20,-77 38,-48! 26,-52! 27,-47! 16,-53! 4,-59 -9,-70"
    pen.shape(wing, STEEL, 3, line=1.2)
    pen.cut(between("-6,-76 4,-65 18,-55", "2,-85 18,-72 31,-55", 4), 1.3)
    pen.dots("-21,-124.4", 1.2)
