"""The inks. Each has one darker tone, for the side that is turned from the light."""

INK = "#1f1713"
CREAM = "#fcf5e0"
WHITE = "#fffdf6"
RED = "#d22a20"
WINE = "#9c1a1c"
YELLOW = "#f6c420"
GOLD = "#dd9a17"
GREEN = "#35873b"
PINE = "#17602f"
LIME = "#adbb48"
SAGE = "#a5c293"
BLUE = "#3179ad"
NAVY = "#1f5283"
SKY = "#bfe0e6"
STEEL = "#c9dae3"
SKIN = "#f9d5ab"
BLUSH = "#f2a988"
STRAW = "#f6e29c"
TAN = "#c9853b"
BROWN = "#8a4d22"
UMBER = "#50301c"
GREY = "#d8d2c4"
SABLE = "#45434d"
STONE = "#c3bdae"
WATER = "#79b7d8"
CORN = "#f2c744"
# For the portraits, which must stand out against a dark wall.
TEAL = "#1f8a86"
CLARET = "#b02a3c"
PLUM = "#7d4690"
LILAC = "#aaa6cf"
ROSE = "#f08fa4"
OCHRE = "#cf9f45"
RUST = "#b9532a"
GINGER = "#e07f2c"
AUBURN = "#8f3d1e"
MOUSE = "#96744f"
SLATE = "#6d7480"
PALE = "#fbe0c2"
RUDDY = "#f5bf98"

DARKER = {
    CREAM: "#e6d8b2",
    WHITE: "#cfd6d8",
    RED: WINE,
    WINE: "#6e1114",
    YELLOW: GOLD,
    GOLD: "#b0720f",
    GREEN: PINE,
    PINE: "#0e4220",
    LIME: "#7f9a38",
    SAGE: "#84a878",
    BLUE: NAVY,
    NAVY: "#143b68",
    SKY: "#8fc1d6",
    STEEL: "#7fa5c0",
    SKIN: "#e9b183",
    BLUSH: "#dd8468",
    STRAW: "#e2bf62",
    TAN: "#9d5d24",
    BROWN: "#623316",
    UMBER: "#341e11",
    GREY: "#aaa496",
    SABLE: "#2a282f",
    STONE: "#8f8a80",
    WATER: BLUE,
    CORN: GOLD,
    TEAL: "#136063",
    CLARET: "#7a182b",
    PLUM: "#552c68",
    LILAC: "#7e7aab",
    ROSE: "#d2607f",
    OCHRE: "#a1742a",
    RUST: "#86371b",
    GINGER: "#b15718",
    AUBURN: "#622611",
    MOUSE: "#6c5034",
    SLATE: "#4a505b",
    PALE: "#eebf9b",
    RUDDY: "#e09c74",
}
