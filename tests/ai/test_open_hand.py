"""The solver against plain minimax over the engine."""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random
from threading import Event

import pytest

from alsos_qt.ai import Cancelled
from alsos_qt.ai.open_hand import card_values, value_range
from alsos_qt.engine import PACK, Bet, Contract, Deal, Figure, Phase, Rules
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.dealing import stack_pack
from alsos_qt.engine.progress import progress
from tests.ai.deals import ALL_RULES, odd_action, odd_deal, rules_id

CARDS_LEFT = {2: 8, 3: 9}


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


def with_open_bets(deal, random):
    """The same cards with up to three figures that the last tricks will decide."""
    table, trump = deal.table, deal.table.trump
    seats = range(table.players)
    to_come = total_points([card for hand in deal.hands for card in hand], trump) + 10
    seat = random.choice(seats)
    needs = {
        f"points_{figure}{'' if trump else '_szanzadu'}": table.trick_points(seat)
        + (figure == "ketszazas") * table.meld_points(seat)
        + random.randint(1, to_come)
        for figure in ("abszolut", "szazas", "ketszazas")
    }
    table = table._replace(rules=Rules.preset(table.rules.name, table.players, **needs))
    figures = set(Figure) - {Figure.GAME, Figure.BETLI}
    bets = [Bet(figure, s, random.randint(1, 9)) for figure in sorted(figures) for s in seats]
    bets = [
        bet
        for bet in bets
        if (trump or bet.figure in ("abszolut", "szazas", "ketszazas", "volat", "negyvennegyes"))
        and (bet.figure is not Figure.ULTIMO or f"{trump}7" in deal.hands[bet.seat])
        and progress(table, bet).made is None
    ]
    bets.sort(key=lambda bet: random.random() + 0.6 * (bet.figure in ("abszolut", "szazas")))
    chosen = bets[: random.randint(1, 3)]
    return Deal(deal.state.on(table._replace(bets=(table.bets[0], *chosen))))


def check(deal):
    """Returns whether the order of the cards still matters."""
    seat = deal.to_act
    lines = {action.what: minimax(deal.after(action), seat) for action in deal.legal_actions()}
    assert card_values(deal) == {card: line[0] for card, line in lines.items()}
    least, most = min(line[1] for line in lines.values()), max(line[2] for line in lines.values())
    assert value_range(deal, seat) == (least, most)
    return least != most


@pytest.mark.parametrize("players", [2, 3])
def test_values_equal_minimax_for_every_figure(players):
    undecided = Counter()
    for seed in range(160):
        random = Random(seed)
        rules = Rules.preset(random.choice(("house", "classic")), players)
        deal = endgame(odd_deal(seed, rules), CARDS_LEFT[players] - seed % 3)
        if deal and deal.table.contract.counts_points:
            deal = with_open_bets(deal, random)
            if check(deal):
                undecided.update(bet.figure for bet in deal.table.bets)
    assert set(undecided) >= set(Figure) - {Figure.BETLI, Figure.VOLAT}


def lopsided(rules, random, key, opening):
    """A deal in which forehand holds the cards that come first by `key`, or nearly."""
    cards = sorted(PACK, key=lambda card: key(card) + random.gauss(0, 1))
    size = 12 if rules.players == 2 else 9
    hands = [[], cards[:size], []][: rules.players]
    rest = random.sample(cards[size:], len(cards) - size)
    positions = [Deal.start(rules, stack_pack(hands, rest[0], rest[1], filler=rest))]
    while (deal := positions[-1]).to_act is not None:
        said = [action for action in deal.legal_actions() if str(action) in opening]
        positions.append(
            deal.after(said[0] if said and deal.to_act == 1 else odd_action(deal, random, 0))
        )
    return positions


@pytest.mark.parametrize(
    ("contract", "rules"),
    [*product(["betli", "volat"], ALL_RULES), *product(["klopitzky"], ALL_RULES[2:])],
    ids=lambda value: value if isinstance(value, str) else rules_id(value),
)
def test_values_equal_minimax_when_tricks_are_counted(contract, rules):
    key, opening = {
        "betli": (lambda card: "789XUOKA".index(card[1]), ["bid betli", "announce betli"]),
        "volat": (lambda card: "AXKOU987".index(card[1]), ["bid szanzadu", "announce volat"]),
        "klopitzky": (lambda card: 0, []),
    }[contract]
    if contract == "betli" and rules.name == "house":
        opening = ["take", *opening]
    undecided = 0
    for seed in range(400):
        deal = endgame(lopsided(rules, Random(seed), key, opening), CARDS_LEFT[rules.players])
        # Minimax is slow, so after the first few it is spent on the endgames that are still open.
        if deal and (seed < 3 or len(set(value_range(deal, 1))) > 1):
            volat_lives = deal.table.tricks_won(1) == len(deal.table.tricks)
            undecided += (contract != "volat" or volat_lives) and check(deal)
        if undecided == 4:
            return
    pytest.fail("too few open endgames")


@pytest.mark.parametrize("rules", ALL_RULES[:2], ids=rules_id)
def test_a_value_is_the_best_of_the_values_one_card_later(rules):
    """Long hands are beyond minimax, and it is there that the bounds cut off most."""
    for seed in range(60):
        random = Random(seed)
        deal = endgame(odd_deal(seed, rules), 18)
        if not deal or not deal.table.contract.counts_points:
            continue
        deal = with_open_bets(deal, random)
        while sum(map(len, deal.hands)) > 4:
            seat, values = deal.to_act, card_values(deal)
            card = random.choice(sorted(values))
            deal = deal.after(f"play {card}")
            side = [1 - rules.players, 1]  # the declarer's payoff for a defender's 1, and its own
            declarer = deal.table.declarer
            following = max(card_values(deal).values()) * side[deal.to_act == declarer]
            assert values[card] * side[seat == declarer] == following, seed


def test_a_search_lets_other_threads_run():
    """With the GIL held, only a forced switch could wake this thread before the search ends."""
    deal = endgame(odd_deal(1, ALL_RULES[2]), 24)
    cancel = Event()

    def search_until_cancelled():
        with pytest.raises(Cancelled):
            for _ in range(5000):
                card_values(deal, cancel)
        return True

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        with ThreadPoolExecutor(1) as pool:
            search = pool.submit(search_until_cancelled)
            cancel.set()
            assert search.result()
    finally:
        sys.setswitchinterval(usual)


def test_a_search_can_be_cancelled():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        card_values(endgame(odd_deal(1, ALL_RULES[2]), 24), cancel)
