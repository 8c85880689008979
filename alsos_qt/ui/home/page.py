"""The start screen: the door of the coffee house."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QApplication, QWidget

from ..art import theme
from ..art.card_art import ART_SETTINGS, CardArt
from ..navigation.commands import HomePlace
from ..navigation.suggestion import Suggestion
from ..preferences import TEXT_SIZE, Preferences
from ..text import home as words
from ..widgets.controls import Button
from ..widgets.page import Page
from . import stage as at
from .fan import paint_fan
from .front import paint_front
from .guests import guests_of, paint_guests
from .match_slate import MatchSlate
from .profile_chip import ProfileChip
from .reading_aids import TextSizeButton, language_chooser
from .stage import Staging
from .suggestion_slip import SuggestionSlip
from .ways_in import DoorPlates, Entries, QuietRow, sign_row, tick_done
from .window_button import WindowButton

_SIGNS = HomePlace.LEFT_SIGN, HomePlace.RIGHT_SIGN
_TEXT = 21  # the size of ordinary text on the stage
_SILL, _FOOT = 636, 814  # the slate and the slip stand on the pavement, and reach the sill


class HomePage(Page):
    def __init__(
        self,
        prefs: Preferences,
        play: Callable[[], None],
        edit_rules: Callable[[], object],
        entries: Entries,
        suggest: Callable[[], Suggestion | None],
        starting: bool = False,
    ) -> None:
        """While the program is `starting`, the guests and the cards come just after the house."""
        super().__init__()
        self.setAccessibleName("Alsós")
        self.setAccessibleDescription(words.TAGLINE())
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._prefs, self._suggest, self._painted = prefs, suggest, False
        self._picture, self._guests, self._text_size = QPixmap(), guests_of(prefs), 0
        self._empty_house, self._entries = starting, entries
        self._plates = DoorPlates(self, play, entries)
        ways = (action for command, action in entries if command.home is HomePlace.WINDOW)
        self.windows = [WindowButton(self, action) for action in ways]
        self._signs = [sign_row(self, entries, side) for side in _SIGNS]
        self.slate, self.slip = MatchSlate(prefs, edit_rules), SuggestionSlip()
        self.rule_set, self.terms = self.slate.rule_set, self.slate.terms
        self._more, self._languages = QuietRow(entries), language_chooser(prefs)
        self.text_button = TextSizeButton(prefs)
        chips = (action for command, action in entries if command.home is HomePlace.CHIP)
        self.chip = ProfileChip(prefs, next(chips, None))
        sky = self._languages, self.text_button, self.chip
        for part in (self.slate, self.slip, self._more, *sky):
            part.setParent(self)  # in the order of the Tab key
        self._name_opponents()
        for command, action in entries:
            if command.home is HomePlace.MAIN:
                action.enabledChanged.connect(self._redraw)
        prefs.changed.connect(self._follow_setting)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)

    @property
    def play_button(self) -> Button:
        """The one that starts a new match."""
        return self._plates.play_button

    @property
    def awning(self) -> str:
        """Beside Continue, it must say that these are not the people of the match that waits."""
        told = words.in_new_match if self._plates.match_waits else words.waiting
        return told(self._guests.names)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._painted:  # reading the course would delay the first picture
            self._painted = True
            QTimer.singleShot(0, self, self._fill_in)
        ratio = self.devicePixelRatioF()
        if (self._picture.size(), self._picture.devicePixelRatio()) != (self.size() * ratio, ratio):
            self._draw(ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            plate = self.focusWidget()
            if plate and plate.hasFocus() and self._plates.isAncestorOf(plate):
                # The frame of the focus is dark, and so is the door.
                around = plate.geometry().translated(self._plates.pos()).adjusted(-1, -1, 1, 1)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(theme.FOCUS_TINT, 3))
                painter.drawRoundedRect(around, self._text_size * 0.4, self._text_size * 0.4)

    def _draw(self, ratio: float) -> None:
        stage, self._picture = Staging(self.size()), QPixmap(self.size() * ratio)
        self._picture.setDevicePixelRatio(ratio)
        with QPainter(self._picture) as painter:
            paint_front(painter, stage, words.TAGLINE())
        if not self._empty_house:
            self._let_in()

    def _let_in(self) -> None:
        stage = Staging(self._picture.deviceIndependentSize().toSize())
        with QPainter(self._picture) as painter:
            paint_guests(painter, stage, self._guests, self.awning)
            paint_fan(painter, QRectF(stage.place(at.DOOR_GLASS)), CardArt(self._prefs))

    def _fill_in(self) -> None:
        if not self.isVisible():  # Play was quicker
            self._painted = False
            return
        if self._empty_house and not self._picture.isNull():
            self._let_in()
            self.update()
        self._empty_house = False
        for signs, side in zip(self._signs, _SIGNS, strict=True):
            tick_done(signs, self._entries, side)
        if suggestion := self._suggest():
            self.slip.suggest(suggestion)
            self._arrange()

    def _follow_focus(self) -> None:
        self.update(self._plates.geometry().adjusted(-4, -4, 4, 4))

    def _follow_setting(self, setting: object) -> None:
        guests = guests_of(self._prefs)
        if setting in ART_SETTINGS or guests != self._guests:
            self._guests = guests
            self._redraw()
        elif setting is TEXT_SIZE:
            self._arrange()

    def _redraw(self) -> None:
        self._picture = QPixmap()
        self._name_opponents()
        self.update()

    def _name_opponents(self) -> None:
        self.slate.players.setAccessibleDescription(self.awning)

    def _arrange(self) -> None:
        """The lettering grows with the picture, so that it keeps its place in it."""
        stage = Staging(self.size())
        size = max(theme.em(), round(_TEXT * stage.scale * self._prefs[TEXT_SIZE] / 100))
        if size != self._text_size:
            self._text_size = size
            self.setStyleSheet(theme.style_sheet("door.qss", size))
            self._plates.set_gap(size * 2 // 5)
        door = stage.place(at.DOOR_PANEL)
        self._stand(
            self._plates, door, door.center().y() + _height(self._plates, door.width()) // 2
        )
        for button in self.windows:
            button.setGeometry(stage.place(at.LEFT_FRONT))
        for part, window in ((self.slip, at.LEFT_WINDOW), (self.slate, at.RIGHT_WINDOW)):
            part.setMinimumHeight(stage.level(_FOOT) - stage.level(_SILL))
            self._stand(part, stage.place(window), stage.level(_FOOT))
        for small in (*self._signs, self._languages, self.text_button):
            small.resize(small.sizeHint())
        edge = size * 2 // 3
        self._lay_pavement(stage, edge)
        self._languages.move(edge, edge)
        self.text_button.move(self._languages.x(), self._languages.geometry().bottom() + edge // 2)
        self.chip.fit(size)
        self.chip.move(self.width() - self.chip.width() - edge, edge)
        self.update()

    def _lay_pavement(self, stage: Staging, gap: int) -> None:
        """A sign stands at each end of the house, and the links have the room between them."""
        left, right = self._signs
        first = max(gap, stage.place(at.LEFT_FRONT).left())
        last = self.width() - first - right.width()
        between = first + left.width()
        self._more.fit(last - between - gap)
        middle = (between + last - self._more.width()) // 2
        for part, x in ((left, first), (self._more, middle), (right, last)):
            part.move(x, (stage.level(_FOOT + 12) + self.height() - part.height()) // 2)

    def _stand(self, part: QWidget, column: QRect, foot: int) -> None:
        """As wide as the column, or wider if it must be, and growing upward from `foot`."""
        width = max(column.width(), part.minimumSizeHint().width())
        height = _height(part, width)
        left = max(0, min(column.center().x() - width // 2 + 1, self.width() - width))
        part.setGeometry(left, foot - height, width, height)


def _height(part: QWidget, width: int) -> int:
    wanted = part.heightForWidth(width) if part.hasHeightForWidth() else part.sizeHint().height()
    return max(wanted, part.minimumHeight())
