"""The sheet on which figures are announced and bets are doubled."""

from collections.abc import Sequence

from alsos_qt.engine import Bet, Table
from alsos_qt.engine.phases.betting import after_kontra
from alsos_qt.engine.progress import progress

from ..cards import card_list, card_name
from ..figures import figure_condition
from ..language import translate
from ..message import Message
from ..talk import phase_name
from .table import played_by

ONLY_FIGURES_NOTE = Message("PlayFigures", "These are extra bets. Making none is usual.")
NOTHING_TICKED_NOTE = Message("PlayFigures", "Tick what you want to say, if anything.")
TICKED_NOTE = Message("PlayFigures", "If a bet fails, the other side writes its stake.")
ANNOUNCE = Message("PlayFigures", "Announce")
BACK_TO_CARDS = Message("PlayFigures", "Back to the cards")
OPEN_SHEET = Message("PlayFigures", "Figures and kontra…")


def title(table: Table, names: Sequence[str]) -> str:
    """The phase, with the trick's cards, since they make way for the sheet."""
    played = ", ".join(
        played_by(names[table.after(table.leader, place)], card_name(card))
        for place, card in enumerate(table.trick)
    )
    return f"{phase_name(table.phase)} ({played})" if played else phase_name(table.phase)


def figure_meaning(bet: Bet, table: Table) -> str:
    """What a new bet would ask, or that it cannot be made."""
    chance = progress(table, bet)
    if chance.lost_cards:
        pattern = translate("PlayFigures", "Hopeless; in the talon: {cards}.")
        return pattern.format(cards=card_list(chance.lost_cards))
    if chance.made is False:
        return translate("PlayFigures", "Hopeless: it can no longer be made.")
    return figure_condition(bet.figure, table.rules, table.trump)


def kontra_meaning(bet: Bet, table: Table, seat: int, names: Sequence[str]) -> str:
    """What `seat` says by doubling the bet."""
    if bet.seat == seat:
        pattern = translate("PlayFigures", "You stand by your bet.")
    elif table.same_side(seat, bet.seat):
        pattern = translate("PlayFigures", "You bet that {name} succeeds.")
    else:
        pattern = translate("PlayFigures", "You bet that {name} fails.")
    meaning = pattern.format(name=names[bet.seat])
    if after_kontra(table, seat, bet).stake > 2 * bet.stake:
        return meaning + " " + translate("PlayFigures", "An early one counts fourfold.")
    return meaning


def stake_change(before: int, after: int) -> str:
    return f"{before} → {after}"
