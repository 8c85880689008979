"""The score sheet, the end of a match, and the last trick."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from alsos_qt.engine import Match, Table
from alsos_qt.engine.events import TrickWon

from ...art import theme
from ...art.card_art import CardArt
from ...text.language import translate
from ...text.people import joined
from ...text.talk import log_line
from ...widgets.card_row import CardRow
from ...widgets.controls import label
from ..slate import Slate
from ..table.layout import Layout
from .paper import Room, TableDialog

_FRAME_LINES = 8  # the title, the names and the button


def goal_text(match: Match) -> str:
    standing, length = match.standing, match.length
    if length.deals:
        pattern = translate("ScoreSheet", "Deals played: {played} of {deals}")
        return pattern.format(played=standing.deals_played, deals=length.deals)
    pattern = translate("ScoreSheet", "Score: the first to {target} wins")
    return pattern.format(target=standing.target)


class ScoreSheetDialog(TableDialog):
    widest = 36
    covers_trick = True

    def __init__(self, match: Match, names: Sequence[str], title: str = "") -> None:
        super().__init__(title or translate("ScoreSheet", "Score sheet"), section="match")
        slate = Slate(deals=True)
        slate.sheet.show(match, names)
        self.body.addWidget(slate)
        if not match.over:
            self.footer.addWidget(label(goal_text(match), "note"), 1)


class MatchEndDialog(ScoreSheetDialog):
    room = Room.TALL

    def __init__(self, match: Match, seat: int, names: Sequence[str]) -> None:
        winners = match.standing.winners
        title = translate("ScoreSheet", "{name} has won the match")
        if len(winners) > 1:
            title = translate("ScoreSheet", "The match ends in a tie: {name}")
        elif winners == (seat,):
            title = translate("ScoreSheet", "You have won the match!")
        super().__init__(match, names, title.format(name=joined([names[s] for s in winners])))
        self.title.setProperty("role", "title")


class LastTrickDialog(TableDialog):
    widest = 28
    covers_trick = True

    def __init__(self, table: Table, names: Sequence[str], art: CardArt) -> None:
        super().__init__(translate("ScoreSheet", "The previous trick"))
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
        self.footer.addWidget(label(log_line(TrickWon(trick), table, names), "note"), 1)
        self.setAccessibleDescription(
            ", ".join(each.accessibleName() for each in self.findChildren(CardRow))
        )

    def lie_on(self, plan: Layout) -> None:
        for row in self.findChildren(CardRow):
            row.set_lines(max(3, min(10, plan.middle.height() / theme.em() - _FRAME_LINES)))
        super().lie_on(plan)
