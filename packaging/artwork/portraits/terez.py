"""Teréz, who was playing here before the others were born."""

from ..dress import cloth
from ..figures import along, between, oval, scallops
from ..palette import BLUSH, CREAM, PALE, PLUM, SABLE, SLATE, WHITE, YELLOW
from ..pen import Pen
from .features import Head, ear, hair
from .looks import AT_EASE, BEAMING, CROSS, RECKONING, Look
from .sitter import Sitter
from .tailor import shoulders, throat

HEAD = Head(
    "0,-46 -25,-38 -33,-14 -32,-2 -35,11 -33,27 -31,42 -22,49! -16,56 -4,57 5,53! 21,48 "
    "32,32 35,6 34,-18 25,-38",
    "-10,-4 -11.5,5 -17.5,18 -15.5,22 -10.5,23 | -9.5,22.5 -4,22.6 -2,20 -4,16.5",
    "-2,-8! -6,0 -6,16! -3,17! -2.6,5 1,-6!",
    eyes=(-20.5, 8),
    eye_halves=(6.6, 8),
    iris=SLATE,
    brow_height=12,
    brow_arch=4.5,
    brow_weight=3,
    mouth=-8.5 + 36j,
    mouth_halves=(9.5, 13),
    skin=PALE,
    lines="-20,23 -24,31 -24,38 | 1,22 8,29 10,38 | 9,41 8,47 4,54 | -22,41 -22,45 -21,50 | "
    "1,7 8,10 16,6.5 | -26,7 -21,9 -16,7 | 18,1 22,1 26,-1 | 18,4 22,6 25,9 | "
    "-20,-24 -6,-26.5 12,-24 | 24,24 22,34 17,43",
)


def behind(pen: Pen) -> None:
    pen.shape(scallops("-8,-68 0,-84 21,-86 36,-66", 6, 2), YELLOW, 2)
    pen.dots(along("-1,-74 5,-81 19,-82 29,-72", 6), 1.6)
    hair(pen, oval(11, -64, 23, 13), WHITE, "-6,-68 8,-75 26,-71")


def over(pen: Pen, look: Look) -> None:
    ear(pen, 35, PALE)
    hair(
        pen,
        "-33,4! -45,-6 -51,-26 -41,-50! -28,-62 -8,-66! 14,-66 34,-57! 51,-40 54,-18 46,-2 35,3! "
        "29,-12 22,-28 6,-34 -7,-31! -18,-33 -29,-22",
        WHITE,
        "-35,-6 -44,-20 -42,-38 | -32,-22 -38,-36 -39,-50 | -24,-33 -30,-45 -26,-58 | "
        "-14,-35 -18,-48 -9,-64 | -6,-35 -5,-49 5,-61 | 4,-37 10,-50 20,-59 | 15,-35 25,-45 "
        "33,-56 | "
        "25,-28 36,-36 42,-44 | 30,-17 41,-21 48,-30 | 34,-5 43,-8 49,-16",
    )
    pen.line("35.5,19 35.5,25", 1.2)
    pen.shape("35.5,23! 39.5,30 35.5,37! 31.5,30", PLUM, line=1.2)


def body(pen: Pen) -> None:
    throat(pen, PALE, 18)
    cloth(pen, shoulders(90, 2), PLUM, "-68,28 -64,46 -66,66 | 68,28 63,46 65,66", 9)
    pen.cut(between("-34,36 -32,50 -28,66", "30,36 28,50 24,66", 7), 1.4)
    yoke = "-19,-2! 25,-5! " + scallops("52,9 32,33 -3,43 -34,33 -50,11", 12, 2.2)
    pen.shape(yoke, CREAM, 2.5)
    pen.dots(along("45,12 28,29 -3,37 -30,29 -43,13", 13), 1.7, PLUM)
    pen.dots(along("35,9 21,22 -3,29 -23,22 -33,10", 12), 1)
    pen.shape("-18,-16! -2,-10 24,-22! 26,2! -2,11 -20,5!", SABLE, 2)
    pen.shape(oval(-3, 12, 11, 13.5), YELLOW, 2)
    pen.shape(oval(-3, 12, 7.6, 10), BLUSH, line=1)
    pen.fill(
        "-3,5 -6,7 -7.6,11.4! -6,12! -5.6,15 -3.6,15.4! -6,19.6! 1.4,19! -0.4,14! 2,10 0.6,6", WHITE
    )


SITTER = Sitter(
    HEAD,
    (
        AT_EASE.but(lids=(0.68, 0.68), corners=(-1.5, -1.5), brows=(0, 2), tilt=2, gaze=1.5),
        RECKONING,
        BEAMING.but(gape=0, corners=(5, 6), wide=1.15, lids=(0.85, 0.85), tilt=6),
        CROSS.but(corners=(-5.5, -6), gaze=2),
    ),
    body,
    over,
    PLUM,
    behind,
    cuff=CREAM,
    hand_size=0.9,
    size=1.08,
    neck=37,
)
