"""The review's account of luck against skill."""

from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from alsos_qt.coach.review import Review

from ..art import theme
from ..text.coach import review as words
from ..text.coach.choices import signed, value_meaning
from ..widgets.controls import label, plain_tip


class ResultBreakdown(QWidget):
    """The result, taken apart into the cards, the player's choices and fortune."""

    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(theme.em() // 2, 0, 0, 0)
        grid.setVerticalSpacing(1)
        rows = (
            (words.FIRST_CARDS(), words.FIRST_CARDS_TIP()),
            (words.MISTAKES(), words.MISTAKES_TIP()),
            (words.LUCK(), words.LUCK_TIP()),
            (words.RESULT(), ""),
            (words.MASTERS_RESULT(), ""),
        )
        self.values = [label("…", wrap=False) for _ in rows]
        self._titles = [label(title, wrap=False) for title, _ in rows]
        for row, ((_, tip), value) in enumerate(zip(rows, self.values, strict=True)):
            value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            value.setMinimumWidth(theme.em() * 3)
            for column, widget in enumerate((self._titles[row], value)):
                widget.setProperty("role", "strong" if row >= 3 else "")
                widget.setToolTip(plain_tip(tip))
                grid.addWidget(widget, row, column)
        self.replays = label(role="note", wrap=False)
        grid.addWidget(self.replays, len(rows), 0, 1, 2)

    def show_review(self, review: Review) -> None:
        players = review.deal.table.players
        self._titles[3].setText(words.RESULT() if players == 2 else words.RESULT_AT_THREE())
        self._titles[3].setToolTip(plain_tip(value_meaning(players)))
        if review.start:
            self._titles[0].setText(words.WHEN_YOU_SAT_DOWN())
        # Luck takes up the rounding, so that the column adds up.
        cards, loss = round(review.curve[0], 1), words.total_loss(review)
        parts = (cards, -loss, review.payoff - cards + loss, review.payoff)
        for widget, value in zip(self.values, parts, strict=False):
            widget.setText(signed(float(value)))

    def show_master(self, payoffs: Sequence[int]) -> None:
        self.values[-1].setText(signed(fmean(payoffs)))
        self.replays.setText(words.replays_text(payoffs))
