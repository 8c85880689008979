"""Making a card of a picture, a scan or a photograph."""

from pathlib import Path
from statistics import median_low

from PySide6.QtCore import QBuffer, QByteArray, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter, QTransform

from . import theme

ASPECT = 5 / 8
TALLEST = 960  # pixels; enough for the table on a 4K screen
_MOST_BYTES = 200_000_000
_READ_SIZE = QSize(4096, 4096)  # a card on a whole scanned page is still TALLEST
_SVG_SIZE = QSize(2 * TALLEST, 2 * TALLEST)
_MEASURED_SIZE = QSize(700, 700)
_STRETCH = 1.18  # real packs differ from 5:8 by less than this
_RIM = 0.02  # of a side: here a scanner leaves its shadow
_DUST = 0.06  # of the fullest line
_FORGIVING_FORMATS = (b"jpeg", b"gif", b"bmp")  # their decoders make up what a file lacks
_KEEP = Qt.AspectRatioMode.KeepAspectRatio


def card_picture(path: Path) -> QImage | None:
    """The picture as a card.

    Upright, without margins, 5:8 and at most TALLEST. None if it is not a whole picture.
    """
    picture = _whole_picture(path)
    if picture is None:
        return None
    if picture.hasAlphaChannel():
        picture = _trimmed(picture, QColor(Qt.GlobalColor.transparent), 40)
        picture = _laid_on(theme.BRIGHT_PAPER, picture, picture.size())
    ground, tolerance = _ground(picture)
    picture = _trimmed(picture, ground, tolerance)
    if _card_shaped(picture.size().transposed()):
        picture = picture.transformed(QTransform().rotate(90))
    size = card_size(min(TALLEST, max(picture.height(), round(picture.width() / ASPECT))))
    if _card_shaped(picture.size()):
        return scaled(picture, size)
    paper = ground if _pale(ground) else theme.BRIGHT_PAPER
    return _laid_on(paper, _fitted(picture, size), size)


def card_size(height: int) -> QSize:
    return QSize(round(height * ASPECT), height)


def scaled(picture: QImage, size: QSize) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    return picture.scaled(size, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)


def _fitted(picture: QImage, room: QSize) -> QImage:
    return scaled(picture, picture.size().scaled(room, _KEEP).expandedTo(QSize(1, 1)))


def _whole_picture(path: Path) -> QImage | None:
    try:
        data = path.read_bytes() if path.is_file() and path.stat().st_size < _MOST_BYTES else b""
    except OSError:
        return None
    picture, kind = _decoded(data)
    # A whole file ends before anything that is added to it. One that is cut short reads on.
    if picture.isNull() or (
        kind in _FORGIVING_FORMATS and _decoded(data + b"\x55" * 65536)[0] != picture
    ):
        return None
    return picture


def _decoded(data: bytes) -> tuple[QImage, bytes]:
    source = QBuffer()
    source.setData(QByteArray(data))
    reader = QImageReader(source)
    reader.setAutoTransform(True)
    kind, size = bytes(reader.format().data()), reader.size()
    if kind.startswith(b"svg"):
        reader.setScaledSize(size.scaled(_SVG_SIZE, _KEEP))
    elif size.boundedTo(_READ_SIZE) != size:
        reader.setScaledSize(size.scaled(_READ_SIZE, _KEEP))
    return reader.read(), kind


def _card_shaped(size: QSize) -> bool:
    return ASPECT / _STRETCH * size.height() <= size.width() <= ASPECT * _STRETCH * size.height()


def _pale(colour: QColor) -> bool:
    return colour.alpha() > 0 and min(colour.red(), colour.green(), colour.blue()) > 170


def _laid_on(paper: QColor, picture: QImage, size: QSize) -> QImage:
    sheet = QImage(size, QImage.Format.Format_RGB32)
    sheet.fill(paper)
    place = picture.rect()
    place.moveCenter(sheet.rect().center())
    with QPainter(sheet) as painter:
        painter.drawImage(place, picture)
    return sheet


def _ground(picture: QImage) -> tuple[QColor, int]:
    """The usual colour around the edge, and how far its grain and shading stray from it."""
    small = scaled(picture, QSize(40, 40))
    ring = [(x, y) for a in range(1, 39) for b in (1, 38) for x, y in ((a, b), (b, a))]
    colours = [small.pixelColor(x, y) for x, y in ring]
    channels = (QColor.red, QColor.green, QColor.blue)
    red, green, blue = (median_low(map(channel, colours)) for channel in channels)
    stray = median_low(abs(colour.green() - green) for colour in colours)
    return QColor(red, green, blue), 20 + 4 * stray


def _trimmed(picture: QImage, ground: QColor, tolerance: int) -> QImage:
    box = _content(picture, ground, tolerance)
    if box.isEmpty():
        return picture
    # What is already a card keeps its own white border, and the room around a lone sign.
    if _card_shaped(picture.size()):
        own_border = _pale(ground) and box.height() > 0.75 * picture.height()
        if own_border or not (_card_shaped(box.size()) or _card_shaped(box.size().transposed())):
            return picture
    if _pale(ground):  # a white card's edge does not show on white, so the print is given room
        room = min(box.width(), box.height()) // 30
        box = box.adjusted(-room, -room, room, room) & picture.rect()
    return picture.copy(box)


def _content(picture: QImage, ground: QColor, tolerance: int) -> QRect:
    """The box around all that differs from the ground."""
    small = _fitted(picture, _MEASURED_SIZE).convertToFormat(QImage.Format.Format_RGBA8888)
    width, height, pixels = small.width(), small.height(), bytes(small.constBits())
    usual = dict(enumerate((ground.red(), ground.green(), ground.blue())))
    differing = 0
    for channel, level in (usual if ground.alpha() else {3: 0}).items():
        table = bytes(abs(value - level) > tolerance for value in range(256))
        differing |= int.from_bytes(pixels[channel::4].translate(table))
    marks = differing.to_bytes(width * height)
    left, right = _span([marks[x::width] for x in range(width)])
    top, bottom = _span([marks[y * width : (y + 1) * width] for y in range(height)])
    across, down = picture.width() / width, picture.height() / height
    box = QRectF(left * across, top * down, (right - left) * across, (bottom - top) * down)
    return box.toRect()


def _span(lines: list[bytes]) -> tuple[int, int]:
    """From the first line that has more than dust on it to just after the last."""
    rim, ends = int(len(lines) * _RIM), int(len(lines[0]) * _RIM)
    inner = range(rim, len(lines) - rim)
    counts = {place: lines[place].count(1, ends, len(lines[0]) - ends) for place in inner}
    dust = _DUST * max(counts.values())
    full = [place for place in inner if counts[place] > dust]
    if not full:
        return 0, 0
    first, last = full[0], full[-1]
    # The card itself may reach into the rim.
    while first > 0 and lines[first - 1].count(1) > dust and first <= rim:
        first -= 1
    while last + 1 < len(lines) and lines[last + 1].count(1) > dust and last >= inner[-1]:
        last += 1
    return first, last + 1
