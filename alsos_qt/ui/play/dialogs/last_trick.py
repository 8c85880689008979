"""The previous trick, turned up again."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from alsos_qt.engine import Table

from ...art import theme
from ...art.card_art import CardArt
from ...art.portraits import Mood
from ...text.people import short_name
from ...text.play.settlement import trick_sentence
from ...text.play.table import PREVIOUS_TRICK
from ...widgets.card_row import CardRow
from ...widgets.controls import label
from ...widgets.medallion import Medallion
from ..models.company import Company
from ..table.layout import Layout
from .paper import TableDialog
from .turned_up import Inlay

_FRAME_LINES = 11.5  # the title, the players and the button


class LastTrickDialog(TableDialog):
    """The cards in the order of play, each over its player. The one that won is framed."""

    covers_trick = True

    def __init__(self, table: Table, company: Company, art: CardArt, baize: str) -> None:
        super().__init__(PREVIOUS_TRICK())
        self.widest = 14 + 7 * table.players
        trick, cloth = table.tricks[-1], Inlay(baize)
        row = QHBoxLayout(cloth)
        for place, card in enumerate(trick.cards):
            seat, cards = table.after(trick.leader, place), CardRow(art)
            won = seat == trick.winner
            cards.set_cards([card], lit=[card] * won)
            player, column = QHBoxLayout(), QVBoxLayout()
            player.addStretch(1)
            player.addWidget(Medallion(company.faces[seat], Mood.PLEASED if won else Mood.CALM, 2))
            name = short_name(company.names[seat])
            player.addWidget(label(name, "gilt" if won else "chalk", wrap=False))
            player.addStretch(1)
            column.setSpacing(2)
            column.addWidget(cards)
            column.addLayout(player)
            row.addLayout(column, 1)
        self.body.addWidget(cloth)
        self.add_note(trick_sentence(table, company.viewer, company.names))
        self.setAccessibleDescription(
            ", ".join(each.accessibleName() for each in self.findChildren(CardRow))
        )

    def lie_on(self, plan: Layout) -> None:
        for row in self.findChildren(CardRow):
            row.set_lines(max(3, min(10, plan.middle.height() / theme.em() - _FRAME_LINES)))
        super().lie_on(plan)
