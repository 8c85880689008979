"""The settlement of a deal: who won and why, the arithmetic, and the cards that were hidden."""

from dataclasses import replace

from PySide6.QtCore import QSize

from alsos_qt.engine import Contract, Deal, Match

from ...art import theme
from ...art.card_art import CardArt
from ...text.play import settlement as text
from ...text.play.outcome import Teller
from ...text.play.score import target_raised
from ...text.play.void_melds import void_melds
from ...text.signs import unsigned
from ...text.talk import NOBODY
from ...widgets.controls import Button
from ..models.company import Company
from ..models.hidden_cards import hidden_cards
from ..table.layout import Layout
from .ledger import BetLedger
from .paper import Room, TableDialog
from .result_sheet import ResultSheet
from .turned_up import TurnedUp

_LEAST_CARD, _MOST_CARD = 4.6, 8.0  # in ems
_SIDES = 3  # ems, for the margins and a scroll bar


class SettlementDialog(ResultSheet):
    """Whoever shows it adds the buttons. `match` is the one that the deal is the last of.

    Where there is no room for both, a button turns from the arithmetic to the cards.
    """

    widest = 62

    def __init__(
        self, deal: Deal, company: Company, art: CardArt, baize: str, match: Match | None = None
    ) -> None:
        result, viewer = deal.result, company.viewer
        assert result
        teller = Teller(deal.table, result, viewer, company.names)
        self.ledger: BetLedger | None = None
        self.cards: TurnedUp | None = None
        if result.contract is Contract.THROWN_IN:
            super().__init__(teller.headline(), teller.reason(), "score")
            self.widest, self.room = 30, Room.MIDDLE
            return
        super().__init__(teller.headline())
        winners = [company.faces[seat] for seat in company.seats if seat in result.winners]
        sign = len(winners) if viewer == NOBODY else result.margin(viewer)
        self.band = self.proclaim(winners, teller.reason(), sign)
        most = max(result.scores)
        writers = [seat for seat in company.seats if most and result.scores[seat] == most]
        self.band.chalk_up(most, [company.short_names[seat] for seat in writers])
        void, target = void_melds(deal, viewer, company.names), _new_target(match) if match else ""
        remarks = " ".join(filter(None, (teller.remarks(), void, target)))
        scores = text.scores_text(result, company.seats, viewer, company.names)
        told = filter(None, (teller.reason(), remarks, scores))
        self.setAccessibleDescription(unsigned(" ".join(told)))
        self.ledger = BetLedger(teller, company, remarks, lambda: self.help_wanted.emit("score"))
        self.body.addWidget(self.ledger)
        self._cards_wanted = False
        self.turn_over = Button(text.SHOW_CARDS(), self._turn_over)
        self.footer.addStretch(1)
        self.footer.addWidget(self.turn_over)
        self.turn_over.hide()
        if deal.pack:  # a puzzle has none, and its hands were open all along
            cards = hidden_cards(deal, viewer)
            missed = {card for each in result.bets for card in each.progress.lost_cards}
            self.cards = TurnedUp(cards, company, art, baize, missed - set(deal.table.played))
            self.body.addWidget(self.cards, 1)

    def retitle(self, title: str, sign: int) -> None:
        """For a deal that was played for something other than its units."""
        self.title.setText(title)
        self.setAccessibleName(title)
        self.band.set_sign(sign)

    def lie_on(self, plan: Layout) -> None:
        if self.ledger:
            super().lie_on(plan)
        else:  # a deal that was thrown in leaves the hands on the table
            TableDialog.lie_on(self, plan)

    @property
    def fills_table(self) -> bool:
        return self.cards is not None and self.cards.isVisibleTo(self)

    def fit(self, room: QSize) -> None:
        if self.ledger:
            self.ledger.fit(room.width() - _SIDES * theme.em())
        if not self.cards:
            return
        if had_focus := self.turn_over.hasFocus():
            self.setFocus()  # hiding the button would pass the focus on
        self._show(sums=True, cards=True)
        if self._spread(self.cards, room) < _LEAST_CARD:
            self._show(sums=not self._cards_wanted, cards=self._cards_wanted)
            if self._cards_wanted:
                self._spread(self.cards, room)
        if had_focus:
            (self.turn_over if self.turn_over.isVisible() else self.default or self).setFocus()

    def _spread(self, cards: TurnedUp, room: QSize) -> float:
        """Lays the cards out as large as they fit, and returns their height in ems."""
        sizes = {}
        for stacked in (True, False):
            rows, most = cards.arrange(stacked, room.width())
            cards.set_lines(_LEAST_CARD)
            spare = (room.height() - self.height_in(room) - rows) / theme.em()
            sizes[stacked] = min(_MOST_CARD, most, _LEAST_CARD + spare / rows)
        # Side by side they overlap, so that must gain much.
        stacked = sizes[True] >= min(sizes[False], max(_LEAST_CARD, 0.8 * sizes[False]))
        cards.arrange(stacked, room.width())
        cards.set_lines(max(sizes[stacked], _LEAST_CARD - 1))
        return sizes[stacked]

    def _show(self, sums: bool, cards: bool) -> None:
        assert self.ledger and self.cards
        self.ledger.setVisible(sums)
        self.cards.setVisible(cards)
        self.turn_over.setVisible(not (sums and cards))
        self.turn_over.setText(text.SHOW_CARDS() if sums else text.SHOW_SUMS())

    def _turn_over(self) -> None:
        self._cards_wanted = not self._cards_wanted
        self.lie_on(self.plan)


def _new_target(match: Match) -> str:
    before = replace(match, deals=match.deals[:-1])
    return target_raised(match) if match.standing.target != before.standing.target else ""
