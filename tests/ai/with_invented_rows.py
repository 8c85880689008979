"""Run by test_new_figures.py, with the figures of `invented_rows`."""

from collections import Counter
from math import isfinite
from random import Random

import pytest

from alsos_qt.ai import LEVELS
from alsos_qt.ai.analysis import analyse
from alsos_qt.ai.encoding import BET_INDEX
from alsos_qt.ai.model import model_for, stand_in
from alsos_qt.arena import entrant
from alsos_qt.engine import Action, Bet, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.figures import SIDE_FIGURES, Row
from alsos_qt.engine.goals import AllTricks, Capture, NamedCards, NoTrick, WinTrick
from tests.ai.agreement import (
    check_course,
    check_facts,
    check_moves,
    check_values,
    endgame,
    with_open_bets,
)
from tests.ai.deals import ALL_RULES, dealt, odd_deal, played_by, rules_id, until
from tests.ai.invented_rows import INVENTED

NEW = [Figure(name) for name in INVENTED]
STRONG = "MU M9 MA MX MO ZA ZX ZK TA TX TK PA"
WEAK = "Z7 Z8 T7 T9 P7 P8 P9 PA M7 ZU TU PO"


def with_all(rules):
    return Rules.preset(rules.name, rules.players, **{f"stake_{figure}": 3 for figure in NEW})


def test_only_the_invented_figures_are_untrained_and_each_has_its_like():
    model = model_for(2)
    assert all(model.is_untrained(BET_INDEX[f"{figure}@1"]) for figure in NEW)
    assert not model.is_untrained(BET_INDEX["ultimo@1"])
    trained = [figure for figure in SIDE_FIGURES if figure in ALL_RULES[-1].figures]
    likes = [stand_in(figure, trained) for figure in NEW[:4]]
    assert likes == ["negyvennegyes", "szazas", "ultimo", "volat"]


@pytest.mark.parametrize("rules", ALL_RULES, ids=rules_id)
def test_the_core_plays_them_as_the_engine_does(rules):
    announced = set()
    for seed in range(25):
        positions = odd_deal(seed, with_all(rules))
        check_course(positions)
        for deal in positions[:-1]:
            check_moves(deal)
        for deal in positions[::3]:
            check_facts(deal)
        if deal := endgame(positions, 6):
            check_values(deal)
        announced.update(bet.figure for bet in positions[-1].table.bets)
    assert len(announced & set(NEW)) >= len(NEW) - 1


@pytest.mark.parametrize("players", [2, 3])
def test_the_solver_is_exact_for_each_and_for_several_tricks_at_once(players):
    undecided, several = Counter(), 0
    for seed in range(70):
        random, rules = Random(seed), Rules.preset("house", players)
        deal = endgame(odd_deal(seed, rules), players + 6 - seed % 2)
        if deal and deal.table.contract.counts_points:
            deal = with_open_bets(deal, random, [*NEW, Figure.ULTIMO], most=8)
            if check_values(deal):
                goals = [type(deal.table.goal_of(bet)) for bet in deal.table.bets]
                undecided.update(bet.figure for bet in deal.table.bets)
                several += goals.count(WinTrick) > 1
    rare = {
        each for each in NEW if isinstance(each.row.goal, AllTricks | NoTrick) or each == "eight"
    }
    assert set(undecided) >= set(NEW) - rare
    assert several >= 3


def test_the_solver_is_exact_with_every_bet_open_that_there_is_room_for(monkeypatch):
    """Each figure is made the capture of one of the last cards, and every seat announces it."""
    undecided = 0
    for seed in range(12):
        deal, random = endgame(odd_deal(seed, ALL_RULES[1]), 9), Random(seed)
        if not deal or not deal.table.contract.counts_points:
            continue
        for figure in SIDE_FIGURES:
            card = NamedCards(random.choice(random.choice(deal.hands)))
            monkeypatch.setattr(figure, "row", Row(Capture(card)))
        bets = [Bet(each, seat, random.randint(1, 9)) for each in SIDE_FIGURES for seat in range(3)]
        rules = Rules.preset("house", 3, stake_game=50 + seed)  # not yet in any cache
        table = deal.table._replace(rules=rules, bets=(deal.table.bets[0], *bets))
        assert len(table.bets) == 61
        undecided += check_values(Deal(deal.state.on(table)))
        monkeypatch.undo()
    assert undecided >= 5


def late_talk(figure, hands, name="house"):
    """Seat 1 has taken makk, and may announce."""
    rules = Rules.preset(name, 2, **{f"stake_{figure}": 8})
    phase = Phase.LATE_TALK if name == "house" else Phase.FIRST_TRICK
    return until(dealt(rules, hands, "MK", "T8", "take"), phase, 1)


def turn(level, deal):
    """All that the player says until its turn ends."""
    seat, said = deal.to_act, []
    while not said or said[-1].verb not in (Verb.PASS, Verb.PLAY):
        said.append(entrant(level, 0).choose(deal.view(seat)))
        deal = deal.after(said[-1])
    return list(map(str, said))


@pytest.mark.parametrize("name", ["house", "classic"])
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("figure", NEW[:4])
def test_a_hand_that_makes_it_announces_it_and_a_hopeless_one_does_not(figure, level, name):
    assert f"announce {figure}" in turn(level, late_talk(figure, ["", STRONG], name))
    assert f"announce {figure}" not in turn(level, late_talk(figure, ["", WEAK], name))


@pytest.mark.parametrize("figure", NEW[:4])
def test_the_analysis_tells_a_sure_one_from_a_hopeless_one(figure):
    word, bet = Action.parse(f"announce {figure}"), f"{figure}@1"
    sure, lost = (analyse(late_talk(figure, ["", h]).view(1), 0, 0.2) for h in (STRONG, WEAK))
    assert sure.chances[bet] > 0.9 and lost.chances[bet] < 0.3
    assert sure.option(word).value == pytest.approx(sure.value, abs=0.5)
    assert sure.value - sure.option(Action.parse("pass")).value > 6
    assert lost.value - lost.option(word).value > 3


def test_a_position_is_worth_what_its_stated_chances_add_up_to():
    """The playouts often spoil a figure that the solver makes."""
    rules = Rules.preset("house", 2, stake_lateace=8)
    deals = (played_by(["club", "club"], Deal.numbered(rules, n)) for n in range(26, 200))
    deal = next(
        each for each in deals if each.table.bet("lateace@1") or each.table.bet("lateace@0")
    )
    for position in list(deal.positions())[::3]:
        if position.phase is Phase.PLAY:
            found = analyse(position.view(1), effort=0.3)
            worth = sum(
                bet.stake * (2 * found.chances[bet.id] - 1) * (1 if bet.seat == 1 else -1)
                for bet in position.table.bets
            )
            assert found.value == pytest.approx(worth, abs=2)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("figure", NEW[:4])
def test_it_is_played_for(figure, level):
    deal = late_talk(figure, ["", STRONG]).after(f"announce {figure}")
    deal = played_by(["club", level], until(deal, Phase.PLAY, 1))
    assert [bet.made for bet in deal.result.bets if bet.id == f"{figure}@1"] == [True]


@pytest.mark.parametrize("level", LEVELS)
def test_an_ace_that_is_saved_for_its_trick_is_forced_out(level):
    """Seat 0 leads to the trick before it, and could cash the zöld felső instead."""
    hands = ["M7 ZK ZO Z9 T7 T9 P7 P9 PX PU PO PK", "MU M9 MA MX MO M8 PA ZA TA TX TK Z7"]
    deal = dealt(Rules.preset("house", 2, stake_lateace=8), hands, "MK", "P8", "take")
    deal = until(until(deal, Phase.LATE_TALK, 1).after("announce lateace"), Phase.PLAY, 1)
    played = "MU M7 M9 PK MA PO MX PU TA T7 TX T9 TK PX ZA Z9 Z7 ZK"
    deal = deal.after_all(f"play {card}" for card in played.split())
    assert entrant(level, 0).choose(deal.view(0)).what in ("P7", "P9")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_one_that_cannot_be_made_is_doubled_and_one_that_may_be_is_not(level):
    def answer(hand):
        deal = late_talk("pair", [hand, ""]).after_all(["announce pair", "pass"])
        return "kontra pair@1" in turn(level, deal)

    assert answer(STRONG)
    assert not answer("Z7 Z8 T7 T9 P7 P8 PA M7 ZU TU PO MO")


@pytest.mark.parametrize("rules", ALL_RULES[1:3], ids=rules_id)
def test_every_position_has_an_analysis_and_a_legal_choice(rules):
    for deal in odd_deal(2, with_all(rules))[:-1:5]:
        view = deal.view(deal.to_act)
        analysis = analyse(view, effort=0.02)
        assert {option.action for option in analysis.options} == set(view.legal_actions())
        assert all(isfinite(option.value + option.error) for option in analysis.options)
        assert all(entrant(level, 0).choose(view) in view.legal_actions() for level in LEVELS[:2])
