"""Who is playing? The family, side by side at a table of the coffee house."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..art import theme
from ..art.kept_picture import KeptPicture
from ..art.lettering import CENTRE, write
from ..art.portraits import CHARACTERS, PORTRAIT_ASPECT
from ..art.room import paint_room
from ..navigation import routes
from ..navigation.host import Host
from ..play.faces import REGULAR_FACES
from ..play.profiles import Profile, all_profiles, shown_name
from ..preferences import BAIZE, LANGUAGE, TEXT_SIZE, Preferences
from ..text import profiles as words
from ..widgets.controls import Button, scrolled
from ..widgets.page import TitledPage
from .details import Details
from .dialog import ProfileDialog
from .place import CARD, RIM, FamilyPlace
from .switching import confirm_delete, switch_to

_NARROWEST = 8  # ems for one place; a larger family scrolls
_TABLE = 11.5  # ems of it that are in sight, at least


class ProfilesPage(TitledPage):
    def __init__(self, window: Host) -> None:
        super().__init__(words.TITLE(), window.leave)
        self._window, self._profiles = window, all_profiles(window.prefs)
        self.places: dict[int, FamilyPlace] = {}
        self.edit_buttons: dict[int, Button] = {}
        for each in self._profiles:
            name = shown_name(each)
            self.places[each.number] = FamilyPlace(
                name, each.face, partial(switch_to, window, each.number)
            )
            self.edit_buttons[each.number] = edit = Button(words.EDIT(), partial(self._edit, each))
            edit.setAccessibleName(words.EDIT_NAMED(name=name))
        self.free_place = FamilyPlace(words.NEW_PLAYER(), "", self._add)
        row = [*self.places.values(), self.free_place]
        area = scrolled(_Room(window.prefs[BAIZE], row, [*self.edit_buttons.values()]))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.addWidget(area)
        self._area, self._own = area, self.places.get(window.prefs.profile, row[0])
        self.setFocusProxy(self._own)
        later = Qt.ConnectionType.QueuedConnection  # once the places have moved
        area.horizontalScrollBar().rangeChanged.connect(self._keep_in_sight, later)

    def _keep_in_sight(self) -> None:
        self._area.ensureWidgetVisible(self.focusWidget() or self._own, 0, 0)

    def _add(self) -> None:
        window, worn = self._window, [each.face for each in self._profiles]
        # One that nobody wears, and no regular's while there is another.
        face = min(reversed(CHARACTERS), key=lambda f: (worn.count(f), f in REGULAR_FACES.values()))
        details = Details("", face, window.prefs[LANGUAGE], window.prefs[TEXT_SIZE])

        def add(details: Details) -> None:
            number = details.add(window.prefs)
            window.go(routes.Profiles())  # in case the switch is declined
            switch_to(window, number)

        ProfileDialog(window, window.prefs, None, details, add).open()

    def _edit(self, profile: Profile) -> None:
        window, number = self._window, profile.number
        own = window.prefs if number == window.prefs.profile else Preferences(profile=number)

        def keep(details: Details) -> None:
            details.keep(own)
            window.go(routes.Profiles())

        dialog = ProfileDialog(window, window.prefs, number, Details.of(own), keep)
        dialog.delete_wanted.connect(partial(confirm_delete, window, profile))
        dialog.open()


class _Room(QWidget):
    """The wall and the table, with the places along its far edge."""

    def __init__(
        self, baize: str, places: Sequence[FamilyPlace], buttons: Sequence[Button]
    ) -> None:
        super().__init__()
        self._baize, self._places, self._buttons = baize, places, buttons
        self._picture = KeptPicture()
        for each in (*places, *buttons):
            each.setParent(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(round(theme.em() * (_NARROWEST * len(self._places) + 2)), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._arrange()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._picture.draw(painter, self.rect(), self._paint)

    @property
    def _edge(self) -> int:
        return round(min(self.height() * 0.66, self.height() - theme.em() * _TABLE))

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        em = theme.em()
        paint_room(painter, area, self._baize, em * 0.7, self._edge)
        line = QRectF(em, area.bottom() - em * 3.4, area.width() - 2 * em, em * 2)
        write(
            painter, line, words.EACH_THEIR_OWN(), theme.font(1.15, serif=True), theme.PAPER, CENTRE
        )

    def _arrange(self) -> None:
        em, count, edge = theme.em(), len(self._places), self._edge
        tallest = round(edge * 0.86)
        width = round(min((self.width() - 2 * em) / count, max(tallest * PORTRAIT_ASPECT, 10 * em)))
        top = edge - min(tallest, round(width / PORTRAIT_ASPECT))
        left, foot = (self.width() - width * count) // 2, edge + round(em * (RIM + CARD))
        for index, place in enumerate(self._places):
            place.setGeometry(left + index * width, top, width, foot - top)
        for place, button in zip(self._places, self._buttons, strict=False):
            button.resize(button.sizeHint().boundedTo(place.size()))
            button.move(place.geometry().center().x() - button.width() // 2, foot + em // 2)
        self.updateGeometry()
