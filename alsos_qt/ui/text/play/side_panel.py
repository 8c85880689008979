"""The paper beside the table, and the live bets on it."""

from collections.abc import Sequence

from alsos_qt.engine import Bet, Figure, Table
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.progress import Progress

from ..bets import bet_name, kontra_name, pool_addition, progress_text, stake_arithmetic
from ..cards import capital, card_list
from ..figures import figure_condition
from ..language import translate
from ..message import Message

BETS = Message("PlaySidePanel", "Bets")
NO_BETS = Message("PlaySidePanel", "None yet")
LOG = Message("PlaySidePanel", "What was said and played")
DEAL_NUMBER = Message("PlaySidePanel", "Deal no. {number}")
CHANGED_RULES = Message("PlaySidePanel", "Changed rules")
SHOW_ALL_CHANGES = Message("PlaySidePanel", "Click to see the whole list.")
CHANGES_LEAD = Message("PlaySidePanel", "How this table differs from the usual rules ({preset}):")
_POOL = Message("PlaySidePanel", "The defenders: {addition}")


def bet_heading(bet: Bet, table: Table) -> str:
    """The bet's name, with its card where one could not tell that without minding the trumps."""
    name, cards = capital(bet_name(bet, table)), named_cards(table.goal_of(bet))
    return f"{name}: {card_list(cards.under(table.trump))}" if cards and cards.substitutes else name


def bet_sum(bet: Bet, table: Table) -> str:
    """What the points that stand against the game are made of, if they are pooled."""
    addition = table.figure_of(bet) is Figure.GAME and pool_addition(table)
    return _POOL(addition=addition) if addition else ""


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
    return progress_text(standing, table.goal_of(bet), table.tricks_in_deal - len(table.tricks))


def bet_tip(bet: Bet, table: Table) -> str:
    condition = figure_condition(table.figure_of(bet), table.rules, table.trump)
    stake = translate("PlaySidePanel", "Stake")
    return f"{condition}\n{stake}: {stake_arithmetic(bet)}"
