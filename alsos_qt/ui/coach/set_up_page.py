"""Setting up a deal by placing its cards."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeVar

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout

from alsos_qt.coach.arranging import Arrangement, contracts
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import Contract, Length, Match, Rules

from ..art import theme
from ..art.card_art import CardArt
from ..navigation import routes
from ..navigation.host import Host
from ..navigation.routes import Way
from ..play.match_setup import seated
from ..play.rule_sets import table_titles
from ..text.cards import capital, contract_name
from ..text.coach import set_up as words
from ..text.people import seat_names
from ..text.signs import unsigned
from ..widgets.controls import Button, label
from ..widgets.fields import ChoiceField
from ..widgets.page import TitledPage
from ..widgets.surfaces import Cloth
from .arrangement_editor import ArrangementEditor

T = TypeVar("T")
_LOW = 34  # in ems: a lower page needs all its room for the cards


class SetUpPage(TitledPage):
    """The cards of an arrangement, and under them its rules, dealer and contract."""

    def __init__(self, window: Host, arrangement: Arrangement, back: Way) -> None:
        super().__init__(words.TITLE(), back)
        self._window, self._arrangement = window, arrangement
        rules = arrangement.rules
        self._reopen = partial(window.open_page, partial(SetUpPage, window, arrangement, back))
        self._sitting = seated(window.prefs, Match(rules, Length(deals=1)), LEARNER)
        names = seat_names(self._sitting.names, LEARNER, self._sitting.levels)
        self.editor = ArrangementEditor(CardArt(window.prefs), arrangement, names)
        self.clear = Button(words.CLEAR(), self.editor.clear)
        self.deal = Button(words.PLAY(), self._play, "primary")
        self.head.addWidget(self.clear)
        self.head.addWidget(self.deal)
        self._fields = QGridLayout()
        self._fields.setVerticalSpacing(1)
        self._add_fields(names)
        self._lead = label(words.LEAD())
        self.editor.setAccessibleDescription(words.LEAD())
        self.body.addWidget(self._lead)
        self.body.addWidget(Cloth(window.prefs, self.editor), 1)
        self.body.addLayout(self._fields)
        self.setFocusProxy(self.back)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lead.setVisible(self.height() >= _LOW * theme.em())

    def _add_fields(self, names: Sequence[str]) -> None:
        arrangement, prefs = self._arrangement, self._window.prefs
        rules, tables = arrangement.rules, table_titles(prefs)
        tables.setdefault(rules, words.rules_name(rules))  # its rule set may have changed since
        seats = dict(enumerate(names))
        bids: dict[Contract | None, str] = {None: words.TURNED_UP_SUIT()}
        bids |= {each: capital(unsigned(contract_name(each))) for each in contracts(rules)}
        self.rules = self._field(words.RULES(), tables, rules, self._change_rules)
        self.dealer = self._field(words.DEALER(), seats, arrangement.dealer, self._change_dealer)
        declarers = {None: words.NO_DECLARER()} | seats
        self.declarer = self._field(
            words.DECLARER(), declarers, arrangement.declarer, self._change_declarer
        )
        self.contract = self._field(
            words.CONTRACT(), bids, arrangement.contract, self._change_contract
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

    def _change_dealer(self, seat: int) -> None:
        self._arrangement.dealer = seat

    def _change_contract(self, contract: Contract | None) -> None:
        self._arrangement.contract = contract

    def _change_declarer(self, seat: int | None) -> None:
        self._arrangement.declarer = seat
        self.contract.setEnabled(seat is not None)

    def _play(self) -> None:
        deal = self._arrangement.deal(Random())
        self._window.go(
            routes.PracticeTable(deal, self._sitting.seats, words.TABLE_TITLE, self._reopen)
        )
