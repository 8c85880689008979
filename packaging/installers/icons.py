"""Draws each system's icon files from the one SVG."""

from pathlib import Path

from PIL import Image, ImageDraw
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.project import BuildError

PNG_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
_ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)


def draw(svg: Path, folder: Path) -> None:
    renderer = QSvgRenderer(str(svg))
    if not renderer.isValid():
        raise BuildError(f"{svg} is missing or is not an SVG picture")
    icons = {size: _render(renderer, size) for size in {*PNG_SIZES, *_ICO_SIZES, 1024}}
    for size in PNG_SIZES:
        icons[size].save(folder / f"{size}.png", optimize=True)
    icons[256].save(
        folder / "alsos.ico",
        sizes=[(size, size) for size in _ICO_SIZES],
        append_images=[icons[size] for size in _ICO_SIZES],
    )
    icons[1024].save(folder / "alsos.icns", append_images=list(icons.values()))
    _wizard_panel(icons[256]).save(folder / "wizard.bmp")


def _render(renderer: QSvgRenderer, size: int) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        renderer.render(painter)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def _wizard_panel(icon: Image.Image) -> Image.Image:
    """The icon on baize, at twice the size of NSIS's side picture for dense screens."""
    width, height = size = (328, 628)
    shade = Image.linear_gradient("L").resize(size)
    panel = Image.composite(
        Image.new("RGB", size, "#0f3524"), Image.new("RGB", size, "#22613f"), shade
    )
    ImageDraw.Draw(panel).rectangle((width - 16, 0, width, height), fill="#4a2c17")
    ImageDraw.Draw(panel).rectangle((width - 20, 0, width - 17, height), fill="#c9a24b")
    panel.paste(icon, ((width - 20 - icon.width) // 2, 110), icon)
    return panel
