"""Checks that hold the compiled core to the engine."""

from itertools import pairwise

from alsos_qt.ai.encoding import mask, move_of, open_position
from alsos_qt.ai.encoding.codes import PHASES
from alsos_qt.ai.open_hand import card_values, value_range
from alsos_qt.engine import Bet, Contract, Deal, Phase, Verb
from alsos_qt.engine.actions import PASS, SWAP_BOTH
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.goals import ReachPoints
from alsos_qt.engine.progress import progress
from alsos_qt.engine.rules import option_range


def comparable(position):
    talk, hidden = position.state()
    if talk["phase"] >= PHASES[Phase.PLAY]:
        for name in ("turns", "silent", "passed", "spoke", "melded"):
            del talk[name]
    if talk["phase"] == PHASES[Phase.OVER]:  # the engine has added a silent béla
        del talk["melds"], talk["known"], talk["maybe_discarded"]
    return talk, hidden["hands"], hidden["stock"], hidden["discards"]


def check_course(positions):
    """Every action leads to the position that the engine reaches, and the last to its payoffs."""
    encoded = zip(positions, map(open_position, positions), strict=True)
    for (deal, position), (following, expected) in pairwise(encoded):
        action = following.actions[-1]
        if action == SWAP_BOTH and deal.rules.base.long_exchange and deal.rules.players == 2:
            continue  # the core does not know the order of the stock
        reached = position.after(move_of(deal.view(deal.to_act), action))
        assert comparable(reached) == comparable(expected), following.actions
    for seat in range(deal.rules.players):
        assert reached.payoff(seat) == following.result.payoff(seat), following.actions


def check_moves(deal):
    """The core offers the legal moves; of the ways to declare melds, only some."""
    view, position = deal.view(deal.to_act), open_position(deal)
    legal = view.legal_actions()
    if deal.phase is Phase.PLAY:
        assert set(position.card_moves()) == {move_of(view, card) for card in legal}, deal.actions
        return
    words = {move_of(view, PASS if action.verb is Verb.PLAY else action) for action in legal}
    offered = set(position.talk_moves())
    assert offered <= words, deal.actions
    assert offered == words or any(action.verb is Verb.MELD for action in legal), deal.actions


def check_facts(deal):
    """Nothing that the core takes for known rules out the true deal."""
    talk, hidden = open_position(deal).state()
    elsewhere = mask(deal.table.played) | hidden["discards"] & talk["maybe_discarded"]
    for seat, hand in enumerate(deal.hands):
        assert not talk["lacks"][seat] & mask(hand), deal.actions
        assert not talk["known"][seat] & ~mask(hand) & ~elsewhere, deal.actions


def minimax(deal, seat):
    """The value for `seat`, and the least and most over all lines of play."""
    if deal.result:
        return (deal.result.payoff(seat),) * 3
    values, lows, highs = zip(
        *(minimax(deal.after(action), seat) for action in deal.legal_actions()), strict=True
    )
    alone = deal.table.contract is Contract.KLOPITZKY
    friend = deal.to_act == seat if alone else deal.table.same_side(deal.to_act, seat)
    return (max if friend else min)(values), min(lows), max(highs)


def endgame(positions, cards_left):
    late = (d for d in positions if d.phase is Phase.PLAY and sum(map(len, d.hands)) <= cards_left)
    return next(late, None)


def with_open_bets(deal, random, figures, most=3):
    """The same cards with a few of these figures that the last tricks will decide."""
    table, trump = deal.table, deal.table.trump
    seats = range(table.players)
    to_come = total_points([card for hand in deal.hands for card in hand], trump) + 10
    seat = random.choice(seats)
    goals = {figure: table.rules.goal(figure) for figure in figures}
    needs = {
        f"points_{figure}{'' if trump else '_szanzadu'}": table.trick_points(seat)
        + goal.with_melds * table.meld_points(seat)
        + random.randint(1, to_come)
        for figure, goal in goals.items()
        if isinstance(goal, ReachPoints)
    }
    needs = {option: min(need, option_range(option)[-1]) for option, need in needs.items()}
    table = table._replace(rules=table.rules.changed(**needs))
    bets = [Bet(figure, s, random.randint(1, 9)) for figure in sorted(figures) for s in seats]
    bets = [
        bet
        for bet in bets
        if (trump or not bet.figure.needs_trumps)
        and set(table._replace(bets=(bet,)).kept_cards(bet.seat)) <= set(deal.hands[bet.seat])
        and progress(table, bet).made is None
    ]
    bets.sort(key=lambda bet: random.random() + 0.6 * bool(bet.figure.row.rung))
    chosen = bets[: random.randint(1, most)]
    return Deal(deal.state.on(table._replace(bets=(table.bets[0], *chosen))))


def check_next_values(deal, random):
    """Along one line of play, each value is the best of the values one card later."""
    side = [1 - deal.rules.players, 1]  # the declarer's payoff for a defender's 1, and for its own
    declarer, values = deal.table.declarer, card_values(deal)
    while sum(map(len, deal.hands)) > 4:
        card = random.choice(sorted(values))
        value = values[card] * side[deal.to_act == declarer]
        deal = deal.after(f"play {card}")
        if deal.result:
            assert value == deal.result.payoff(declarer)
            return
        values = card_values(deal)
        assert value == max(values.values()) * side[deal.to_act == declarer]


def check_values(deal):
    """The solver equals minimax. Returns whether the order of the cards still matters."""
    seat = deal.to_act
    lines = {action.what: minimax(deal.after(action), seat) for action in deal.legal_actions()}
    assert card_values(deal) == {card: line[0] for card, line in lines.items()}
    least, most = min(line[1] for line in lines.values()), max(line[2] for line in lines.values())
    assert value_range(deal, seat) == (least, most)
    return least != most
