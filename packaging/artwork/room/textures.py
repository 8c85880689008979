"""Marble and walnut, grown from noise."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

Field = NDArray[np.float32]


def _noise(shape: tuple[int, int], seed: int, size: float, fall: float, long: float = 1) -> Field:
    """It repeats at the edges. Its blots are `size` high and `long` times as wide."""
    down = np.fft.fftfreq(shape[0]).astype(np.float32)[:, None]
    across = np.fft.rfftfreq(shape[1]).astype(np.float32) * long
    strength = (down**2 + across**2 + size**-2) ** (-fall / 2)
    # The old generator's stream is frozen, so that every NumPy draws the same slab.
    turns = np.random.RandomState(seed).random_sample(strength.shape).astype(np.float32)
    strength[0, 0] = 0
    field = np.fft.irfft2(strength * np.exp(2j * np.pi * turns), shape)
    return (field / field.std()).astype(np.float32)


def _mix(picture: Field, colour: tuple[int, int, int], share: Field) -> None:
    picture += (np.float32(colour) - picture) * np.clip(share, 0, 1)[..., None]


def _jpeg(picture: Field) -> bytes:
    pixels = np.ascontiguousarray(picture.clip(0, 255).round().astype(np.uint8))
    height, width, _ = pixels.shape
    file = QBuffer()
    QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888).save(file, "JPG", 88)
    return bytes(file.data().data())


def marble() -> bytes:
    """A slab under a lamp. Its darkest vein leaves faded ink a contrast of 4.5."""
    shape = height, width = 960, 1600
    y, x = np.mgrid[:height, :width].astype(np.float32)
    cloud, bend = _noise(shape, 1, 500, 1.45), _noise(shape, 2, 800, 2.05)
    twist, patch = _noise(shape, 3, 420, 1.95), _noise(shape, 4, 600, 2.6)
    picture = np.full((*shape, 3), (238, 236, 231), np.float32)
    _mix(picture, (214, 212, 207), 0.26 + 0.17 * cloud)
    for way, gap, strength, fade in (
        (0.55 * x + 0.83 * y + 46 * bend, 330, 0.85, patch),
        (0.30 * x + 0.95 * y + 34 * twist + 30 * bend, 190, 0.5, -patch),
        (0.90 * x - 0.45 * y + 52 * twist, 410, 0.42, patch[::-1]),
    ):
        off = np.abs(way % gap - gap / 2)
        present = np.clip(0.55 + 0.45 * fade, 0, 1) * strength
        halo = np.exp(-off / 24) * (0.42 + 0.2 * cloud)
        _mix(picture, (197, 195, 191), present * halo)
        _mix(picture, (186, 177, 163), present * 0.7 * np.exp(-off / (1.3 + 1.6 * present)))
    from_lamp = ((x / width - 0.5) / 0.72) ** 2 + ((y / height - 0.36) / 0.86) ** 2
    picture *= 1 + np.float32((0.02, 0.012, -0.012)) - from_lamp[..., None] * (0.07, 0.09, 0.135)
    return _jpeg(np.maximum(picture, (208, 203, 190)))


def walnut() -> bytes:
    """A polished board with its grain running across. It repeats at its edges."""
    shape = 256, 1024
    y = np.arange(shape[0], dtype=np.float32)[:, None]
    rings = (y / 16 + 1.1 * _noise(shape, 5, 170, 3.2, 5)) % 1
    picture = np.full((*shape, 3), (88, 55, 31), np.float32)
    _mix(picture, (58, 34, 19), 0.42 + 0.24 * _noise(shape, 6, 60, 1.5, 14))
    _mix(picture, (42, 24, 13), 0.42 * rings**3)
    _mix(picture, (34, 19, 10), 0.16 * _noise(shape, 7, 3, 1, 16))
    return _jpeg(picture)
