"""What everybody made of each deal that the person has finished, and the round's ranking."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QVBoxLayout, QWidget

from alsos_qt.duplicate.attempts import counts
from alsos_qt.duplicate.codes import RoundCode
from alsos_qt.duplicate.packs import DEALS, SEAT, margin
from alsos_qt.duplicate.ranking import Ranked, medallists, sharers
from alsos_qt.engine import Deal, Length, Match
from alsos_qt.storage.sitting import Computer, Sitting

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..play.dialogs.result_band import ResultBand
from ..text import duplicate as words
from ..text.play.settlement import NEXT_DEAL
from ..widgets.blank_page import BlankPage
from ..widgets.controls import Button, announce, frame, label
from ..widgets.input_gate import new_question
from ..widgets.page import TitledPage
from ..widgets.surfaces import Cloth
from .chalk_table import ChalkTable
from .fields import ENTRANTS, YOU, Fields, own_rank
from .podium import Medallist, Podium
from .tables import contestants, deal_table, ranking_table


@dataclass
class ResultsState:
    """`tab` is a deal's place, or `DEALS` for the ranking. `watched` was replayed last."""

    code: RoundCode
    sitting: Sitting
    tab: int
    watched: int | None = None


class ResultsPage(TitledPage):
    def __init__(
        self,
        window: Host,
        fields: Fields,
        state: ResultsState,
        go_on: Callable[[], object],
        practise: Callable[[], object],
    ) -> None:
        title = words.round_title(state.code)
        title = title if counts(state.sitting) else words.AS_PRACTICE(what=title)
        super().__init__(title, window.way_to(routes.DuplicateRounds()))
        self._window, self._fields, self.state, self._go_on = window, fields, state, go_on
        self._own = [deal for deal in state.sitting.match.deals if deal.result]
        self._people = contestants(window.prefs)
        self.table: ChalkTable | None = None
        self.tabs = QButtonGroup(self)
        self.title.setMinimumWidth(1)
        for tab in range(DEALS + 1):
            button = Button(str(tab + 1) if tab < DEALS else words.RANKING(), role="tool")
            button.setAccessibleName(words.DEAL(number=tab + 1) if tab < DEALS else "")
            button.setCheckable(True)
            button.setMinimumWidth(theme.em() * 2 if tab < DEALS else 0)
            button.setEnabled(min(tab, DEALS - 1) < len(self._own))
            self.tabs.addButton(button, tab)
            self.head.addWidget(button)
        self.head.setSpacing(6)
        self.tabs.idClicked.connect(self.show_tab)
        self._shown = QWidget()
        self.body.addWidget(self._shown, 1)
        self.note = label(role="note")
        self.review = Button(words.REVIEW(), self._review)
        self.again = Button(words.PRACTISE(), practise)
        self.onward = Button("", self._lead_on, "primary")
        self.scoring = label(words.SCORING(), "note")
        self.body.addWidget(self.scoring)
        self.body.addLayout(foot := QHBoxLayout())
        for widget in (self.note, self.review, self.again, self.onward):
            foot.addWidget(widget, widget is self.note)
        self.setFocusProxy(self.onward)
        fields.changed.connect(self._follow_fields)
        self.show_tab(state.tab)
        if self.table and state.watched is not None:
            self.setFocusProxy(self.table.lines[state.watched])

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            QTimer.singleShot(0, self, lambda: self.show_tab(self.state.tab))

    def show_tab(self, tab: int) -> None:
        self.state.tab, self.table, last = tab, None, tab == DEALS
        self.tabs.button(tab).setChecked(True)
        shown = self._ranking() if last else self._deal(tab)
        self.setFocusProxy(self.onward)
        if self._shown.isAncestorOf(self.window().focusWidget()) or self._shown.hasFocus():
            self.setFocus()
        self.body.replaceWidget(self._shown, shown)
        self._shown.hide()
        self._shown.deleteLater()
        self._shown = shown
        self.note.setText(words.CODE_IS(code=self.state.code) if last else words.SCORING())
        self.scoring.setVisible(last)
        self.again.setVisible(last)
        self.onward.setEnabled(not last or self.table is not None)
        onward = words.COPY_RESULT if last else words.TO_RANKING
        self.onward.setText(onward() if len(self._own) == DEALS else NEXT_DEAL())
        order = (self.onward, *(self.table.lines if self.table else ()), self.review, self.again)
        for before, after in pairwise(order):
            self.setTabOrder(before, after)

    def _ranked(self, deals: int) -> list[Ranked] | None:
        return self._fields.ranking(self.state.code, list(map(margin, self._own[:deals])))

    def _deal(self, place: int) -> QWidget:
        field, ranked = self._fields.deals(self.state.code, place), self._ranked(place + 1)
        if not (field and ranked):
            return self._waiting()
        deals = [self._own[place], *field]
        replay, names = partial(self._replay, deals), self.state.sitting.names
        self.table = deal_table(self._people, names, deals, ranked, replay)
        margins = list(map(margin, deals))
        told = f"{words.DEAL(number=place + 1)}: {words.verdict(margins[YOU], margins[1:])}"
        if place:
            rank = own_rank(ranked).rank
            told += f" {words.place_so_far(rank, sharers(ranked, rank) > 1)}"
        column = QVBoxLayout(whole := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(label(told, "heading"))
        column.addWidget(self.table, 1)
        announce(self, told)
        return whole

    def _ranking(self) -> QWidget:
        if not (ranked := self._ranked(DEALS)):
            return self._waiting()
        self.table, own = ranking_table(self._people, ranked), own_rank(ranked)
        title, best = (
            label(words.final_place(own.rank, sharers(ranked, own.rank) > 1)),
            medallists(ranked),
        )
        band = ResultBand(title, (), words.final_points(own.total), int(own in best))
        band.portraits.hide()
        podium = Podium([Medallist(each.rank, *self._people[each.entrant]) for each in best])
        cloth = Cloth(self._window.prefs, band)
        cloth.column.addWidget(podium, 1)
        if self.state.code.day == date.today():
            cloth.column.addWidget(slip := frame("paper"))
            QVBoxLayout(slip).addWidget(label(words.TOMORROW(), "strong"))
        row = QHBoxLayout(whole := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(cloth, 2)
        row.addWidget(self.table, 3)
        announce(self, f"{title.text()} {band.reason.text()}")
        return whole

    def _waiting(self) -> QWidget:
        code = self.state.code
        if self._fields.is_hopeless(code):
            return BlankPage(words.NO_FIELD(), words.code_fault(code.fault) if code.fault else "")
        return BlankPage(words.STILL_PLAYING(), words.NO_NEED_TO_WAIT())

    def _follow_fields(self) -> None:
        if self.table is None and self._window.page is self:
            self.show_tab(self.state.tab)

    def _lead_on(self) -> None:
        if len(self._own) < DEALS:
            self._go_on()
        elif self.state.tab < DEALS:
            self.show_tab(DEALS)
            new_question(self)
        elif ranked := self._ranked(DEALS):
            own, sitting = own_rank(ranked), self.state.sitting
            sharing = sharers(ranked, own.rank) > 1
            text = words.result_text(self.state.code, own, sharing, counts(sitting))
            QGuiApplication.clipboard().setText(text)
            self._window.notify(words.RESULT_COPIED(), passing=True)

    def _review(self) -> None:
        sitting, tab = self.state.sitting, self.state.tab
        route = routes.DealReview(sitting, tab) if tab < DEALS else routes.MatchReview(sitting)
        self._window.go(route)

    def _replay(self, deals: Sequence[Deal], entrant: int) -> None:
        assert self.table
        deal, sitting, place = deals[entrant], self.state.sitting, self.state.tab
        if entrant == YOU:
            sitting = replace(sitting, match=replace(sitting.match, deals=tuple(self._own)))
        else:
            seats, (name, face) = list(sitting.seats), self._people[entrant]
            seats[SEAT] = Computer(ENTRANTS[entrant], name, face=face)
            match = Match(deal.rules, Length(deals=1), (deal,))
            sitting, place = Sitting(match, tuple(seats), shown_from=SEAT), 0
        self.state.watched = next(
            (row for row, line in enumerate(self.table.lines) if line.hasFocus()), None
        )
        self._window.go(routes.Replay(sitting, place, self._window.way_back()))
