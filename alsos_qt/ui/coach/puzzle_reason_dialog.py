"""Why a puzzle's card wins: the best play after it and after a wrong one, in words and cards."""

from collections.abc import Sequence

from PySide6.QtCore import QMargins, QRect, Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from alsos_qt.coach.puzzle_lines import SolvedLine
from alsos_qt.coach.puzzle_reasons import PuzzleReason

from ..art import theme
from ..art.card_art import CardArt
from ..play.dialogs.paper import Room, TableDialog
from ..play.table.layout import Layout
from ..text.coach import puzzle_reasons as words
from ..text.people import short_name
from ..text.signs import unsigned
from ..widgets.card_row import CardRow
from ..widgets.controls import frame, label

_CARD_LINES = 4.6
_TRICKS_ABREAST = 3


class PuzzleReasonDialog(TableDialog):
    """Whoever shows it adds the buttons."""

    room = Room.TALL
    widest = 54
    covers_trick = True

    def __init__(
        self, reason: PuzzleReason, solved: bool, names: Sequence[str], art: CardArt
    ) -> None:
        super().__init__(words.title_text(reason.theme, solved), words.theme_maxim(reason.theme))
        self.reason = reason
        spoken = [self.accessibleDescription()]
        sides = QGridLayout()
        sides.setHorizontalSpacing(theme.em() * 2 // 3)
        self.body.addWidget(frame("rule"))
        self.body.addLayout(sides)
        self.body.addStretch()
        between = QFrame()
        between.setFixedWidth(1)
        between.setStyleSheet(f"background: {theme.RULE.name()}")
        sides.addWidget(between, 0, 1, 3, 1)
        for side, line, wins in ((0, reason.right, True), (2, reason.wrong, False)):
            heading, text = words.line_heading(line, wins), words.line_text(reason, wins, names)
            for row, said in enumerate((label(heading, "won" if wins else "lost"), label(text))):
                said.setAlignment(Qt.AlignmentFlag.AlignTop)
                sides.addWidget(said, row, side)
            sides.addLayout(_tricks(line, names, art), 2, side, Qt.AlignmentFlag.AlignTop)
            sides.setColumnStretch(side, 1)
            spoken.append(f"{heading}: {text}")
        self.setAccessibleDescription(unsigned(" ".join(spoken)))
        self._scroll.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        self._scroll.setAccessibleName(self.accessibleDescription())

    def lie_on(self, plan: Layout) -> None:
        """It covers the whole table rather than scroll, for it shows the cards itself."""
        super().lie_on(plan)
        if self.body.heightForWidth(self._scroll.width()) > self._scroll.height():
            edge = QMargins() + round(plan.margin)
            self.setGeometry(QRect(0, 0, round(plan.width), round(plan.height)) - edge)


def _tricks(line: SolvedLine, names: Sequence[str], art: CardArt) -> QGridLayout:
    """Each trick from its lead on, over its number and its winner, whose card is framed."""
    grid = QGridLayout()
    grid.setVerticalSpacing(0)
    grid.setHorizontalSpacing(theme.em() // 2)
    for place, trick in enumerate(line.tricks):
        row = CardRow(art, lines=_CARD_LINES)
        row.set_cards(trick.cards, [trick.card_of(trick.winner)])
        row.setMinimumWidth(round(theme.em() * _CARD_LINES * 0.8))
        caption = label(f"{place + 1}. {short_name(names[trick.winner])}", "detail", wrap=False)
        caption.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        caption.setMinimumWidth(1)
        down, across = divmod(place, _TRICKS_ABREAST)
        grid.addWidget(row, 2 * down, across)
        grid.addWidget(caption, 2 * down + 1, across)
    for across in range(_TRICKS_ABREAST):
        grid.setColumnStretch(across, 1)
    return grid
