"""Card pictures, drawn at the screen's own resolution and cached."""

from functools import cache, cached_property, lru_cache
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QImage, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from alsos_qt.paths import resource

from ..preferences import INDICES, PACK, PACK_FOLDER, Preferences
from ..text.names import are_hungarian
from .pack_names import BACK
from .pack_pictures import ASPECT as ASPECT
from .pack_pictures import card_picture, card_size, scaled
from .packs import is_copy, own_files

CORNER = 16 / 400  # of the height, as MARGIN is
MARGIN = 0.06  # room for the shadow around a card
ART_SETTINGS = (PACK, PACK_FOLDER, INDICES)


class CardArt:
    """The chosen pack. A card missing from the user's own pack comes from the Tell pack."""

    def __init__(self, prefs: Preferences, trial: tuple[str, str, bool] | None = None) -> None:
        """`trial` stands in for the ART_SETTINGS."""
        pack, folder, indices = trial or (prefs[PACK], prefs[PACK_FOLDER], prefs[INDICES])
        self._pack = "large" if pack == "large" else "tell"
        self._english = not are_hungarian()
        self.large_print = pack == "large"
        self._own_folder = folder if pack == "own" else ""
        self._indices = indices and pack != "large"
        self._key = f"{pack} {folder} {self._indices} {self._english}"
        self.largest = 0  # smaller pictures are reduced from this height, which is much quicker

    def face(self, card: str | None, height: int) -> QPixmap:
        """The card alone, `height` device pixels high; the back for None."""
        if height == self.largest:
            pack = _table_pack(self._key, height)
            if card not in pack:
                pack[card] = QPixmap.fromImage(self._drawn(card or BACK, height))
            return pack[card]
        key = f"face {self._key} {card} {height}"
        if found := _cached(key):
            return found
        if height > self.largest:
            return _kept(key, self._drawn(card or BACK, height))
        return _kept(key, scaled(self.face(card, self.largest).toImage(), card_size(height)))

    def _drawn(self, name: str, height: int) -> QImage:
        image = _blank(round(height * ASPECT), height)
        area = QRectF(image.rect())
        own = self._own_picture(name)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if own:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QBrush(scaled(own, image.size())))
                painter.drawRoundedRect(area, height * CORNER, height * CORNER)
            else:
                self._picture(self._pack, name).render(painter, area)
            if self._indices and name != BACK:
                self._picture("index", name).render(painter, area)
        return image

    def _picture(self, folder: str, name: str) -> QSvgRenderer:
        """One that spells out its rank is there in English too."""
        english = resource("cards", "english", folder, f"{name}.svg")
        chosen = self._english and english.is_file()
        return QSvgRenderer(str(english if chosen else resource("cards", folder, f"{name}.svg")))

    @cached_property
    def _own_files(self) -> dict[str, list[Path]]:
        return own_files(self._own_folder)

    def _own_picture(self, name: str) -> QImage | None:
        for path in self._own_files.get(name, ()):
            picture = QImage(str(path)) if is_copy(self._own_folder) else card_picture(path)
            if picture is not None and not picture.isNull():
                return picture
        return None


def halo(height: int, colour: QColor, drop: float = 0.0, edge: float = 0.0) -> QPixmap:
    """A soft card-shaped blot, MARGIN wider than the card; `edge` adds a firm outline."""
    key = f"halo {height} {colour.rgba()} {drop} {edge}"
    if found := _cached(key):
        return found
    margin, layers = round(height * MARGIN), 8
    card = QRectF(margin, margin, round(height * ASPECT), height)
    image = _blank(round(card.width()) + 2 * margin, height + 2 * margin)
    layer_colour = QColor(colour)
    layer_colour.setAlpha(colour.alpha() // layers)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(layer_colour)
        for layer in range(1, layers + 1):
            grow = (margin - drop * height) * (layer / layers) ** 1.6
            blot = card.adjusted(-grow, -grow, grow, grow).translated(0, drop * height)
            painter.drawRoundedRect(blot, height * CORNER + grow, height * CORNER + grow)
        if edge:
            painter.setPen(QPen(colour, 2 * edge * height))
            painter.drawRoundedRect(card, height * CORNER, height * CORNER)
    return _kept(key, image)


def shadow(height: int) -> QPixmap:
    return halo(height, QColor(0, 0, 0, 120), drop=0.012)


def veil(height: int) -> QPixmap:
    """The shade that is laid over a card that may not be played."""
    key = f"veil {height}"
    if found := _cached(key):
        return found
    image = _blank(round(height * ASPECT), height)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(20, 30, 24, 80))
        painter.drawRoundedRect(image.rect(), height * CORNER, height * CORNER)
    return _kept(key, image)


@cache
def suit_icon(suit: str) -> QIcon:
    return QIcon(str(resource("icons", f"suit-{suit}.svg")))


@lru_cache(maxsize=1)
def _table_pack(key: str, height: int) -> dict[str | None, QPixmap]:
    """Not in Qt's cache, which forgets pictures after a while."""
    return {}


def _blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def _cached(key: str) -> QPixmap | None:
    pixmap = QPixmap()
    return pixmap if QPixmapCache.find(key, pixmap) else None


def _kept(key: str, image: QImage) -> QPixmap:
    pixmap = QPixmap.fromImage(image)
    QPixmapCache.insert(key, pixmap)
    return pixmap
