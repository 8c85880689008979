"""The paper beside the table, and the live bets on it."""

from collections.abc import Sequence

from alsos_qt.engine import Bet, Table
from alsos_qt.engine.progress import Progress

from ..bets import kontra_name, progress_text, stake_arithmetic
from ..figures import figure_condition
from ..language import translate
from ..message import Message

BETS = Message("PlaySidePanel", "Bets")
NO_BETS = Message("PlaySidePanel", "None yet")
LOG = Message("PlaySidePanel", "What was said and played")
DEAL_NUMBER = Message("PlaySidePanel", "Deal no. {number}")


def bet_owner(bet: Bet, names: Sequence[str]) -> str:
    """Who announced it, and how far it is doubled."""
    name = names[bet.seat]
    if bet.kontras == 1:
        return translate("PlaySidePanel", "{name} (doubled)").format(name=name)
    if bet.kontras == 2:
        return translate("PlaySidePanel", "{name} (redoubled)").format(name=name)
    return f"{name} ({kontra_name(bet.kontras)})" if bet.kontras else name


def bet_standing(bet: Bet, standing: Progress, table: Table) -> str:
    if standing.made and table.to_act is not None:
        return translate("PlaySidePanel", "already sure")
    return progress_text(standing, table.goal_of(bet))


def bet_tip(bet: Bet, table: Table) -> str:
    condition = figure_condition(table.figure_of(bet), table.rules, table.trump)
    stake = translate("PlaySidePanel", "Stake")
    return f"{condition}\n{stake}: {stake_arithmetic(bet)}"
