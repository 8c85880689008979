"""The start screen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.ai import LEVELS
from alsos_qt.engine.presets import PRESETS

from . import theme
from .card_art import ART_SETTINGS, CardArt, shadow
from .feature import Command, Home
from .language import LANGUAGES, language
from .match_setup import OPPONENT_LEVELS, PLAYERS, PRESET
from .preferences import BAIZE, LANGUAGE, Preferences, Setting
from .table.baize import paint_baize
from .widgets import Button, frame, label, scrolled
from .words.people import level_name, preset_name

T = TypeVar("T")
_SHOWN_CARDS = ("ZA", "TK", "PO", "MU", "MO")


class Fan(QWidget):
    def __init__(self, prefs: Preferences) -> None:
        super().__init__()
        self._prefs = prefs
        self._pictures: list[QPixmap] = []
        prefs.changed.connect(self._repaint)

    def _repaint(self, setting: object) -> None:
        if setting in ART_SETTINGS:
            self._pictures = []
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height() * 0.76, self.width() * 0.5) // 8 * 8
        ratio, art = self.devicePixelRatioF() * (1.5 if height < 320 else 1), CardArt(self._prefs)
        pixels = round(height * ratio)
        if not self._pictures or self._pictures[0].height() != pixels:
            self._pictures = [art.face(card, pixels) for card in _SHOWN_CARDS]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, face in enumerate(self._pictures, -2):
                painter.resetTransform()
                painter.translate(self.width() / 2, self.height() / 2 + height * 1.43)
                painter.rotate(place * 10)
                painter.translate(0, -height * 1.5)
                painter.scale(1 / ratio, 1 / ratio)
                for picture in (shadow(pixels), face):
                    painter.drawPixmap(-QRectF(picture.rect()).center(), picture)


class Paper(QWidget):
    """Keeps the menu of the start screen as large as its content, if there is room."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        sheet = frame("paper")
        QVBoxLayout(sheet).addWidget(scrolled(content))
        around = QVBoxLayout(self)
        around.setContentsMargins(0, 0, 0, 0)
        around.addWidget(sheet)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint().expandedTo(QSize(theme.em() * 23, 0)) + QSize(36, 28)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), 100)


class HomePage(QWidget):
    def __init__(
        self,
        prefs: Preferences,
        play: Callable[[], None],
        entries: Sequence[tuple[Command, QAction]],
    ) -> None:
        super().__init__()
        self._prefs = prefs
        self.play_button = Button(self.tr("Play"), play, "play")
        self.setFocusProxy(self.play_button)
        content = QWidget()
        self._menu = QVBoxLayout(content)
        self._menu.addWidget(self.play_button)
        first, more = QHBoxLayout(), QGridLayout()
        self._menu.addLayout(first)
        for command, action in entries:
            if command.home is Home.FIRST:
                first.addWidget(button := Button.for_action(action, "first"))
                button.setVisible(action.isEnabled())
                action.enabledChanged.connect(button.setVisible)
            elif command.home is Home.MORE:
                more.addWidget(Button.for_action(action), more.count() // 2, more.count() % 2)
        counts = {2: self.tr("Two"), 3: self.tr("Three")}
        self._add_choice(self.tr("Players"), counts, [PLAYERS])
        levels = {level: level_name(level) for level in LEVELS}
        self._add_choice(self.tr("Opponent"), levels, list(OPPONENT_LEVELS.values()))
        self._add_choice(self.tr("Rules"), {name: preset_name(name) for name in PRESETS}, [PRESET])
        self._menu.addSpacing(6)
        self._menu.addWidget(frame("rule"))
        self._menu.addSpacing(6)
        self._menu.addLayout(more)

        title = QVBoxLayout()
        tagline = self.tr("The card game of Budapest's coffee houses")
        for text, role in (("Alsós", "name"), (tagline, "chalk")):
            title.addWidget(line := label(text, role))
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        title.addWidget(Fan(prefs), 1)
        tongues = QHBoxLayout()
        tongues.addStretch()
        self._add_buttons(tongues, LANGUAGES, [LANGUAGE], language(), "")
        tongues.addStretch()
        title.addLayout(tongues)
        row = QHBoxLayout(self)
        row.setContentsMargins(36, 30, 44, 30)
        row.addLayout(title, 8)
        row.addWidget(Paper(content), 0, Qt.AlignmentFlag.AlignVCenter)
        row.addStretch(1)

    def _add_choice(self, title: str, options: Mapping[T, str], settings: list[Setting[T]]) -> None:
        self._menu.addWidget(label(title, "note", wrap=False))
        row = QHBoxLayout()
        self._add_buttons(row, options, settings, self._prefs[settings[0]], title)
        self._menu.addLayout(row)

    def _add_buttons(
        self,
        row: QHBoxLayout,
        options: Mapping[T, str],
        settings: list[Setting[T]],
        current: T,
        title: str,
    ) -> None:
        def choose(value: T) -> None:
            for setting in settings:
                self._prefs[setting] = value

        group = QButtonGroup(self)
        row.setSpacing(4)
        for value, text in options.items():
            button = Button(text, partial(choose, value))
            button.setCheckable(True)
            button.setChecked(value == current)
            button.setAccessibleDescription(title)
            group.addButton(button)
            row.addWidget(button)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_baize(painter, QRectF(self.rect()), self._prefs[BAIZE], self.height() / 52)
