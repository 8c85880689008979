"""The summary on one sheet of paper."""

from PySide6.QtCore import QBuffer, QMarginsF, QRectF
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPainter, QPdfWriter, QTextDocument

from alsos_qt.engine import Rules

from ..art import theme
from ..text.learn.book import printed_summary
from ..text.signs import unsigned
from .book_html import section_html

_TEXT_WIDTH = 720
_TEXT_PIXELS = 16


def print_summary(rules: Rules, device: QPagedPaintDevice) -> bool:
    """Prints the summary, scaled to one page of any size. Returns whether the device took it."""
    document, font = QTextDocument(), theme.font()
    font.setPixelSize(_TEXT_PIXELS)
    document.setDefaultFont(font)
    document.setUseDesignMetrics(True)
    html = section_html(printed_summary(rules), rules, _TEXT_PIXELS, _TEXT_WIDTH)
    document.setHtml(unsigned(html))
    document.setTextWidth(_TEXT_WIDTH)
    device.setPageMargins(QMarginsF(15, 15, 15, 15), QPageLayout.Unit.Millimeter)
    painter = QPainter()
    if not painter.begin(device):
        return False
    size = document.size()
    scale = min(device.width() / size.width(), device.height() / size.height())
    painter.scale(scale, scale)
    document.drawContents(painter, QRectF(0, 0, size.width(), size.height()))
    return painter.end()


def summary_pdf(rules: Rules) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle("Alsós")
    print_summary(rules, writer)
    return bytes(buffer.data().data())
