"""Setting up a deal by placing its cards."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from PySide6.QtWidgets import QGridLayout

from alsos_qt.coach.arranging import Arrangement, contracts
from alsos_qt.engine import Contract, Length, Match, Rules
from alsos_qt.engine.presets import PRESETS
from alsos_qt.storage.sitting import HUMAN

from ..art.card_art import CardArt
from ..navigation import routes
from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.match_setup import chosen_rules, seated
from ..text.cards import capital, contract_name
from ..text.language import translate
from ..text.matches import players_text
from ..text.people import preset_name, seat_names
from ..widgets.controls import Button, label
from ..widgets.fields import ChoiceField
from ..widgets.page import TitledPage
from .board import Board

T = TypeVar("T")


class SetUpPage(TitledPage):
    def __init__(self, window: Host, arrangement: Arrangement, back: Way) -> None:
        super().__init__(translate("SetUp", "Set up a deal"), back)
        self._window, self._arrangement = window, arrangement
        rules = arrangement.rules
        self._reopen = partial(window.open_page, partial(SetUpPage, window, arrangement, back))
        self._seated = seated(window.prefs, Match(rules, Length(deals=1)))
        names = seat_names(self._seated.names, HUMAN)
        self.board = Board(CardArt(window.prefs), arrangement, names)
        self.clear = Button(self.tr("Clear"), self.board.clear)
        self.deal = Button(self.tr("Play this deal"), self._play, "primary")
        self.head.addWidget(self.clear)
        self.head.addWidget(self.deal)
        self._fields = QGridLayout()
        self._fields.setVerticalSpacing(1)
        self._add_fields(names)
        lead = self.tr(
            "Place the cards that you know; the rest are dealt at random. "
            "Click a place to empty it and fill it next. At the table, ask for a hint."
        )
        self.body.addWidget(label(lead))
        self.body.addWidget(self.board, 1)
        self.body.addLayout(self._fields)
        self.setFocusProxy(self.back)

    def _add_fields(self, names: Sequence[str]) -> None:
        arrangement, prefs = self._arrangement, self._window.prefs
        rules, chosen = arrangement.rules, chosen_rules(prefs)
        tables = {
            Rules(name, players, chosen.changes if name == chosen.name else ()): (
                f"{preset_name(name)}, {players_text(players)}"
            )
            for name in PRESETS
            for players in (2, 3)
        }
        seats: dict[int | None, str] = dict(enumerate(names))
        bids: dict[Contract | None, str] = {None: self.tr("The turned-up suit")}
        bids |= {each: capital(contract_name(each)) for each in contracts(rules)}
        self.rules = self._field(self.tr("Rules"), tables, rules, self._change_rules)
        self.dealer = self._field(
            self.tr("Dealer"), seats, arrangement.dealer, partial(setattr, arrangement, "dealer")
        )
        declarers = {None: self.tr("Left to the bidding")} | seats
        self.declarer = self._field(
            self.tr("Declarer"), declarers, arrangement.declarer, self._change_declarer
        )
        self.contract = self._field(
            self.tr("Playing in"),
            bids,
            arrangement.contract,
            partial(setattr, arrangement, "contract"),
        )
        self.contract.setEnabled(arrangement.declarer is not None)

    def _field(
        self, title: str, options: dict[T, str], current: T, choose: Callable[[T], object]
    ) -> ChoiceField:
        field, values = ChoiceField(title, list(options.values())), list(options)
        field.setCurrentIndex(values.index(current) if current in values else 0)
        field.currentIndexChanged.connect(lambda index: choose(values[index]))
        column = self._fields.count() // 2
        self._fields.addWidget(label(title, "note"), 0, column)
        self._fields.addWidget(field, 1, column)
        return field

    def _change_rules(self, rules: Rules) -> None:
        self._arrangement.set_rules(rules)
        self._reopen()

    def _change_declarer(self, seat: int | None) -> None:
        self._arrangement.declarer = seat
        self.contract.setEnabled(seat is not None)

    def _play(self) -> None:
        deal = self._arrangement.deal(Random())
        self._window.go(routes.PracticeTable(deal, self._seated.seats, _title, self._reopen))


def _title() -> str:
    return translate("SetUp", "Your own deal. It does not count in the statistics.")
