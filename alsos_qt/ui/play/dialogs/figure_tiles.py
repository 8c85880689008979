"""A figure, and a kontra, as tiles."""

from collections.abc import Sequence
from dataclasses import replace

from alsos_qt.engine import Action, View
from alsos_qt.engine.goals import AllTricks, NoTrick, ReachPoints, WinGame
from alsos_qt.engine.phases.betting import after_kontra

from ...text.bets import stake_text
from ...text.cards import capital
from ...text.figures import figure_condition, figure_name
from ...text.play import figures as text
from ...text.talk import action_text
from ..prospects import Prospect, prospect
from .asking import Props
from .tile import Tile
from .tile_picture import TilePicture


def figure_tile(view: View, prospect: Prospect, props: Props, tick: bool = True) -> Tile:
    figure = prospect.bet.figure
    why = text.hopeless(prospect.in_talon, prospect.too_high) if prospect.hopeless else ""
    return Tile(
        capital(figure_name(figure)),
        figure_condition(figure, view.rules, view.trump),
        stake_text(prospect.bet.stake),
        _picture(view, prospect, props),
        tick,
        hopeless=why,
    )


def kontra_tile(view: View, action: Action, names: Sequence[str], props: Props) -> Tile:
    table = view.table
    bet = table.bet(action.what)
    assert bet
    # The bet itself: what the viewer lacks of its cards is beside the point.
    picture = _picture(
        view, prospect(view, bet)._replace(missing=(), in_talon=(), too_high=()), props
    )
    return Tile(
        action_text(action, table),
        text.kontra_meaning(bet, table, view.seat, names),
        kontra_stakes(view, action),
        replace(picture, face=props.faces[bet.seat] if props.faces else ""),
        tick=True,
        owner=names[bet.seat],
    )


def kontra_stakes(view: View, action: Action) -> str:
    bet = view.table.bet(action.what)
    assert bet
    return text.stake_change(bet.stake, after_kontra(view.table, view.seat, bet).stake)


def _picture(view: View, prospect: Prospect, props: Props) -> TilePicture:
    """Its cards or, if it names none, the points or the tricks to take; for the game, trumps."""
    goal, tricks = view.table.goal_of(prospect.bet), view.table.tricks_in_deal
    if isinstance(goal, WinGame):
        return TilePicture(suit=view.trump or "", no_suit=not view.trump)
    if isinstance(goal, ReachPoints):
        return TilePicture(chalk=str(goal.needed(view.trump)))
    if isinstance(goal, AllTricks | NoTrick):
        return TilePicture(chalk=f"{tricks * isinstance(goal, AllTricks)}/{tricks}")
    lost = (*prospect.in_talon, *prospect.too_high)
    return TilePicture(prospect.cards, prospect.missing, lost, art=props.art)
