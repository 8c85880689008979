"""Where the suit signs stand on the number cards."""

from .figures import band
from .nature import bush
from .palette import RED
from .pen import Pen
from .signs import sign


def pips(pen: Pen, suit: str, count: int) -> None:
    """Leaves and acorns grow outwards from two stems; hearts and bells stand in columns."""
    growing = suit in "ZM"
    rows = count // 2 if growing else min(count // 2, 4)
    top, bottom = {3: (66, 156), 4: (61, 163), 5: (58, 168)}[rows]
    heights = [top + (bottom - top) * row / (rows - 1) for row in range(rows)]
    size = {3: 0.95, 4: 0.9, 5: 0.82}[rows]
    if growing:
        for _ in pen.both_sides(125):
            stem = f"66,190 69,150 68,110 67,{top + 12} 59,{top + 3}"
            pen.shape(band(stem, 5, 3.4, 3.2, 3, 2.8, 2.6, 2.4, 2.4, 2.2, 2), RED, line=1)
            pen.line(
                f"67,{top + 13} 72,{top} 80,{top - 4} 84,{top + 2} 79,{top + 6} 77,{top + 2}", 1
            )
            bush(pen, 66, 193, 0.55)
            for y in reversed(heights):
                # A full column of leaves is slimmed, so that each can still be counted.
                slim = {3: 1, 4: 0.88, 5: 0.78}[rows] if suit == "Z" else 1
                with pen.at(66 - 27 * size, y, size, -86, wide=slim):
                    sign(pen, suit, 0, 0)
    else:
        for y in heights if suit == "T" else reversed(heights):
            for x in (39, 211):
                sign(pen, suit, x, y, size * 0.95)
    for row in range(count - 2 * rows):
        sign(pen, suit, 125, 42 + 36 * row - 6 * (count == 10), size * 0.95)
