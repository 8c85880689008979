"""The previous trick, turned up again."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from alsos_qt.engine import Table

from ...art import theme
from ...art.card_art import ASPECT, CardArt
from ...art.portraits import Mood
from ...text.play.settlement import trick_sentence
from ...text.play.table import PREVIOUS_TRICK
from ...widgets.card_row import CardRow
from ...widgets.controls import label
from ...widgets.medallion import Medallion
from ..models.company import Company
from ..table.layout import Layout
from .paper import TableDialog
from .turned_up import Inlay

_FRAME_LINES = 8.2  # the title, the margins and the button
_NAME_WIDTH = 5


class LastTrickDialog(TableDialog):
    """The cards in the order of play, each beside its player. The one that won is framed."""

    covers_trick = True

    def __init__(self, table: Table, company: Company, art: CardArt, baize: str) -> None:
        super().__init__(PREVIOUS_TRICK())
        self.widest = 5 + 13 * table.players
        trick, cloth = table.tricks[-1], Inlay(baize)
        row = QHBoxLayout(cloth)
        row.setSpacing(3)
        row.addStretch(1)
        for place, card in enumerate(trick.cards):
            seat, cards = table.after(trick.leader, place), CardRow(art)
            won = seat == trick.winner
            cards.set_cards([card], lit=[card] * won)
            mood, player = Mood.PLEASED if won else Mood.CALM, QVBoxLayout()
            name = label(company.short_names[seat], "gilt" if won else "chalk", wrap=False)
            player.setSpacing(1)
            player.addStretch(1)
            for widget in (Medallion(company.faces[seat], mood, 2.8), name):
                player.addWidget(widget, 0, Qt.AlignmentFlag.AlignHCenter)
            player.addStretch(1)
            row.addLayout(player)
            row.addWidget(cards)
            row.addStretch(1)
        self.body.addWidget(cloth)
        self.add_note(trick_sentence(table, company.viewer, company.names))
        self.setAccessibleDescription(
            ", ".join(each.accessibleName() for each in self.findChildren(CardRow))
        )

    def lie_on(self, plan: Layout) -> None:
        em, room = theme.em(), plan.middle
        high = room.height() / em - _FRAME_LINES
        wide = ((room.width() / em - 3) / plan.players - _NAME_WIDTH) / ASPECT
        for row in self.findChildren(CardRow):
            row.set_lines(max(3, min(10, high, wide)))
        super().lie_on(plan)
