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
from alsos_qt.engine import PACK, Deal, Figure, Rules
from alsos_qt.engine.dealing import stack_pack
from alsos_qt.engine.figures import SIDE_FIGURES
from tests.ai.agreement import check_next_values, check_values, endgame, with_open_bets
from tests.ai.deals import ALL_RULES, odd_action, odd_deal, rules_id

CARDS_LEFT = {2: 8, 3: 9}
USUAL = [each for each in SIDE_FIGURES if each in ALL_RULES[-1].figures]


@pytest.mark.parametrize("players", [2, 3])
def test_values_equal_minimax_for_every_figure(players):
    undecided = Counter()
    for seed in range(160):
        random = Random(seed)
        rules = Rules.preset(random.choice(("house", "classic")), players)
        deal = endgame(odd_deal(seed, rules), CARDS_LEFT[players] - seed % 3)
        if deal and deal.table.contract.counts_points:
            deal = with_open_bets(deal, random, USUAL)
            if check_values(deal):
                undecided.update(bet.figure for bet in deal.table.bets)
    assert set(undecided) >= {Figure.GAME, *USUAL} - {Figure.VOLAT}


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
            undecided += (contract != "volat" or volat_lives) and check_values(deal)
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
        check_next_values(with_open_bets(deal, random, USUAL), random)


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
