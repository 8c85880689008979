"""The score sheet, and the end of a match."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHBoxLayout

from alsos_qt.engine import Match

from ...art import theme
from ...text.play import score as text
from ...text.play.outcome import Teller
from ...text.talk import NOBODY
from ...widgets.controls import Button, label
from ..models.company import Company
from ..models.deal_lines import best_place
from .deals_slate import DealsSlate
from .result_sheet import ResultSheet


class _SlateSheet(ResultSheet):
    """Gives its slate all the height that the rest leaves."""

    widest = 58
    covers_trick = True
    slate: DealsSlate

    def fit(self, room: QSize) -> None:
        self.slate.setFixedHeight(least := theme.em() * 8)
        spare = room.height() - self.height_in(room)
        self.slate.fit(self._scroll.width(), least + spare)


class ScoreSheetDialog(_SlateSheet):
    widest = 52
    lies_low = False

    def __init__(self, match: Match, company: Company) -> None:
        super().__init__(text.TITLE(), section="match")
        self.slate = DealsSlate(match, company)
        self.body.addWidget(self.slate)
        notes = [] if match.over else [text.goal_sentence(match)]
        notes.append(text.target_raised(match))
        if any(not bet.made for line in self.slate.sheet.lines for bet in line.bets):
            notes.append(text.LEGEND())
        self.add_note(told := " ".join(filter(None, notes)))
        self.setAccessibleDescription(told)


class MatchEndDialog(_SlateSheet):
    """`best` is the place in the match of the deal that is singled out, if there is one."""

    def __init__(self, match: Match, company: Company) -> None:
        viewer, names = company.viewer, company.names
        winners = [seat for seat in company.seats if seat in match.standing.winners]
        super().__init__(text.match_result(winners, viewer, names))
        sign = -1 if viewer not in (NOBODY, *winners) else int(len(winners) == 1)
        reason = f"{text.target_raised(match)} {text.match_reason(match, viewer, names)}".strip()
        self.band = self.proclaim([company.faces[seat] for seat in winners], reason, sign)
        self.best = best_place(match, viewer)
        self.slate = DealsSlate(match, company, None if self.best is None else self.best + 1)
        self.body.addWidget(self.slate)
        self._best_line = QHBoxLayout()
        self.body.addLayout(self._best_line)
        if self.best is not None and (result := (deal := match.deals[self.best]).result):
            why = Teller(deal.table, result, viewer, names).decider()
            told = text.best_deal(self.best + 1, result, viewer, names)
            self._best_line.addWidget(label(f"{told} {why}"), 1)

    def offer_review(self, button: Button) -> None:
        self.footer.insertWidget(0, button)
        self.footer.insertStretch(1, 1)

    def offer_best_deal(self, replay: Callable[[int], object]) -> None:
        """Adds a button that calls `replay` with the best deal's place."""
        if (best := self.best) is not None:
            self._best_line.addWidget(Button(text.REPLAY_BEST(), lambda: replay(best)))
