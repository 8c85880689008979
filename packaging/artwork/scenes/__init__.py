"""The scenes of the number cards, drawn about the card's centre: y = 0 is the middle line.

Each rank has its own ground, which reaches the edge of the card and so shows in a fan.
"""

from . import fields, lakes, meadows, rocks

SCENES = {
    "Z7": meadows.stag,
    "T7": meadows.apple_shot,
    "P7": meadows.rider,
    "M7": meadows.chalet,
    "Z8": lakes.chapel,
    "T8": lakes.bridge,
    "P8": lakes.crossing,
    "M8": lakes.heron,
    "Z9": rocks.ibex,
    "T9": rocks.ruin,
    "P9": rocks.castle,
    "M9": rocks.gorge,
    "ZX": fields.sweep_well,
    "TX": fields.hat_on_pole,
    "PX": fields.village,
    "MX": fields.mill,
}
