"""The contact sheet for the README."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from .card import CODES

WIDTH, HEIGHT, GAP, MARGIN = 190, 304, 10, 24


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
            QSvgRenderer(str(pack / f"{code}.svg")).render(painter, QRectF(left, top, WIDTH, HEIGHT))
    image.save(str(target))
