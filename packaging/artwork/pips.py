"""Where the suit signs stand on the number cards."""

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
            pen.rod(f"68,198 69,120 67,{top + 12} 58,{top + 3}", 1.8, RED, 1)
            for y in reversed(heights):
                sign(pen, suit, 66 - 27 * size, y, size, -86)
    else:
        for y in heights if suit == "T" else reversed(heights):
            for x in (39, 211):
                sign(pen, suit, x, y, size * 0.95)
    for row in range(count - 2 * rows):
        sign(pen, suit, 125, 42 + 36 * row - 6 * (count == 10), size * 0.95)
