"""Announcing a figure and doubling a bet, in whichever round of talk."""

from collections.abc import Iterator

from ..actions import Action, Verb, announce, kontra
from ..bets import Bet, Cause, Doubling
from ..cards import Contract
from ..events import Said
from ..figures import Figure
from ..reasons import Reason
from ..table import Holding, Table
from .base import said
from .bidding import declared

_ANNOUNCEMENTS = tuple(announce(figure) for figure in Figure if figure is not Figure.GAME)


def announcements() -> tuple[Action, ...]:
    return _ANNOUNCEMENTS


def kontras(table: Table) -> Iterator[Action]:
    return (kontra(bet.id) for bet in table.bets)


def figure_refusal(table: Table, seat: int, holding: Holding, action: Action) -> Reason | None:
    rules, early = table.rules, not table.picked_up
    if rules.is_off(action.what):
        return Reason.SWITCHED_OFF
    if action.what not in (rules.early_figures if early else rules.late_figures):
        return Reason.FIGURE_NOT_IN_THIS_ROUND
    if table.contract is Contract.BETLI:
        return Reason.NO_FIGURES_IN_BETLI
    figure = Figure(action.what)
    if figure is Figure.BETLI:
        first_word = table.round.turns == 0 and not table.round.spoke
        return None if first_word and len(table.bets) == 1 else Reason.BETLI_NOT_FIRST_WORD
    own = {bet.figure: bet for bet in table.bets if bet.seat == seat}
    if figure in own:
        return Reason.ALREADY_ANNOUNCED
    if figure.needs_trumps and not table.trump:
        return Reason.NEEDS_TRUMPS
    hold, rung = figure.row.hold, figure.row.rung
    if hold and not set(figure.held_cards(table.trump)) <= set(holding.hand):
        return hold.if_missing
    on_ladder = (bet for bet in own.values() if rung and bet.figure.row.rung)
    if any(bet.early == early or bet.figure.row.rung > rung for bet in on_ladder):
        return Reason.ABSZOLUT_WITH_SZAZAS
    return None


def kontra_refusal(table: Table, seat: int, action: Action) -> Reason | None:
    bet = table.bet(action.what)
    if bet is None:
        return Reason.NO_SUCH_BET
    if bet.kontras >= table.rules.kontra_limit:
        return Reason.KONTRA_LIMIT
    own_side_doubles = bet.kontras % 2 == 1
    return (
        None if table.same_side(seat, bet.seat) == own_side_doubles else Reason.OTHER_SIDE_DOUBLES
    )


def new_bet(table: Table, seat: int, figure: Figure) -> Bet:
    """The bet that announcing this figure now would make."""
    early = not table.picked_up
    factor = table.rules.base.early_factor if early else 1
    doublings = [Doubling(Cause.EARLY, factor)] if factor > 1 else []
    if table.rules.bela_doubles_all and figure is not Figure.BETLI:
        doublings += (each for each in table.bets[0].doublings if each.cause is Cause.BELA)
    return Bet(figure, seat, table.rules.stake(figure), tuple(doublings), early)


def after_kontra(table: Table, seat: int, bet: Bet) -> Bet:
    """The bet as a kontra would leave it now."""
    factor = 2 if table.picked_up else table.rules.base.early_kontra_factor
    return bet.doubled(Doubling(Cause.KONTRA, factor, seat))


def after_word(table: Table, seat: int, action: Action) -> Table:
    """The table after an announcement or a kontra."""
    table = table._replace(round=table.round._replace(spoke=True))
    if action.verb is Verb.KONTRA:
        bets = tuple(
            after_kontra(table, seat, bet) if bet.id == action.what else bet for bet in table.bets
        )
        level = next(bet.kontras for bet in bets if bet.id == action.what)
        return table._replace(bets=bets).noting(Said(seat, table.phase, action, level=level))
    table = said(table, seat, action)
    if action.what == Figure.BETLI:
        return declared(table, seat, Contract.BETLI)._replace(melds=((),) * table.players)
    return table._replace(bets=(*table.bets, new_bet(table, seat, Figure(action.what))))
