"""The look of a coffee house: cream paper, walnut and brass, whatever the system's theme."""

from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from alsos_qt.paths import resource

from . import fonts

INK = QColor("#2b2118")
FADED_INK = QColor("#62513d")
PAPER = QColor("#f5ecd7")
BRIGHT_PAPER = QColor("#fffaee")
OLD_PAPER = QColor("#e7dabb")
RULE = QColor("#bfa97c")
WALNUT = QColor("#432a18")
BRASS = QColor("#d4a843")
DARK_BRASS = QColor("#8a6a1c")
GOLD = QColor("#ffd766")
SLATE = QColor("#272e30")
CHALK = QColor("#f2efe4")
WON = QColor("#1d6632")
LOST = QColor("#a3261c")
FOCUS = QColor("#075e63")  # the peacock green of Zsolnay tiles; links have it too
FOCUS_TINT = QColor("#ffecb0")
BAIZES = {"green": "#1e6440", "blue": "#21527a", "wine": "#6e2532", "grey": "#4a5254"}

_TEXT_PIXELS = 14


def em() -> int:
    """The size of ordinary text in pixels, which follows the window and the setting."""
    return max(QApplication.font().pixelSize(), _TEXT_PIXELS)


def font(scale: float = 1.0, bold: bool = False, serif: bool = False) -> QFont:
    result = QApplication.font()
    if serif:
        result.setFamilies(fonts.families(fonts.SERIF))
    result.setPixelSize(round(em() * scale))
    result.setBold(bold)
    return result


def chalk_font(scale: float = 1.0) -> QFont:
    """Handwriting, which needs more pixels than print to be read as easily."""
    result = font(scale * 1.25)
    result.setFamilies(fonts.families(fonts.CHALK))
    return result


def text_pixels(width: int, height: int, percent: int) -> int:
    """Text grows with a large window, in steps, so that resizing seldom restyles."""
    room = min(width / 1150, height / 720)
    step = max(each for each in (1, 1.15, 1.3, 1.45, 1.8, 2.2, 2.8) if each <= max(room, 1))
    # The largest text needs 1024x600. In less, each enlargement is smaller, so that all still fits.
    share = min(1, max(0.25, 1 - 3.5 * (1 - min(width / 1024, height / 600))))
    return round(_TEXT_PIXELS * step * (1 + share * (percent / 100 - 1)))


def apply_theme(pixels: int = _TEXT_PIXELS) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    if app.styleSheet() and app.font().pixelSize() == pixels:
        return
    if first := not app.styleSheet():
        app.setStyle("Fusion")
        app.setPalette(_palette())
    base = QFont(fonts.families(fonts.SANS))
    base.setFeature(QFont.Tag("lnum"), 1)  # the serif's old-style 1 reads as a Roman numeral
    base.setPixelSize(pixels)
    app.setFont(base)
    app.setStyleSheet(style_sheet("style.qss", pixels))
    if first:  # the first sheet gives menus, lists and tooltips the system's fonts back
        app.setFont(base)


def style_sheet(file: str, pixels: int) -> str:
    """A sheet of resources/, filled in with the colours, the fonts and the sizes for this text."""
    colours = {name: value.name() for name, value in globals().items() if isinstance(value, QColor)}
    sizes = {f"e{tenths}": f"{round(pixels * tenths / 10)}px" for tenths in range(1, 60)}
    sizes["inside_ring"] = f"{round(pixels * 1.2) - 2}px"  # a focused tick box keeps its size
    controls = resource("controls").as_posix().replace('"', '\\"')
    sheet = Template(resource(file).read_text("utf-8"))
    faces = {"serif": fonts.SERIF, "chalk": fonts.CHALK}
    families = {key: '", "'.join(fonts.families(first)) for key, first in faces.items()}
    return sheet.substitute(colours | sizes | families, controls=controls)


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(OLD_PAPER, PAPER)
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), INK),
        ((role.Base, role.ToolTipBase, role.HighlightedText), BRIGHT_PAPER),
        ((role.AlternateBase,), PAPER),
        ((role.Highlight, role.Accent), WALNUT.lighter(150)),
        ((role.PlaceholderText,), FADED_INK),
        ((role.Link, role.LinkVisited), FOCUS),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor("#978a73"))
    return palette
