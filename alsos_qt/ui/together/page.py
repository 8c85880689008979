"""The page on which two or three people sit down together."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QVBoxLayout

from alsos_qt.storage.sitting import Occupant

from ..art import theme
from ..art.card_art import CardArt
from ..navigation import routes
from ..navigation.host import Host
from ..play.rule_sets import chosen_rule_set
from ..text import together as words
from ..text.people import length_text
from ..widgets.controls import Button, announce, is_enter, label
from ..widgets.page import TitledPage
from ..widgets.surfaces import Cloth
from .chair import Chair
from .hands_choice import HandsChoice
from .party import CHAIRS, Party
from .sitter_choice import SitterChoice

_WIDEST, _TALLEST = 60, 35  # ems


class TogetherPage(TitledPage):
    def __init__(self, window: Host, party: Party) -> None:
        super().__init__(words.TITLE(), window.leave)
        self._window, self.party = window, party
        self.chairs = [Chair(number + 1) for number in range(CHAIRS)]
        art = CardArt(window.prefs)
        self.hidden, self.open = HandsChoice(art, shown=False), HandsChoice(art, shown=True)
        self.terms, self.fault = label(role="strong"), label(role="lost")
        self.deal = Button(words.DEAL(), self._deal, "play")
        self._modes = QButtonGroup(self)
        self._lay_out()
        for at, chair in enumerate(self.chairs):
            chair.seat.clicked.connect(partial(self._choose, at))
            chair.named.connect(partial(self._change, at, "name"))
            chair.portrayed.connect(partial(self._change, at, "face"))
        (self.open if party.open_handed else self.hidden).setChecked(True)
        self.open.toggled.connect(self._set_mode)
        window.settings_saved.connect(self._show)
        self.setFocusProxy(self.deal)
        self._show()

    def readers(self) -> Sequence[Occupant]:
        return self.party.chairs

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        em = theme.em()
        side = max(9, (self.width() - em * _WIDEST) // 2)
        above = max(7, (self.height() - self.rail.sizeHint().height() - em * _TALLEST) // 2)
        self.body.setContentsMargins(side, above, side, above)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):  # in a name's field
            self.deal.setFocus()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        em = theme.em()
        cloth, chairs, modes = Cloth(self._window.prefs), QHBoxLayout(), QHBoxLayout()
        cloth.column.addLayout(chairs)
        chairs.setSpacing(em)
        chairs.setContentsMargins(em // 2, em // 3, em // 2, em // 3)
        for chair in self.chairs:
            chairs.addWidget(chair, 1)
        for mode in (self.hidden, self.open):
            self._modes.addButton(mode)
            modes.addWidget(mode, 1)
        rules = Button(words.CHANGE_RULES(), self._window.way_to(routes.Settings(True)), "link")
        terms, foot = QVBoxLayout(), QHBoxLayout()
        terms.setSpacing(0)
        terms.addWidget(self.terms)
        terms.addWidget(rules, 0, Qt.AlignmentFlag.AlignLeft)
        foot.addLayout(terms, 1)
        foot.addWidget(self.fault, 1)
        foot.addWidget(self.deal)
        self.body.setSpacing(em // 2)
        self.body.addWidget(cloth, 1)
        self.body.addLayout(modes)
        self.body.addLayout(foot)

    def _show(self) -> None:
        party, prefs, seats = self.party, self._window.prefs, self.party.seats()
        for at, chair in enumerate(self.chairs):
            if at < len(seats):
                chair.show_sitter(party.chairs[at], seats[at], party.needs_name(party.chairs[at]))
                chair.portrait.offered = dict.fromkeys(party.free_faces(at), "")
            else:
                chair.show_sitter(None, None, False)
        length = length_text(party.match.length)
        self.terms.setText(f"{chosen_rule_set(prefs).title} · {length}")
        self.fault.hide()

    def _choose(self, at: int) -> None:
        choice = SitterChoice(self.chairs[at].seat, self.party.profiles.values(), at == CHAIRS - 1)
        choice.picked.connect(partial(self._seat, at))

    def _seat(self, at: int, who: Occupant | None) -> None:
        self.party.seat(at, who)
        self.readers_changed.emit()
        self._fit()
        self._show()
        if self.chairs[at].field.isVisible():
            self.chairs[at].field.setFocus()

    def _change(self, at: int, field: str, value: str) -> None:
        self.party.change(at, **{field: value})
        self._show()

    def _set_mode(self, shown: bool) -> None:
        self.party.open_handed = shown

    def _deal(self) -> None:
        if not (fault := self.party.fault()):
            self._window.seating.play(self.party.sit_down())
            return
        text, at = fault
        self.fault.setText(text)
        self.fault.show()
        announce(self, text)
        chair = self.chairs[at]
        (chair.field if chair.field.isVisible() else chair.seat).setFocus()
