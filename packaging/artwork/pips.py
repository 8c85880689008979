"""Where the suit signs stand on the number cards."""

from .figures import band
from .palette import BROWN, GREEN
from .pen import Pen
from .signs import sign


def pips(pen: Pen, suit: str, count: int) -> None:
    """Leaves climb a vine, acorns stand out from a bough, hearts and bells hang in columns."""
    rows = count // 2
    top, bottom, size = {3: (64, 146, 0.88), 4: (60, 150, 0.82), 5: (57, 153, 0.76)}[rows]
    heights = [top + (bottom - top) * row / (rows - 1) for row in range(rows)]
    for _ in pen.both_sides(125):
        if suit == "Z":
            pen.shape(band(f"47,178 55,150 54,{top + 12}", 1, 3.6, 3.4, 3, 2), GREEN, line=1)
            for y in heights:
                sign(pen, suit, 35, y, size * 1.06, -56, wide=1.14 - rows * 0.06)
        elif suit == "M":
            pen.shape(band(f"55,176 62,146 60,{top - 6}", 1, 4.4, 4, 3.4, 2), BROWN, line=1)
            for y in heights:
                sign(pen, suit, 37, y, 0.84 if rows > 3 else 0.88, -90, wide=1.24 - rows * 0.09)
    if suit in "TP":
        for y in heights if suit == "T" else reversed(heights):
            for x in (35, 215):
                sign(pen, suit, x, y, size)
    if count % 2:
        sign(pen, suit, 125, 39, size)
