"""Reding Itel, who swears the oath on the Rütli with his hand on the sword."""

from ..dress import cloth, fur, plume, ruff, slashes
from ..faces import Face, ear, hair, three_quarter
from ..figures import between, scallops
from ..hands import fist, oath
from ..limbs import sleeve
from ..palette import BLUE, BROWN, RED, SABLE, STEEL, TAN, WHITE, YELLOW
from ..pen import Pen

FACE = Face(
    jaw="-18.4,7 -17.4,17 -12,25.5 -5,28 5,27 15,19",
    nose="-6.8,-3 -7.6,3 -11.6,8 -10.4,12 -5.5,12.6",
    brows="-17.4,-4.6 -12.5,-6.6 -7,-4.6 | -2.5,-4.6 4,-7 11,-4",
    wrinkles="0,4 4,4.8 8,3.6",
    eye_height=2.1,
    gaze=-0.2,
    brow_weight=2.8,
)
GINGER = TAN


def head(pen: Pen) -> None:
    hair(
        pen,
        "-18,-14! -22,0 -20,12! 14,18! " + scallops("22,18 26,4 20,-14", 4, -2),
        GINGER,
        "21,-6 23,4 22,13",
    )
    three_quarter(pen, FACE)
    ear(pen)
    hair(
        pen,
        "17,-10! 17.6,10 17,24 13,37 6,47! 1,39 -4,34! -9,40 -16,46! -20,32 -20,20 -18,10! "
        "-14,18 -10,22.4 -3,22.6 4,19 11,12 13.4,2",
        GINGER,
        "14,15 13,28 8,40 | 9,21 8,30 5,38 | 3,24 2,29 1,34 | -7,25 -9,32 -13,39 | -14,23 "
        "-15,30 -16,38",
    )
    pen.shape(
        "-6,13! 1,12.6 7,15 13,13.4! 9,19 1,19 -6,16.4! | -6,13! -12,13 -17,15 -22,13.4! "
        "-19,19 -12,19 -6,16.4!",
        GINGER,
        line=1.1,
    )
    plume(pen, "4,-26 18,-35 34,-33 43,-22", 12, WHITE)
    pen.shape("-18,-22! -14,-35 2,-39 17,-33 21,-20!", SABLE, 4)
    brim = scallops("-32,-17 -18,-26 2,-28 22,-23 34,-11", 7, 3) + " 20,-10 0,-14 -18,-12"
    cloth(pen, brim, RED, shade=3)
    slashes(
        pen,
        between("-21,-15 -22.5,-19 -23,-24", "21,-12 24,-16 25,-21", 2)
        + " | -11,-15 -12,-21 -12,-27 | 0,-16 0,-22 0,-28 | 11,-14 12,-20 13,-26",
        2.4,
        WHITE,
    )


def draw(pen: Pen) -> None:
    cloth(
        pen,
        "116,96! 96,106 94,150 90,204! 180,204! 174,150 172,106 148,94!",
        BLUE,
        "166,176 168,190 169,204",
        9,
    )
    pen.shape("120,100! 118,204! 146,204! 146,100!", RED, 7, 5)
    pen.line(between("118,116 132,119 148,116", "118,130 132,133 148,130", 3), 1.4, YELLOW)
    fur(pen, "117,94 109,120 113,160 111,206", (12, 18, 13, 12, 12), WHITE)
    fur(pen, "148,92 156,120 152,160 154,206", (12, 19, 13, 12, 12), WHITE)
    sleeve(pen, "170,119 205,160 215,108", (27, 25, 17), YELLOW, RED)
    cloth(
        pen,
        "157,104! 175,102 190,114 192,131! 178,131 165,141! 160,124",
        BLUE,
        "170,108 175,118 176,128",
        4,
    )
    with pen.at(215, 106, 1.08, 8):
        oath(pen)
    ruff(pen, "205,106 215,108 225,109", 7, 5)
    pen.shape("125,176! 139,176! 139,206! 125,206!", STEEL, 6)
    pen.line("132,178 132,206", 1)
    pen.rod("132,142 132,174", 5, BROWN)
    pen.shape(
        "106,170! 118,173.5 132,171! 146,173.5 158,170! 159,179! 146,178.5 132,182! "
        "118,178.5 105,179!",
        YELLOW,
        2,
    )
    pen.dots("132,140", 6, YELLOW, 1.3)
    pen.dots("132,140 132,176", 2.2, RED)
    sleeve(pen, "94,120 78,171 118,162", (27, 25, 17), YELLOW, RED)
    cloth(
        pen,
        "106,102! 88,104 77,118 76,135! 89,134 103,140! 106,122",
        BLUE,
        "92,108 87,119 87,131",
        4,
    )
    with pen.at(134, 158, 1.08, -8, flip=True):
        fist(pen)
    ruff(pen, "115,152 117,162 119,172", 6, 5)
    with pen.at(131, 62, 1.13, 3, flip=True, wide=1.1):
        head(pen)
