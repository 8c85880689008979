"""The choice of the person from whose seat a match is looked back on."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QIcon

from alsos_qt.storage.sitting import Sitting

from ..art import theme
from ..art.portraits import Mood, portrait
from ..text import together as words
from ..text.people import short_name
from ..widgets.controls import plain_tip
from ..widgets.fields import ChoiceField


class SeatField(ChoiceField):
    """Lists a company's people. `show` is given the sitting as it is seen from the chosen one."""

    def __init__(self, sitting: Sitting, show: Callable[[Sitting], object]) -> None:
        super().__init__(words.WHOSE_PLAY(), [])
        self.setToolTip(plain_tip(words.WHOSE_PLAY()))
        for each in (sitting.seats[seat] for seat in sitting.people):
            face = portrait(each.face, Mood.CALM, 2 * theme.em(), self.devicePixelRatioF())
            self.addItem(QIcon(face), short_name(each.name))
        self.setCurrentIndex(sitting.people.index(sitting.first_person))
        self.currentIndexChanged.connect(
            lambda index: show(replace(sitting, shown_from=sitting.people[index]))
        )
