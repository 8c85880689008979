"""A sheet of paper that lies on the table and asks something."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from alsos_qt.engine import Action

from ...art import theme
from ...text.play.dialog import RULES
from ...text.signs import unsigned
from ...widgets.controls import Button, announce, is_enter, label, scrolled
from ..table.layout import Layout


class Room(Enum):
    MIDDLE = auto()  # between the hands, beside the talon
    STRIP = auto()  # just above the hand, leaving the trick in sight
    TALL = auto()  # from the middle down, when the hands are played out


def left_edge(width: int, free: QRectF, centre: float) -> int:
    """For a sheet that lies as near to the centre as its room allows."""
    return round(min(max(centre - width / 2, free.left()), free.right() - width))


class TableDialog(QFrame):
    """The base of every sheet: a title, a body that scrolls if it must, and buttons.

    It holds no game state: `controls` maps the legal actions to what offers them.
    """

    chosen = Signal(object)  # a tuple of Actions
    lit = Signal(object)  # the hand's cards to light
    help_wanted = Signal(str)  # a section of the rule book
    reshaped = Signal()  # it has more to show, or another default

    room = Room.MIDDLE
    widest = 46  # in ems
    covers_trick = False  # otherwise the trick makes way for it

    def __init__(self, title: str, lead: str = "", section: str = "") -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(unsigned(title))
        self.setAccessibleDescription(unsigned(lead))
        self.controls: dict[Action, QAbstractButton] = {}
        self.default: QAbstractButton | None = None
        self.quiet: QAbstractButton | None = None  # the answer that says nothing

        self.header, self.footer = QHBoxLayout(), QHBoxLayout()
        self.title = label(title, "heading")
        self.header.addWidget(self.title, 1)
        if section:
            link = Button(RULES(), lambda: self.help_wanted.emit(section), "link")
            self.header.addWidget(link)
        self._content = QWidget()
        self.body = QVBoxLayout(self._content)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(4)
        self.lead = label(lead) if lead else None
        if self.lead:
            self.body.addWidget(self.lead)
        self._scroll = scrolled(self._content)
        self._scroll.setMinimumHeight(1)
        self._sheet = QVBoxLayout(self)
        self._sheet.setSpacing(4)
        self._sheet.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        self._sheet.addLayout(self.header)
        self._sheet.addWidget(self._scroll, 1)
        self._sheet.addLayout(self.footer)

    @property
    def dims_table(self) -> bool:
        """Whether it may lie across the people and the talon, so that they must fade."""
        return False

    def lit_cards(self) -> frozenset[str]:
        return frozenset()

    def before_card(self) -> tuple[Action, ...]:
        """What is said along with a card that is chosen while this dialog is open."""
        return ()

    def point_at(self, actions: Sequence[Action]) -> None:
        """Brings into sight whatever offers these actions, for a hint or a lesson."""

    def add_button(self, text: str, run: Callable[[], object], primary: bool = False) -> Button:
        button = Button(text, run, "primary" if primary else "")
        if self.footer.count() == 0:
            self.footer.addStretch(1)
        self.footer.addWidget(button)
        if primary:
            self.default = button
        return button

    def add_note(self, text: str = "") -> QLabel:
        """Adds a line beside the buttons."""
        note = label(text, "note")
        self.footer.addWidget(note, 1)
        return note

    def show_refusal(self, text: str) -> None:
        """Shows why a card was refused, in the title's place."""
        self.title.setText(text)
        self.title.setStyleSheet(f"color: {theme.LOST.name()}")
        announce(self, text)

    def say(self, actions: Sequence[Action]) -> None:
        self.chosen.emit(tuple(actions))

    def lie_on(self, plan: Layout) -> None:
        """Takes the size that its content needs, within its room; the rest scrolls."""
        em, free = theme.em(), QRectF(plan.middle)
        if self.room is Room.TALL:
            free.setBottom(plan.height - plan.margin)
        self._sheet.setContentsMargins(*(round(em * share) for share in (0.7, 0.3, 0.7, 0.45)))
        self.show()
        self.setGeometry(self._place(free, plan.centre.x()))

    def _place(self, free: QRectF, centre: float) -> QRect:
        room = round(free.height())
        for width in (min(round(free.width()), theme.em() * self.widest), round(free.width())):
            if (height := self._height_at(width, room)) <= room:
                break
        area = QRect(0, 0, width, min(height, room))
        area.moveCenter(free.center().toPoint())
        area.moveLeft(left_edge(width, free, centre))
        if self.room is Room.STRIP:
            area.moveBottom(round(free.bottom()))
        return area

    def _height_at(self, width: int, room: int) -> int:
        """Lays it out this wide, and returns the height that it needs."""
        self.resize(width, room)
        self.body.invalidate()
        self._sheet.invalidate()
        self._sheet.activate()
        body = self.body
        needed = max(body.heightForWidth(self._scroll.width()), body.minimumSize().height())
        return self.height() - self._scroll.height() + needed + 2

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and self.default and not event.isAutoRepeat():
            self.default.click()
        else:
            super().keyPressEvent(event)
