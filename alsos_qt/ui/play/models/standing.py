"""How a bet stands as the viewer sees it, who need not wait for a trick to be gathered."""

from alsos_qt.engine import Bet, Table, View
from alsos_qt.engine.cards import winning_place
from alsos_qt.engine.figures import named_cards
from alsos_qt.engine.goals import WinTrick
from alsos_qt.engine.progress import Progress, progress


def standing_of(view: View, bet: Bet) -> Progress:
    """The public progress, but lost as soon as the open trick or the viewer's discards say so."""
    table = view.table
    public, goal = progress(table, bet), table.goal_of(bet)
    if public.made is not None or not (cards := named_cards(goal)):
        return public
    if discarded := tuple(
        each for each in cards.under(table.trump) if each in view.holding.discards
    ):
        return public._replace(made=False, lost_cards=discarded)
    if isinstance(goal, WinTrick) and _lost_in_open_trick(table, bet.seat, goal):
        return public._replace(made=False)
    return public


def _lost_in_open_trick(table: Table, seat: int, goal: WinTrick) -> bool:
    (card,), trick = goal.card.under(table.trump), table.trick
    if table.tricks_before(goal) != 0:
        return card in trick
    has_played = (seat - table.leader) % table.players < len(trick)
    return has_played and trick[winning_place(trick, table.trump, table.plain_order)] != card
