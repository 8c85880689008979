"""The score sheet, the end of a match, and the last trick."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from alsos_qt.engine import Match, Table
from alsos_qt.engine.events import TrickWon

from ...art import theme
from ...art.card_art import CardArt
from ...text.play import score as text
from ...text.play.table import PREVIOUS_TRICK
from ...text.talk import log_line
from ...widgets.card_row import CardRow
from ...widgets.controls import label
from ..models.seats import seats_from
from ..slate import Slate
from ..table.layout import Layout
from .paper import Room, TableDialog

_FRAME_LINES = 8  # the title, the names and the button


class ScoreSheetDialog(TableDialog):
    widest = 36
    covers_trick = True

    def __init__(self, match: Match, viewer: int, names: Sequence[str], title: str = "") -> None:
        super().__init__(title or text.TITLE(), section="match")
        slate = Slate(deals=True)
        slate.sheet.show(match, viewer, names)
        self.body.addWidget(slate)
        if not match.over:
            self.footer.addWidget(label(text.match_goal(match), "note"), 1)


class MatchEndDialog(ScoreSheetDialog):
    room = Room.TALL

    def __init__(self, match: Match, viewer: int, names: Sequence[str]) -> None:
        seats = seats_from(viewer, len(names))
        winners = [seat for seat in seats if seat in match.standing.winners]
        super().__init__(match, viewer, names, text.match_result(winners, viewer, names))
        self.title.setProperty("role", "title")


class LastTrickDialog(TableDialog):
    widest = 28
    covers_trick = True

    def __init__(self, table: Table, names: Sequence[str], you: int, art: CardArt) -> None:
        super().__init__(PREVIOUS_TRICK())
        trick, row = table.tricks[-1], QHBoxLayout()
        for place, card in enumerate(trick.cards):
            seat, cards = table.after(trick.leader, place), CardRow(art)
            cards.set_cards([card], lit=[trick.card_of(trick.winner)])
            name = label(names[seat])
            name.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column = QVBoxLayout()
            column.addWidget(cards)
            column.addWidget(name)
            row.addLayout(column, 1)
        self.body.addLayout(row)
        self.footer.addWidget(label(log_line(TrickWon(trick), table, names, you), "note"), 1)
        self.setAccessibleDescription(
            ", ".join(each.accessibleName() for each in self.findChildren(CardRow))
        )

    def lie_on(self, plan: Layout) -> None:
        for row in self.findChildren(CardRow):
            row.set_lines(max(3, min(10, plan.middle.height() / theme.em() - _FRAME_LINES)))
        super().lie_on(plan)
