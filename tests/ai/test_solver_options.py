"""The solver against plain minimax, under each of a family's options and where it matters."""

from bisect import bisect_left
from random import Random

import pytest

from alsos_qt.ai.open_hand import card_values
from alsos_qt.engine import Bet, Deal, Figure, Meld, Rules
from alsos_qt.engine.cards import LAST_TRICK_POINTS, total_points
from alsos_qt.engine.figures import SIDE_FIGURES
from tests.ai.agreement import check_next_values, check_values, endgame, with_open_bets
from tests.ai.deals import odd_deal, staged_deal
from tests.positions import random_rules

ENOUGH = 3  # endgames that an option changes, and in which the order of the cards matters
CARDS_LEFT = {2: 6, 3: 9}

LOW_CARDS = ["", "Z7 Z8 T7 T9 P7 P9 M7 M8"]
BELA = ["", "MK MO"]
TWO_TERCS = ["ZO ZK ZA", "M7 M8 M9"]
FOUR_SEVENS = ["Z7 T7 P7 M7", ""]
BETLI = "take, announce betli"
KASSZA = "take, announce kassza"


def case(name, players, hands=("", ""), words="take", **change):
    label = f"{'+'.join(change)}-{name}-{players}"
    return pytest.param(Rules.preset(name, players), change, hands, words, id=label)


def under(deal, rules):
    return Deal(deal.state.on(deal.table._replace(rules=rules)))


def check_some(pairs):
    """Each pair is an endgame, and the same under the usual rules if they lead to one."""
    found = 0
    for deal, usual in pairs:
        if deal and (not usual or card_values(deal) != card_values(usual)):
            found += check_values(deal)
        if found == ENOUGH:
            return
    pytest.fail("the option changes too few endgames")


@pytest.mark.parametrize(
    ("usual", "change", "hands", "words"),
    [
        case("house", 3, defenders_pool=True),
        case("classic", 3, BELA, KASSZA, defenders_pool=True),
        case("house", 2, LOW_CARDS, BETLI, betli_overtake=True),
        case("house", 3, LOW_CARDS, BETLI, betli_overtake=True),
        case("classic", 2, LOW_CARDS, "bid betli", betli_overtake=True),
        case("classic", 3, LOW_CARDS, "bid betli", betli_overtake=True),
        case("house", 2, ["", "MU M9 M7"], "take, announce tuletroa", tuletroa_ace=True),
        case("classic", 2, BELA, KASSZA, points_bela=0),
        case("house", 3, BELA, points_bela=0),
        case("house", 2, TWO_TERCS, points_terc=0),
        case("classic", 2, ["", "ZU ZO ZK ZA"], points_kvart=5),
        case("house", 2, ["", "ZX ZU ZO ZK ZA"], points_kvint=10),
        case("classic", 3, FOUR_SEVENS, points_vannak=0),
    ],
)
def test_an_option_that_changes_what_the_same_cards_are_worth(usual, change, hands, words):
    rules = usual.changed(**change)
    endgames = (
        endgame(staged_deal(seed, rules, hands, words), 6 + 3 * (seed % 2)) for seed in range(600)
    )
    check_some((deal, under(deal, usual)) for deal in endgames if deal)


@pytest.mark.parametrize(
    ("usual", "change", "hands", "words"),
    [
        case("house", 2, ["M8", ""], "bid Z, bid P", declarer_first=True),
        case("house", 2, TWO_TERCS, trump_meld_wins=True),
        case("classic", 3, TWO_TERCS, trump_meld_wins=True),
        case("house", 2, FOUR_SEVENS, low_vannak=False),
        case("classic", 2, FOUR_SEVENS, low_vannak=False),
        case("house", 2, BELA, "take, announce abszolut, announce csalad", bela_doubles_all=True),
        case("house", 3, LOW_CARDS, "bid betli", betli_bid=True),
        case("classic", 2, LOW_CARDS, "bid betli", stake_betli=0),
        case("house", 2, words="take, announce abszolut", stake_abszolut=0),
        case("house", 2, ["", "TA"], "take, announce uhu", stake_uhu=5),
        case("classic", 3, ["", "PA"], "bid T, announce uhu", stake_uhu=2),
        case("house", 2, ["", "MU M9"], "take, announce szaztizenegy", stake_szaztizenegy=6),
        case("classic", 2, ["", "MU M9"], "take, announce szazhusz", stake_szazhusz=4),
    ],
)
def test_an_option_that_changes_the_course_of_the_deal(usual, change, hands, words):
    def ending(seed, rules):
        return endgame(staged_deal(seed, rules, hands, words), CARDS_LEFT[rules.players])

    check_some((ending(seed, usual.changed(**change)), ending(seed, usual)) for seed in range(600))


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("figure", [figure for figure in Figure if figure.row.extra])
def test_an_extra_figure_that_the_last_tricks_decide(figure, players):
    """Only it is at stake, for any seat."""
    rules, undecided = Rules.preset("house", players), 0
    for seed in range(200):
        deal = endgame(staged_deal(seed, rules, ["", ""], "bid T, take"), CARDS_LEFT[players])
        deal = with_open_bets(deal, Random(seed), [figure], most=1)
        game, *figures = deal.table.bets
        if figures:
            table = deal.table._replace(bets=(game._replace(base=0), *figures))
            undecided += check_values(Deal(deal.state.on(table)))
        if undecided == ENOUGH:
            return
    pytest.fail("too few open endgames")


def test_any_mixture_of_options():
    undecided = 0
    for seed in range(60):
        random = Random(seed)
        rules = random_rules(random)
        if deal := endgame(odd_deal(seed, rules), rules.players + 5):
            if deal.table.contract.counts_points:
                usable = [each for each in SIDE_FIGURES if each in rules.base.figures]
                deal = with_open_bets(deal, random, usable)
            undecided += check_values(deal)
    assert undecided >= 12


@pytest.mark.parametrize(
    ("usual", "change", "hands", "words"),
    [
        case("house", 3, ["", "MU M9"], defenders_pool=True),
        case("classic", 3, ["", "MU TA"], "take, announce uhu", defenders_pool=True, stake_uhu=2),
        case("house", 3, LOW_CARDS, BETLI, betli_overtake=True),
    ],
)
def test_long_hands_where_stored_answers_and_bounds_decide_most(usual, change, hands, words):
    for seed in range(40):
        deal = endgame(staged_deal(seed, usual.changed(**change), hands, words), 27)
        check_next_values(deal, Random(seed))


def test_a_pooled_game_of_whole_hands_turns_on_the_very_point():
    """The declarer's best total comes from a figure on points. A meld then ties, or wins by 1."""

    def wins(deal, figure, melds=((),) * 3, **options):
        rules = deal.rules.changed(**options)
        table = deal.table._replace(rules=rules, bets=(Bet(figure, 1, 1),), melds=melds)
        return max(card_values(Deal(deal.state.on(table))).values()) > 0

    def best_total(deal):
        def fails(need):
            return not wins(deal, Figure.SZAZAS, points_szazas=need)

        return bisect_left(range(1, 163), True, key=fails)

    terc = (Meld.parse("terc:ZA"),)
    for seed in range(12):
        deal = endgame(staged_deal(seed, Rules.preset("house", 3), ["", "MU"], "take"), 27)
        total = total_points([card for hand in deal.hands for card in hand], "M")
        short = total + LAST_TRICK_POINTS - 2 * best_total(deal)
        for lead in (0, 1):
            melds = ((), terc, ()) if short + lead > 0 else (terc, (), ())
            options = {"defenders_pool": True, "points_terc": abs(short + lead)}
            assert wins(deal, Figure.GAME, melds, **options) == lead, seed
