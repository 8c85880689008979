"""What is written on the room's materials can be read."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from alsos_qt.ui.art import theme
from alsos_qt.ui.art.materials import paint_marble, paint_rail, paint_slate
from alsos_qt.ui.art.room import paint_room


def luminance(channels):
    shares = np.asarray(channels) / 255
    linear = np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722] + 0.05


def painted(paint, width, height):
    image = QImage(width, height, QImage.Format.Format_RGBX8888)
    image.fill(0)
    with QPainter(image) as painter:
        paint(painter, QRectF(image.rect()))
    return luminance(np.array(image.constBits()).reshape(height, width, 4)[..., :3])


def contrast(colour, ground):
    ratio = luminance(colour.getRgb()[:3]) / ground
    return np.maximum(ratio, 1 / ratio).min()


def test_text_and_the_focus_stand_out_on_their_materials(qapp):
    marble = painted(paint_marble, 500, 300)
    assert contrast(theme.FADED_INK, marble) >= 4.5
    assert contrast(theme.FOCUS, marble) >= 4.5
    for ground in (theme.PAPER, theme.OLD_PAPER, theme.GOLD, theme.FOCUS_TINT):
        assert contrast(theme.FOCUS, luminance(ground.getRgb()[:3])) >= 4.5
    assert contrast(theme.GOLD, painted(paint_rail, 600, 40)[:-2]) >= 4.5
    assert contrast(theme.CHALK, painted(paint_slate, 200, 200)[12:-12, 12:-12]) >= 7


def test_the_wall_is_whole_and_dim_at_any_height(qapp):
    for edge in (70, 200):
        room = painted(lambda p, area, y=edge: paint_room(p, area, "green", 8, y), 700, 240)
        assert room[:edge].min() > 0.05
        assert np.percentile(room[:edge], 95) < 0.2
