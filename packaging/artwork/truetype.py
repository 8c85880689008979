"""Writes a small colour font: TrueType outlines, in layers that the COLR table paints.

Outlines are polygons in whole font units, with y upward. A system that cannot paint the layers
draws each glyph's plain outline instead.
"""

import struct
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

Outline = list[list[tuple[int, int]]]

EM = 1000
ASCENT, DESCENT = 850, 200  # less than any text font's, so that no line grows
_FIRST = 2  # Windows wants .notdef and .null before the glyphs
_CHECKSUM_OF_A_FONT = 0xB1B0AFBA


class Glyph(NamedTuple):
    advance: int
    plain: Outline
    layers: Sequence[tuple[str, Outline]] = ()  # each with its colour, from the bottom


def font_file(family: str, glyphs: Mapping[str, Glyph]) -> bytes:
    """The font, for glyphs by their characters, which are consecutive."""
    own = list(glyphs.values())
    layers = [Glyph(each.advance, outline) for each in own for _, outline in each.layers]
    every = [Glyph(EM // 2, []), Glyph(0, []), *own, *layers]
    codes = range(ord(min(glyphs)), ord(max(glyphs)) + 1)
    assert list(map(ord, glyphs)) == list(codes)
    return _container(
        {**_outlines(every), **_colours(own), **_description(family, codes), "cmap": _cmap(codes)}
    )


def _bounds(outline: Outline) -> tuple[int, int, int, int]:
    xs, ys = zip(*(point for ring in outline or [[(0, 0)]] for point in ring), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _padded(data: bytes) -> bytes:
    return data + b"\0" * (-len(data) % 4)


def _drawing(outline: Outline) -> bytes:
    if not outline:
        return b""
    points = [point for ring in outline for point in ring]
    ends = [total - 1 for total in accumulate(map(len, outline))]
    data = struct.pack(f">5h{len(ends)}HH", len(ends), *_bounds(outline), *ends, 0)
    data += b"\1" * len(points)  # all lie on the curve
    for axis in (0, 1):
        steps = (b[axis] - a[axis] for a, b in pairwise([(0, 0), *points]))
        data += struct.pack(f">{len(points)}h", *steps)
    return _padded(data)


def _outlines(glyphs: Sequence[Glyph]) -> dict[str, bytes]:
    drawings = [_drawing(each.plain) for each in glyphs]
    left, _, right, _ = box = _bounds([ring for each in glyphs for ring in each.plain])
    widest, count = max(each.advance for each in glyphs), len(glyphs)
    points = max(sum(map(len, each.plain)) for each in glyphs)
    rings = max(len(each.plain) for each in glyphs)
    made = 3_800_000_000  # a fixed date, in seconds from 1904
    head = (1 << 16, 1 << 16, 0, 0x5F0F3CF5, 3, EM, made, made, *box, 0, 8, 2, 1, 0)
    hhea = (1 << 16, ASCENT, -DESCENT, 0, widest, left, widest - right, right, 1, count)
    return {
        "glyf": b"".join(drawings),
        "loca": struct.pack(f">{count + 1}I", 0, *accumulate(map(len, drawings))),
        "hmtx": b"".join(struct.pack(">Hh", g.advance, _bounds(g.plain)[0]) for g in glyphs),
        "head": struct.pack(">4I2H2q4h2H3h", *head),
        "hhea": struct.pack(">I3hH4h14xH", *hhea),
        "maxp": struct.pack(">I3H4xH16x", 1 << 16, count, points, rings, 1),
    }


def _colours(glyphs: Sequence[Glyph]) -> dict[str, bytes]:
    inks = [colour for each in glyphs for colour, _ in each.layers]
    palette, count = list(dict.fromkeys(inks)), len(glyphs)
    starts = [0, *accumulate(len(each.layers) for each in glyphs)]
    colr = struct.pack(">2H2IH", 0, count, 14, 14 + 6 * count, len(inks))
    for place, each in enumerate(glyphs):
        colr += struct.pack(">3H", _FIRST + place, starts[place], len(each.layers))
    for place, ink in enumerate(inks):
        colr += struct.pack(">2H", _FIRST + count + place, palette.index(ink))
    cpal = struct.pack(">4HIH", 0, len(palette), 1, len(palette), 14, 0)
    cpal += b"".join(bytes.fromhex(ink[1:])[::-1] + b"\xff" for ink in palette)
    return {"COLR": colr, "CPAL": cpal}


def _cmap(codes: range) -> bytes:
    """Format 4, with one run of characters and the closing one."""
    runs = (codes[-1], 0xFFFF, 0, codes[0], 0xFFFF, (_FIRST - codes[0]) % 0x10000, 1, 0, 0)
    table = struct.pack(">16H", 4, 32, 0, 4, 4, 1, 0, *runs)
    return struct.pack(">2H2HI2HI", 0, 2, 0, 3, 20, 3, 1, 20) + table


def _description(family: str, codes: range) -> dict[str, bytes]:
    names = (family, "Regular", family, family, "Version 1.0", family.replace(" ", ""))
    texts = [each.encode("utf-16-be") for each in names]
    name = struct.pack(">3H", 0, len(texts), 6 + 12 * len(texts))
    for place, text in enumerate(texts):
        start = sum(map(len, texts[:place]))
        name += struct.pack(">6H", 3, 1, 0x409, place + 1, len(text), start)
    scripts = (650, 600, 0, 75, 650, 600, 0, 350, 50, 300)  # sub-, superscript and strike-out
    private_use, regular, latin_1 = 1 << 28, 0x40, 1
    os2 = struct.pack(">Hh3H10h12x", 4, EM, 400, 5, 0, *scripts)
    os2 += struct.pack(">4I4s3H", 0, private_use, 0, 0, b"NONE", regular, codes[0], codes[-1])
    os2 += struct.pack(">3h2H2I", ASCENT, -DESCENT, 0, ASCENT, DESCENT, latin_1, 0)
    os2 += struct.pack(">2h3H", 500, 700, 0, 32, 1)
    post = struct.pack(">2I2h20x", 3 << 16, 0, -100, 50)
    return {"name": name + b"".join(texts), "OS/2": os2, "post": post}


def _checksum(data: bytes) -> int:
    return sum(word for (word,) in struct.iter_unpack(">I", _padded(data))) % 2**32


def _container(tables: Mapping[str, bytes]) -> bytes:
    count = len(tables)
    power = count.bit_length() - 1
    index = struct.pack(">I4H", 1 << 16, count, 16 << power, power, 16 * count - (16 << power))
    body, starts = b"", {}
    for tag, data in sorted(tables.items()):
        starts[tag] = 12 + 16 * count + len(body)
        index += struct.pack(">4s3I", tag.encode(), _checksum(data), starts[tag], len(data))
        body += _padded(data)
    font = bytearray(index + body)
    adjustment = (_CHECKSUM_OF_A_FONT - _checksum(bytes(font))) % 2**32
    struct.pack_into(">I", font, starts["head"] + 8, adjustment)
    return bytes(font)
