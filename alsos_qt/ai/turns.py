"""A turn of talk: any number of words, and then the pass or the card that closes it."""

from dataclasses import replace

from ..engine import Action, Figure, Phase, Verb, View
from ..engine.actions import meld
from ..engine.events import Said

Turn = tuple[Action, ...]


def goes_on(phase: Phase, action: Action) -> bool:
    """Whether the same turn goes on after this action."""
    if action.verb is Verb.MELD:
        return phase is Phase.FIRST_TRICK
    return action.verb in (Verb.ANNOUNCE, Verb.KONTRA) and phase is not Phase.EARLY_FIGURE


def is_rung(action: Action) -> bool:
    """Whether it announces a figure of the ladder, of which a turn has room for one."""
    return action.verb is Verb.ANNOUNCE and bool(Figure(action.what).row.rung)


def clash(one: Action, other: Action) -> bool:
    """Whether one turn cannot hold both words."""
    if Figure.BETLI in (one.what, other.what) or one.verb is other.verb is Verb.MELD:
        return True
    return is_rung(one) and is_rung(other)


def turn_start(view: View) -> tuple[View, Turn]:
    """The view as it was when the seat's present turn began, and the words said since.

    A betli replaces the game, so the turn counts as beginning anew after it.
    """
    table, holding, said = view.table, view.holding, []
    while table.round.spoke or table.round.melded:
        event = table.events[-1] if table.events else None
        if not isinstance(event, Said) or event.seat != view.seat:
            break
        word, bets = event.action, table.bets
        if not goes_on(event.phase, word) or word.what == Figure.BETLI:
            break
        if word.verb is Verb.MELD:
            word, holding = meld(holding.declared), holding._replace(declared=())
        elif word.verb is Verb.ANNOUNCE:
            bets = bets[:-1]
        else:
            bets = tuple(
                bet._replace(doublings=bet.doublings[:-1]) if bet.id == word.what else bet
                for bet in bets
            )
        said.append(word)
        table = table._replace(events=table.events[:-1], bets=bets)
    if said:
        table = table._replace(round=table.round._replace(spoke=False, melded=False))
    return replace(view, table=table, holding=holding, open_hands=None), tuple(reversed(said))
