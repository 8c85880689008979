"""The replay viewer: any deal, step by step, with all hands open."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QMargins, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout

from alsos_qt.engine import Contract, Deal, Length
from alsos_qt.storage.sitting import Sitting

from ..art import theme
from ..navigation import routes
from ..navigation.host import Host
from ..play.company_seats import as_company, faces_at
from ..play.dialogs.settlement import SettlementDialog
from ..play.match_setup import known_names
from ..play.models.company import Company, told_to
from ..play.retelling import show_step
from ..play.scrubber import Scrubber
from ..play.seat_field import SeatField
from ..play.side_panel import SidePanel
from ..play.table.view import TableView
from ..preferences import BAIZE
from ..text import replay as words
from ..text.matches import contract_text
from ..text.people import seat_names
from ..text.talk import NOBODY
from ..widgets.controls import Button
from ..widgets.fields import ChoiceField
from ..widgets.menu_button import MenuButton
from ..widgets.page import Rail, TitledPage
from .files import Files


@dataclass
class ReplayState:
    """Where the viewer stands.

    `step` counts the actions made; one past the last is the settlement.
    """

    sitting: Sitting
    back: Callable[[], object]
    place: int = 0
    step: int = 0


class ReplayPage(TitledPage):
    def __init__(self, window: Host, files: Files, state: ReplayState) -> None:
        super().__init__(words.REPLAY(), state.back)
        self._window, self._files, self.state = window, files, state
        state.sitting = as_company(window.prefs, state.sitting)
        self._viewer = state.sitting.first_person
        self._you = self._viewer if state.sitting.people else NOBODY
        names = known_names(window.prefs, state.sitting.names, self._viewer, state.sitting.levels)
        self._names = seat_names(names, self._viewer)
        self._faces = faces_at(window.prefs, state.sitting, self._names, self._viewer)
        self._positions: list[Deal] = []
        self._laid_out = False
        self.settlement: SettlementDialog | None = None
        self.table, self.side = TableView(window.prefs), SidePanel(window.prefs)
        self.table.faces, self.side.bets.faces = lambda: self._faces, self._faces
        self.table.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table.laid_out.connect(self._lay_settlement)
        self.scrubber = Scrubber(window.prefs)
        self.scrubber.moved.connect(self._show_step)
        self.table.pressed.connect(self.scrubber.forward.click)
        deals = state.sitting.match.deals
        self.chooser = ChoiceField(words.DEAL(), list(map(self._deal_title, range(len(deals)))))
        self.chooser.setCurrentIndex(state.place)
        self.chooser.setMinimumWidth(80)
        self.chooser.currentIndexChanged.connect(self._show_deal)
        self.head.insertWidget(2, self.chooser)
        self.review = Button(words.REVIEW(), self._review)
        self.take_over = Button(words.PLAY_FROM_HERE(), self._take_over)
        if not state.sitting.people:
            self.chooser.hide()
            self.title.setText(f"{words.REPLAY()}: {self._names[self._viewer]}")
        for button in (self.review, self.take_over, self._more()):
            self.head.addWidget(button)
            button.setVisible(bool(state.sitting.people))  # the computers' deal is only watched
        if state.sitting.shared:
            self.side.add_tool(SeatField(state.sitting, self._change_seat))
        middle = QHBoxLayout()
        middle.addWidget(self.table, 1)
        middle.addWidget(self.side)
        self.body.setContentsMargins(0, 0, 0, 0)
        self.body.setSpacing(0)
        self.head.setContentsMargins(9, 4, 9, 4)
        self.body.addLayout(middle, 1)
        self._foot = Rail()
        self._foot.row.setContentsMargins(0, 0, 0, 0)
        self._foot.row.addWidget(self.scrubber)
        self.body.addWidget(self._foot)
        self.setFocusProxy(self.scrubber.slider)
        self._show_deal(state.place, state.step)

    @property
    def position(self) -> Deal:
        return self._positions[min(self.state.step, len(self._positions) - 1)]

    def deal_shown(self) -> tuple[Sitting, int] | None:
        return (self.state.sitting, self.state.place) if self.state.sitting.people else None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # Once the table has its size, or every card would be drawn twice.
        QTimer.singleShot(0, self, self._lay_cards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The scrubber moves up into the rail if it fits, which leaves the cards more height."""
        super().resizeEvent(event)
        scrubber, raised = self.scrubber, self._foot.isHidden()
        others = self.head.sizeHint().width() - raised * scrubber.sizeHint().width()
        fits = self.width() - others > scrubber.sizeHint().width() + (4 + (not raised)) * theme.em()
        if fits != raised:
            focused = scrubber.slider.hasFocus()
            margins = QMargins() if fits else QMargins(9, 4, 9, 4)
            scrubber.row.setContentsMargins(margins)
            if fits:
                self.head.insertWidget(self.head.indexOf(self.review), scrubber, 1)
            else:
                self._foot.row.addWidget(scrubber)
            self._foot.setHidden(fits)
            if focused:
                scrubber.slider.setFocus()

    def close_page(self) -> None:
        self.scrubber.pause()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self.scrubber.play.click()
        else:
            super().keyPressEvent(event)

    def _lay_cards(self) -> None:
        self._laid_out = True
        self._show_step(self.state.step)

    def _more(self) -> Button:
        window, button = self._window, MenuButton(words.MORE())
        for text, run in (
            (words.PLAY_AGAIN(), window.seating.play_again),
            (words.COPY_AS_TEXT(), self._files.copy),
            (words.SAVE_RECORD(), lambda sitting, _: self._files.save(sitting)),
        ):
            button.choices.addAction(text, partial(self._for_deal, run))
        return button

    def _for_deal(self, run: Callable[[Sitting, int], object]) -> None:
        run(self.state.sitting, self.state.place)

    def _change_seat(self, sitting: Sitting) -> None:
        self.state.sitting = sitting
        self._window.way_back()()

    def _review(self) -> None:
        self._window.go(routes.DealReview(self.state.sitting, self.state.place))

    def _take_over(self) -> None:
        self._window.seating.play_from(self.state.sitting, self.state.place, self.position)

    def _deal_title(self, place: int) -> str:
        result = self.state.sitting.match.deals[place].result
        about = words.UNFINISHED()
        if result:
            about = contract_text(result.contract, result.folded)
        return words.DEAL_TITLE(count=place + 1, about=about)

    def _show_deal(self, place: int, step: int = 0) -> None:
        deal = self.state.sitting.match.deals[place]
        self.state.place, self._positions = place, list(deal.positions())
        self.side.show_number(deal.number)
        self.review.setEnabled(deal.result is not None)
        tricks = [len(each.table.tricks) for each in self._positions]
        taken = [tricks.index(count) for count in sorted({*tricks} - {0})]
        self.scrubber.reset(len(deal.actions) + (deal.result is not None), step, taken)

    def _show_step(self, step: int) -> None:
        self.state.step, names = step, self._names
        if not self._laid_out:
            return
        deal, settled = self.position, step == len(self._positions)
        before = self._positions[step - 1] if step else None
        show_step(self.table, deal, before, self._viewer, names, self._you)
        self.side.bets.show(told_to(self._you, deal.view(self._viewer)), names)
        self.side.log.show(told_to(self._you, deal.view(self._viewer)), names)
        match = self.state.sitting.match
        if not any(match.length):  # a bare record names no target
            counted = sum(each.table.contract is not Contract.THROWN_IN for each in match.deals)
            match = replace(match, length=Length(deals=max(counted, 1)))
        past = match.deals[: self.state.place + settled]
        self.side.show_match(replace(match, deals=past), self._viewer, names)
        self.take_over.setEnabled(deal.result is None)
        self._settle(settled)

    def _settle(self, shown: bool) -> None:
        if self.settlement:
            self.settlement.hide()
            self.settlement.deleteLater()
            self.settlement = None
            self.setFocus()
        deal, place = self.position, self.state.place
        if shown and deal.result:
            prefs, names = self._window.prefs, self._names
            company = Company(self._you, names, self._faces)
            self.settlement = dialog = SettlementDialog(deal, company, self.table.art, prefs[BAIZE])
            dialog.help_wanted.connect(self._window.open_rules)
            if place + 1 < self.chooser.count():
                onward = partial(self.chooser.setCurrentIndex, place + 1)
                dialog.add_button(words.NEXT_DEAL(), onward, primary=True)
            dialog.setParent(self.table)
        self._lay_settlement()

    def _lay_settlement(self) -> None:
        scene, sheet = self.table.scene(), self.settlement
        scene.set_crowded(sheet is not None)
        if sheet:
            sheet.lie_on(scene.plan)
            sheet.show()
            scene.set_sheet(QRectF(sheet.geometry()), sheet.dims_table)
        else:
            scene.set_sheet(QRectF())
