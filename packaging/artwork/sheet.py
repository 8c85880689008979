"""The contact sheets for the README and the docs."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from .card import CODES

WIDTH, HEIGHT, GAP, MARGIN = 200, 320, 10, 24


def _palette(pixels: NDArray[np.uint32]) -> list[int]:
    """256 colours: each is the one that those before it serve worst, weighted by its use."""
    colours, counts = np.unique(pixels, return_counts=True)
    channels = np.stack([(colours >> shift) & 255 for shift in (16, 8, 0)], axis=1).astype(float)
    error = np.full(len(colours), 1e6)
    chosen = []
    for _ in range(256):
        worst = int(np.argmax(error * counts))
        chosen.append(int(colours[worst]))
        error = np.minimum(error, ((channels - channels[worst]) ** 2).sum(axis=1))
    return chosen


def contact_sheet(pack: Path, target: Path) -> None:
    image = QImage(
        8 * (WIDTH + GAP) - GAP + 2 * MARGIN,
        4 * (HEIGHT + GAP) - GAP + 2 * MARGIN,
        QImage.Format.Format_RGB32,
    )
    image.fill(QColor("#17482f"))
    with QPainter(image) as painter:
        for i, code in enumerate(CODES):
            left, top = MARGIN + i % 8 * (WIDTH + GAP), MARGIN + i // 8 * (HEIGHT + GAP)
            QSvgRenderer(str(pack / f"{code}.svg")).render(
                painter, QRectF(left, top, WIDTH, HEIGHT)
            )
    _save(image, target)


def portrait_sheet(pictures: list[Path], target: Path) -> None:
    across = (len(pictures) + 1) // 2
    image = QImage(across * 200, 2 * 250, QImage.Format.Format_RGB32)
    image.fill(QColor("#4a3222"))
    with QPainter(image) as painter:
        for i, picture in enumerate(pictures):
            place = QRectF(i % across * 200, i // across * 250 + 10, 200, 240)
            painter.setClipRect(place)
            QSvgRenderer(str(picture)).render(painter, place)
    _save(image, target)


def _save(image: QImage, target: Path) -> None:
    # A flat-coloured picture loses little with a palette, and the file is far smaller.
    pixels = np.frombuffer(image.constBits(), dtype=np.uint32)
    image.convertToFormat(QImage.Format.Format_Indexed8, _palette(pixels)).save(str(target))
