"""Scenes from the legend of Tell."""

from ..curves import sharp
from ..dress import cloth, plume
from ..faces import Face, three_quarter
from ..figures import band, box, oval, rungs, scallops, teeth
from ..nature import birds, cloud, fir, flames, peak, tree
from ..palette import (
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    GREY,
    RED,
    SKIN,
    STRAW,
    TAN,
    UMBER,
    WHITE,
    YELLOW,
)
from ..pen import Pen
from .ground import meadow


def apple_shot(pen: Pen) -> None:
    """Tell's son under the lime tree, the bolt in the apple on his head."""
    meadow(pen)
    tree(pen, 26, -16, 1.6)
    for x in (-21, -11):
        pen.shape(band(f"{x},-40 {x},-16", 8, 6.4, 5), YELLOW, line=1.1)
        pen.shape(f"{x + 3},-18! {x + 3},-12! {x - 8},-12! {x - 3},-18!", UMBER, line=1.1)
    pen.shape(
        "-24,-64! -32,-58 -35,-44! -28,-42! -24,-52! | -8,-64! 0,-58 3,-44! -4,-42! -8,-52!",
        WHITE,
        line=1.2,
    )
    pen.dots("-32,-40.6 0,-40.6", 3, SKIN, 1)
    pen.shape(
        "-21,-67! -26,-62 -24,-50! -29,-34! -16,-32 -3,-34! -8,-50! -6,-62 -11,-67!",
        RED,
        3,
        line=1.3,
    )
    pen.rod("-24,-49 -8,-49", 2.4, BROWN, 0.8)
    with pen.at(-15, -77, 0.44):
        pen.shape(scallops("-18,16 -23,-8 0,-29 24,-10 20,18", 10, 2.6), GOLD)
        three_quarter(
            pen,
            Face(jaw="-18,8 -15,17 -10,23 -4,25 5,23 14,16", nose="-8,4 -10,9 -6,11", eye_height=3),
        )
        pen.shape("-19,-10! -12,-25 8,-26 20,-12 18,2! 10,-12 -4,-14", GOLD)
    pen.rod("-44,-98 6,-96", 1.2, STRAW, 0.8)
    pen.shape(sharp("-47,-102 -40,-102 -35,-98 -40,-94 -47,-94 -44,-98"), BLUE, line=0.9)
    pen.shape("-15,-102! -10,-103 -7,-97 -12,-90 -18,-90 -23,-97 -20,-103", RED, 2, line=1.2)
    pen.line("-15,-102 -14,-107", 1.2)


def hat_on_pole(pen: Pen) -> None:
    """Geszler's hat in the square at Altdorf."""
    cloud(pen, 22, -168, 0.9)
    meadow(pen, STRAW)
    for x, top, colour in ((-28, -58, RED), (28, -52, GREEN)):
        pen.shape(
            sharp(f"{x - 16},-16 {x - 16},{top} {x},{top - 20} {x + 16},{top} {x + 16},-16"),
            WHITE,
            4,
            line=1.3,
        )
        pen.line(
            f"{x - 16},{top} {x + 16},{top} | {x - 16},-34 {x + 16},-34 | {x},{top - 18} "
            f"{x},{top} | {x - 16},-34 {x - 7},{top} | {x + 16},-34 {x + 7},{top}",
            1.5,
            BROWN,
        )
        pen.rod(f"{x - 19},{top + 2} {x},{top - 22}! {x + 19},{top + 2}", 3.4, colour)
        pen.shape(
            f"{box(x - 3.5, top + 5, x + 3.5, top + 13)} | {box(x - 4, -29, x + 4, -16)}",
            BLUE,
            line=1,
        )
    pen.rod("0,-14 0,-116", 4, WHITE)
    pen.line(rungs("0,-22 0,-108", 11, 4, 0.8), 2.4, RED)
    pen.shape(sharp("-11,-9 -8,-19 8,-19 11,-9"), GREY, 3, line=1.3)
    with pen.at(0, -104, 0.72, -6):
        plume(pen, "8,-30 26,-42 45,-35 52,-16", 14, YELLOW)
        cloth(pen, "-18,-18! -20,-32 -10,-41 8,-41 20,-32 22,-15!", BLUE, shade=5)
        cloth(pen, "-33,-19! -24,-26 -2,-25 22,-19 35,-7! 20,-8 0,-13.6 -18,-13", BLUE, shade=3)
        pen.dots("12,-24", 4, RED, 1)


def boat(pen: Pen) -> None:
    """The crossing of the lake in the storm."""
    cloud(pen, -18, -160, 1.1)
    birds(pen, "26,-150 14,-136")
    pen.rod("-4,-30 -8,-122", 2.6, BROWN)
    pen.shape("-8,-122! 4,-122 16,-126! 6,-116 -8,-115!", RED, line=1)
    sail = "-32,-104! 18,-112! 30,-88 26,-58! 0,-60 -26,-52! -20,-78"
    pen.fill(sail, WHITE)
    with pen.inside(sail):
        pen.line("-20,-110 -8,-82 -14,-50 | 4,-114 16,-86 11,-54", 7, RED)
    pen.line(sail, 1.4, closed=True)
    pen.rod("-35,-103 21,-113", 2, TAN)
    pen.line("26,-58 36,-40 | -26,-52 -40,-40", 0.9)
    pen.shape("-50,-48! -34,-37 0,-33 32,-37 47,-48! 38,-24 24,-12! -26,-12! -41,-26", TAN, 5, 4)
    pen.line("-43,-33 -28,-27 0,-24 28,-27 41,-33", 1)
    pen.rod("-49,-47 -34,-37 0,-33 32,-37 46,-47", 2.6, YELLOW, 1)
    lake_top = " ".join(
        f"{x},{-7 - lift}! {x + 9},{-11 - lift} {x + 16},{-16 - lift}! {x + 16.6},{-10 - lift}"
        for x, lift in zip(
            range(-120, 120, 20), (-3, -3, -2, 1, 5, 6, 6, 5, 1, -2, -3, -3), strict=True
        )
    )
    pen.shape(f"{lake_top} 120,4! -120,4!", BLUE, line=1.3)
    pen.cut("-52,-5 -42,-7 -32,-5 | -18,-7 -8,-9 2,-7 | 16,-5 26,-7 36,-5", 1.6, WHITE)


def beacon(pen: Pen) -> None:
    """The signal fire that called the cantons to rise."""
    pen.shape("-18,-166! -28,-160 -28,-146 -14,-142! -22,-148 -23,-158", YELLOW, line=1.1)
    for x, y in ((14, -160), (30, -140), (-2, -176)):
        pen.shape(teeth(f"{oval(x, y, 1.8)} {x + 1.8},{y}", 5, 3.2), YELLOW, line=0.8)
    peak(pen, -14, -18, 0.8)
    flames(pen, 8, -74, 0.85)
    pen.shape(
        sharp("-32,-14 -22,-38 -14,-42 -10,-66 -4,-72 20,-72 27,-58 30,-40 38,-32 46,-14"),
        GREY,
        9,
        8,
    )
    pen.cut("-4,-62 0,-50 -4,-38 | 12,-58 14,-44 20,-34", 1.5)
    pen.rod("-7,-71 21,-77 | -5,-77 23,-71", 3, BROWN)
    meadow(pen)
    fir(pen, -34, -13, 0.9)
    fir(pen, -14, -10, 0.65)
    fir(pen, 34, -12, 0.75)
