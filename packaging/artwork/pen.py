"""The engraver's tools: outlined shapes, tapered cuts and hatching, collected as SVG paths."""

import cmath
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from . import curves, regions
from .curves import Segment
from .palette import DARKER, INK
from .regions import Region


class Pen:
    """Points are transformed as they are drawn, so line weight and light stay the same."""

    def __init__(self) -> None:
        self._paths: list[tuple[str, str]] = []
        self._origin, self._x, self._y = 0j, 1 + 0j, 1j
        self._window: Region | None = None
        self._weight = 1.0

    @contextmanager
    def at(
        self,
        x: float,
        y: float,
        scale: float = 1,
        turn: float = 0,
        flip: bool = False,
        wide: float = 1,
    ) -> Iterator[None]:
        """Move the origin. `turn` is in degrees, clockwise; `flip` mirrors; `wide` stretches."""
        before = self._origin, self._x, self._y, self._weight
        spin = cmath.rect(scale, math.radians(turn))
        origin = self._place(complex(x, y))
        self._x, self._y = (
            self._place(spin * (-wide if flip else wide)) - self._origin,
            self._place(spin * 1j) - self._origin,
        )
        self._origin = origin
        # Small things get finer lines, but not in proportion: they would vanish.
        self._weight *= scale**0.6
        yield
        self._origin, self._x, self._y, self._weight = before

    @contextmanager
    def inside(self, figure: str) -> Iterator[None]:
        """Cut whatever is drawn to the outline of a figure."""
        before = self._window
        # Qt miscuts shapes that share an edge, so the window is set a hair aside.
        area = self._region(self._splines(figure, True)[0]).translated(0.0173, 0.0119)
        self._window = self._cut(area)
        yield
        self._window = before

    def both_sides(self, x: float = 0) -> Iterator[None]:
        """Loop twice, the second time mirrored about the vertical through `x`."""
        yield
        with self.at(2 * x, 0, flip=True):
            yield

    def shape(
        self, figures: str, colour: str, shade: float = 0, hatch: float = 0, line: float = 1.5
    ) -> None:
        """An outlined shape, shaded `shade` deep, and hatched as deep unless `hatch` says."""
        for segments in self._splines(figures, True):
            if not shade and not hatch and self._whole(segments):
                style = f'fill="{colour}" {self._nib(INK, line)}'
                self._paths.append((style, curves.curve_data(segments, True)))
                continue
            area = self._region(segments)
            self._fill(segments, colour)
            if shade * abs(self._x) > 1:
                rim = self._cut(regions.crescent(area, shade * abs(self._x)))
                self._add(f'fill="{DARKER[colour]}"', regions.region_data(rim))
            hatching = hatch or shade * (shade >= 3)
            if hatching:
                rim = self._cut(regions.crescent(area, 1.25 * hatching * abs(self._x)))
                self._add(f'fill="{INK}"', regions.hatch_data(rim, cmath.rect(1, -0.5), 2.5, 1.2))
            if shade * abs(self._x) > 2:
                # The outline swells on the shaded side, as a cut line does.
                rim = self._cut(regions.crescent(area, (0.9 + 0.12 * shade) * self._weight))
                self._add(f'fill="{INK}"', regions.region_data(rim))
            self._stroke(segments, True, line, INK)

    def fill(self, figures: str, colour: str = INK) -> None:
        for segments in self._splines(figures, True):
            self._fill(segments, colour)

    def line(self, figures: str, width: float = 1, colour: str = INK, closed: bool = False) -> None:
        for segments in self._splines(figures, closed):
            self._stroke(segments, closed, width, colour)

    def cut(self, figures: str, width: float = 1.4, colour: str = INK) -> None:
        """A stroke that swells in the middle and is pointed at both ends."""
        for figure in figures.split("|"):
            places = curves.spaced(figure, max(3, 2 * len(figure.split()) - 3))
            half = width * self._weight / abs(self._x) / 2
            sides = [
                way * 1j * half * math.sin(math.pi * i / (len(places) - 1)) ** 0.8
                for i, (_, way) in enumerate(places[1:-1], 1)
            ]
            spine = [point for point, _ in places[1:-1]]
            left = [p + side for p, side in zip(spine, sides, strict=True)]
            right = [p - side for p, side in zip(spine, sides, strict=True)]
            tip, tail = (curves.write([places[i][0]], corners=True) for i in (0, -1))
            self.fill(f"{tip} {curves.write(left)} {tail} {curves.write(right[::-1])}", colour)

    def rod(self, figures: str, width: float, colour: str, line: float = 1.2) -> None:
        """An outlined band of even width: a staff, a strap, a rein."""
        own = width * abs(self._x) / self._weight
        self.line(figures, own + 2 * line, INK)
        self.line(figures, own, colour)

    def hatch(self, figure: str, angle: float = -30, gap: float = 2.7, width: float = 1.2) -> None:
        area = self._cut(self._region(self._splines(figure, True)[0]))
        along = cmath.rect(1, math.radians(angle))
        self._add(f'fill="{INK}"', regions.hatch_data(area, along, gap, width))

    def rule(
        self,
        figures: str,
        angle: float = 0,
        gap: float = 2.6,
        width: float = 1.1,
        colour: str = INK,
        ragged: float = 0.2,
    ) -> None:
        """A tone of long cuts with loose ends, for sky, water, walls and slopes."""
        along = curves.unit(self._place(cmath.rect(1, math.radians(angle))) - self._origin)
        areas = [self._cut(self._region(segments)) for segments in self._splines(figures, True)]
        data = "".join(regions.ruling_data(area, along, gap, width, ragged) for area in areas)
        self._add(f'fill="{colour}"', data)

    def comb(
        self, teeth: Iterable[tuple[complex, complex]], width: float = 1, colour: str = INK
    ) -> None:
        """Slim wedges side by side, each from its root to its tip."""
        data = ""
        for root, tip in ((self._place(a), self._place(b)) for a, b in teeth):
            half = curves.unit(tip - root) * 0.5j * width * self._weight
            if self._window is None or all(regions.holds(self._window, p) for p in (root, tip)):
                data += curves.polygon_data([root - half, tip, root + half])
        self._add(f'fill="{colour}"', data)

    def dots(self, points: str, radius: float, colour: str = INK, line: float = 0) -> None:
        centres = [self._place(point) for point, _ in curves.parse(points)]
        data = "".join(
            curves.polygon_data([centre, centre + 0.1], closed=False)
            for centre in centres
            if self._window is None or regions.holds(self._window, centre)
        )
        across = 20 * radius * abs(self._x)
        if line:
            self._add(f'stroke="{INK}" stroke-width="{round(across) + self._width(line)}"', data)
            across -= self._width(line)
        self._add(f'stroke="{colour}" stroke-width="{round(across)}"', data)

    def svg(self) -> str:
        paths = "\n".join(f'<path {style} d="{data}"/>' for style, data in self._paths)
        return (
            '<g transform="scale(.1)" fill="none" stroke-linecap="round" '
            f'stroke-linejoin="bevel">\n{paths}\n</g>'
        )

    def _place(self, point: complex) -> complex:
        return self._origin + self._x * point.real + self._y * point.imag

    def _splines(self, figures: str, closed: bool) -> list[list[Segment]]:
        return [
            curves.spline([(self._place(p), corner) for p, corner in curves.parse(figure)], closed)
            for figure in figures.split("|")
        ]

    def _region(self, segments: list[Segment]) -> Region:
        return regions.region(curves.flatten(segments, 3))

    def _cut(self, area: Region) -> Region:
        if self._window is None or self._window.contains(area.boundingRect()):
            return area
        return area.intersected(self._window)

    def _width(self, line: float) -> int:
        return round(line * self._weight * 10)

    def _nib(self, colour: str, line: float) -> str:
        # Round joins and ends are slow to draw, and show only on a broad line.
        join = ' stroke-linejoin="round"' * (self._width(line) > 20)
        ends = ' stroke-linecap="square"' * (self._width(line) < 10)
        return f'stroke="{colour}" stroke-width="{self._width(line)}"{join}{ends}'

    def _whole(self, segments: list[Segment]) -> bool:
        hull = [point for segment in segments for point in segment]
        return self._window is None or regions.surrounds(self._window, hull)

    def _fill(self, segments: list[Segment], colour: str) -> None:
        if self._whole(segments):
            self._add(f'fill="{colour}"', curves.curve_data(segments, True))
        else:
            self._add(f'fill="{colour}"', regions.region_data(self._cut(self._region(segments))))

    def _stroke(self, segments: list[Segment], closed: bool, width: float, colour: str) -> None:
        data = curves.curve_data(segments, closed)
        if self._window is not None and not self._whole(segments):
            points = curves.flatten(segments, 0.6)
            runs = regions.runs(self._window, points)
            if runs != [points]:
                data = "".join(curves.polygon_data(run, closed=False) for run in runs)
        self._add(self._nib(colour, width), data)

    def _add(self, style: str, data: str) -> None:
        one_ink = not ("fill=" in style and "stroke=" in style)
        if one_ink and self._paths and self._paths[-1][0] == style:
            self._paths[-1] = (style, self._paths[-1][1] + data)
        elif data:
            self._paths.append((style, data))
