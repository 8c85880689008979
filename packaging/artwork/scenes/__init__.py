"""The small scenes of the number cards, drawn about the card's centre: y = 0 is the middle line."""

from . import beasts, buildings, legend

SCENES = {
    "Z7": buildings.chapel,
    "Z8": beasts.stag,
    "Z9": buildings.chalet,
    "ZX": buildings.sweep_well,
    "T7": legend.apple_shot,
    "T8": legend.hat_on_pole,
    "T9": buildings.mill,
    "TX": buildings.village,
    "P7": legend.rider,
    "P8": legend.boat,
    "P9": buildings.castle,
    "PX": beasts.doves,
    "M7": beasts.squirrel,
    "M8": beasts.swan,
    "M9": beasts.boar,
    "MX": beasts.owl,
}
