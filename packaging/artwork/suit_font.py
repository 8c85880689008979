"""The suit signs as a font, so that any text can have them beside a card's name."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainterPathStroker

from . import curves, regions
from .card import SUITS
from .curves import Segment
from .figures import oval
from .icons import OUTLINES
from .palette import CREAM, INK
from .pen import Pen
from .regions import Region
from .signs import plain_sign
from .truetype import Glyph, Outline, font_file

# As in alsos_qt/ui/art/theme.py and alsos_qt/ui/text/signs.py.
FAMILY, FIRST_SIGN = "Alsos Suits", 0xEA50
_SCALE = 17  # font units to one of the pen's
_MIDDLE = 320  # above the baseline
_GAP = 110  # before the name


class LayerPen(Pen):
    """Keeps what is drawn as filled areas, each with its colour: a font has no strokes."""

    def __init__(self) -> None:
        super().__init__()
        self.layers: list[tuple[str, Region]] = []

    def dots(self, points: str, radius: float, colour: str = INK, line: float = 0) -> None:
        for centre in curves.points(points):
            self.fill(oval(centre.real, centre.imag, radius), colour)

    def _whole(self, segments: list[Segment]) -> bool:
        return False  # so that a shape is filled and stroked apart

    def _fill(self, segments: list[Segment], colour: str) -> None:
        self.layers.append((colour, self._cut(self._region(segments))))

    def _stroke(self, segments: list[Segment], closed: bool, width: float, colour: str) -> None:
        points = curves.flatten(segments, 3)
        nib = QPainterPathStroker()
        nib.setWidth(width)
        nib.setCapStyle(Qt.PenCapStyle.RoundCap)
        nib.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        # An open line is drawn there and back.
        line = regions.region(points if closed else points + points[-2:0:-1])
        self.layers.append((colour, nib.createStroke(line)))


def suit_font() -> bytes:
    return font_file(FAMILY, {chr(FIRST_SIGN + at): _glyph(suit) for at, suit in enumerate(SUITS)})


def _glyph(suit: str) -> Glyph:
    pen, plain = LayerPen(), LayerPen()
    pen.line(OUTLINES[suit], 8, CREAM, closed=True)  # keeps the outline apart from dark baize
    plain_sign(pen, suit, 0, 0)
    plain.fill(OUTLINES[suit])
    half = max(area.boundingRect().right() for _, area in pen.layers)
    rings = [ring for _, area in plain.layers for ring in _rings(area)]
    alike = [ring[::-1] if curves.anticlockwise(ring) else ring for ring in rings]
    layers = [(colour, _outline(_rings(area), half)) for colour, area in pen.layers]
    return Glyph(round(2 * half * _SCALE) + _GAP, _outline(alike, half), layers)


def _rings(area: Region) -> list[list[complex]]:
    return [[complex(p.x(), p.y()) for p in ring.toList()] for ring in area.toSubpathPolygons()]


def _outline(rings: Sequence[Sequence[complex]], half: float) -> Outline:
    return [
        [
            (round((p.real + half) * _SCALE), round(_MIDDLE - p.imag * _SCALE))
            for p in curves.simplify(ring, 0.08)[:-1]
        ]
        for ring in rings
    ]
