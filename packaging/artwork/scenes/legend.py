"""Scenes from the legend of Tell."""

from ..curves import sharp
from ..dress import cloth, plume
from ..figures import band, box, rungs, scallops, teeth
from ..kings.horse import side_head
from ..nature import birds, cloud, tree
from ..palette import (
    BLUE,
    BLUSH,
    BROWN,
    GOLD,
    GREEN,
    GREY,
    RED,
    SABLE,
    SKIN,
    STEEL,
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
    tree(pen, 27, -16, 1.45)
    with pen.at(-14, 0):
        pen.shape(
            "-8,-42! -10,-29 -12,-16! -7,-16! -4,-28 0,-40! | 0,-42! 3,-29 4,-15! 9,-15! "
            "9,-29 8,-42!",
            BLUE,
            line=1.2,
        )
        pen.shape(
            "-6,-18! -6,-12! -19,-12! -13,-18! | 10,-17! 10,-11! -3,-11! 3,-17!", UMBER, line=1.1
        )
        pen.shape(
            "-6,-67! -14,-63 -21,-53! -11,-44! -8,-49! -14,-54! -8,-58! | 6,-67! 14,-63 "
            "21,-53! 11,-44! 8,-49! 14,-54! 8,-58!",
            WHITE,
            line=1.2,
        )
        cloth(
            pen,
            "-5,-68! -10,-63 -7,-50! -13,-35! 0,-33 13,-35! 7,-50! 10,-63 5,-68!",
            RED,
            "-3,-47 -4,-41 -5,-35 | 3,-47 4,-41 5,-35",
            2.6,
        )
        pen.rod("-7,-50 7,-50", 2.2, YELLOW, 0.8)
        pen.dots("-8,-47 8,-47", 2.8, SKIN, 0.9)
        pen.shape(scallops("9,-67 0,-62 -9,-67", 4, 1.6) + " 0,-70!", WHITE, line=1)
        with pen.at(1, -78, 0.46):
            pen.shape(scallops("-16,6 -22,-10 0,-28 23,-10 18,12", 8, 2.4), GOLD)
            pen.shape("-16,-12 -18,6 -12,20 -3,24 10,19 17,4 14,-14 0,-20", SKIN)
            pen.dots("-12,10 7,11", 4.4, BLUSH)
            pen.dots("-10,1 3,1", 2.4)
            pen.line("-5,4 -7,9 -4,10 | -8,15.4 -4,17 1,15", 1.3)
            pen.shape(scallops("19,0 8,-10 -6,-11 -20,-5", 5, 3) + " -14,-22 12,-23", GOLD)
        pen.rod("-28,-99 22,-96", 1.2, STRAW, 0.8)
        pen.shape(sharp("-32,-103 -25,-103 -20,-98.6 -25,-95 -32,-95 -29,-99"), BLUE, line=0.9)
        pen.shape(sharp("20,-99 28,-95.6 20,-93.4"), STEEL, line=0.9)
        pen.shape("1,-102! 6,-103 9,-97 4,-90 -2,-90 -7,-97 -4,-103", RED, 2, line=1.2)
        pen.line("1,-102 2,-106", 1.2)


def hat_on_pole(pen: Pen) -> None:
    """Geszler's hat in the square at Altdorf."""
    cloud(pen, 20, -152, 0.85)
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
    cloud(pen, -18, -146, 1)
    birds(pen, "28,-146 16,-136")
    pen.rod("-4,-30 -8,-122", 2.6, BROWN)
    pen.shape("-8,-122! 4,-122 16,-126! 6,-116 -8,-115!", RED, line=1)
    sail = "-32,-104! 18,-112! 30,-88 26,-58! 0,-60 -26,-52! -20,-78"
    pen.fill(sail, WHITE)
    with pen.inside(sail):
        pen.fill(
            band("-20,-112 -8,-82 -15,-48", 7, 7, 7, 7, 7)
            + " | "
            + band("3,-116 16,-86 10,-52", 7, 7, 7, 7, 7),
            RED,
        )
    pen.line(sail, 1.4, closed=True)
    pen.rod("-35,-103 21,-113", 2, TAN)
    pen.line("-26,-52 -40,-40", 0.9)
    pen.shape("20,-32! 19,-50 24,-59 33,-58 37,-46 35,-32!", YELLOW, 3, line=1.2)
    pen.shape("23,-70! 22,-66 20,-64! 22,-63! 24,-58 31,-60 33,-70!", SKIN, line=1)
    pen.shape("22,-62! 28,-63 30,-69! 34,-68! 32,-59 22,-55!", BROWN, line=0.9)
    pen.dots("25,-66.4", 0.8)
    pen.shape("19,-70 26,-76 36,-72 34,-68 26,-70", RED, line=1)
    pen.shape("-50,-48! -34,-37 0,-33 32,-37 47,-48! 38,-24 24,-12! -26,-12! -41,-26", TAN, 5, 4)
    pen.line("-43,-33 -28,-27 0,-24 28,-27 41,-33", 1)
    pen.rod("-49,-47 -34,-37 0,-33 32,-37 46,-47", 2.6, YELLOW, 1)
    pen.rod("14,-52 38,-12", 2, STRAW, 0.9)
    pen.rod("30,-54 28,-45 21,-44", 4.4, RED, 1)
    pen.dots("19,-44", 2.8, SKIN, 0.9)
    lake_top = " ".join(
        f"{x},{-7 - lift}! {x + 9},{-11 - lift} {x + 16},{-16 - lift}! {x + 16.6},{-10 - lift}"
        for x, lift in zip(
            range(-120, 120, 20), (-3, -3, -2, 1, 5, 6, 6, 5, 1, -2, -3, -3), strict=True
        )
    )
    pen.shape(f"{lake_top} 120,4! -120,4!", BLUE, line=1.3)
    pen.cut("-52,-5 -42,-7 -32,-5 | -18,-7 -8,-9 2,-7 | 16,-5 26,-7 36,-5", 1.6, WHITE)


def rider(pen: Pen) -> None:
    """Geszler rides into the hollow way."""
    meadow(pen)
    pen.shape("30,-60! 42,-62 47,-48 45,-36 50,-26! 39,-31 37,-46 31,-54!", SABLE, line=1.1)
    pen.shape(
        "-14,-48! -16,-32 -17,-17! -12,-17! -10,-32 -4,-46! | 14,-48! 14,-36 18,-29 11,-17! "
        "16,-15! 24,-29! 24,-46!",
        GREY,
        line=1.1,
    )
    pen.shape(
        "-26,-86 -15,-82 -8,-68 0,-62 14,-63 27,-64 35,-55 33,-42 37,-32! 36,-14! 31,-14! "
        "31,-30 20,-41! 6,-39 -12,-41! -22,-42 -30,-41! -27,-29! -32,-27! -36,-44! -31,-48 "
        "-24,-51! -25,-60 -29,-70!",
        WHITE,
        3,
        line=1.3,
    )
    pen.fill(
        sharp(
            "-33,-28 -26,-30 -25,-25 -30,-24 | -18,-18 -11,-18 -11,-14 -20,-14 | 10,-18 "
            "17,-16 15,-12 8,-14 | 30,-15 37,-15 37,-11 28,-11"
        )
    )
    pen.shape(
        "-25,-88! -13,-85 -6,-74 -2,-64! " + teeth("-8,-63 -14,-74 -24,-82", 5, 2.6), SABLE, line=1
    )
    with pen.at(-26, -85, 0.36, -48):
        side_head(pen, WHITE)
        pen.line("-50,2 -49,28 | 0,10 -54,22", 2.6, RED)
    pen.shape("-5,-64! 20,-64! 20,-44! -5,-44!", BLUE, line=1.1)
    pen.line("-4,-46.6 19,-46.6", 1.6, YELLOW)
    cloth(pen, "6,-92! 18,-88 27,-76 36,-70! 24,-63 12,-63!", RED, shade=2.6)
    pen.shape("13,-70! 10,-60 2,-55! 4,-37! -7,-36! -2,-41! -5,-57 2,-69!", YELLOW, line=1.2)
    pen.shape("-4,-51! 3,-51! 4,-36! -8,-35! -2,-41!", UMBER, line=1)
    pen.shape("4,-92! 0,-84 1,-67! 14,-65! 14,-82 11,-92!", GREEN, 2.6, line=1.2)
    pen.line("-33,-65 -20,-66 -6,-74", 1.2, RED)
    pen.rod("9,-86 6,-75 -3,-74", 4.4, RED, 1)
    pen.dots("-6,-74", 2.7, SKIN, 0.9)
    pen.shape("2,-103! 1,-99 -1,-97! 1,-96! 3,-91 10,-93 12,-103!", SKIN, line=1)
    pen.fill("8,-103! 13,-103! 14,-92! 9,-93! | 1,-95! 6,-94! 0,-87!")
    pen.dots("4,-99.4", 0.8)
    pen.shape("9,-107! 16,-112 24,-106! 16,-107", YELLOW, line=0.9)
    pen.shape("-4,-103! 1,-105! 6,-111 12,-105! 17,-101! 6,-102", BLUE, line=1)
