from collections import Counter
from math import isfinite
from threading import Event

import pytest

from alsos_qt.ai import Cancelled, make_player
from alsos_qt.ai.analysis import analyse
from alsos_qt.ai.open_hand import card_values
from alsos_qt.engine import Action, Deal, Phase, Rules, Verb
from alsos_qt.engine.dealing import stack_pack
from tests import positions
from tests.ai.deals import ALL_RULES, dealt, odd_deal, until

HOUSE = Rules.preset("house", 2)
STRONG = "MU M9 MA MX ZA TA PA PX M7 MO ZX T9"
WEAK = "Z7 Z9 ZK T7 TU TK P8 PO ZO TX P7 M8"


def test_every_legal_action_and_every_bet_gets_a_figure_from_every_view():
    phases = set()
    seen = Counter()
    for seed in range(100):
        for deal in odd_deal(seed):
            kind = deal.phase, deal.rules.name, deal.rules.players, deal.table.trump is None
            seen[kind] += 1
            if seen[kind] not in (1, 6, 15):
                continue
            for seat in {deal.to_act or 0, 1}:
                view = deal.view(seat)
                analysis = analyse(view, effort=0.02)
                values = [option.value for option in analysis.options]
                assert {option.action for option in analysis.options} == set(view.legal_actions())
                assert values == sorted(values, reverse=True)
                assert all(isfinite(option.value + option.error) for option in analysis.options)
                assert not values or (analysis.value, analysis.best.error) == (values[0], 0)
                bets = {bet.id for bet in view.table.bets} | {
                    action.what if action.what == "betli" else f"{action.what}@{seat}"
                    for action in view.legal_actions()
                    if action.verb is Verb.ANNOUNCE
                }
                assert set(analysis.chances) == bets
                assert all(0 <= chance <= 1 for chance in analysis.chances.values())
            phases.add(deal.phase)
    assert phases >= set(Phase) - {Phase.THROW_IN, Phase.PICK_UP, Phase.SHOW_MELDS}


@pytest.mark.parametrize(
    ("players", "stock", "held"), [(2, "MU M9 MA TA PA MX", 19), (3, "MU TA PA", 13)]
)
def test_a_long_exchange_may_take_the_whole_talon(players, stock, held):
    pack = stack_pack([[], ["M7"], []][:players], "MK", "ZA", stock=stock.split())
    deal = Deal.start(Rules.preset("classic", players), pack).after("take")
    deal = until(deal, Phase.EXCHANGE, 1).after("swap both")
    assert len(deal.hands[1]) == held
    while deal.phase is Phase.DISCARD:
        assert isfinite(analyse(deal.view(0), effort=0.02).value)
        deal = deal.after(analyse(deal.view(1), effort=0.02).best.action)
    assert make_player("master").choose(deal.view(1)) in deal.legal_actions()


def test_a_finished_deal_is_worth_its_payoff():
    for seed in range(20):
        deal = odd_deal(seed)[-1]
        assert analyse(deal.view(0)).value == deal.result.payoff(0)


def test_a_forced_last_card_is_worth_what_it_brings_if_all_is_known():
    deal = odd_deal(3, ALL_RULES[0])[-2]
    assert analyse(deal.view(deal.to_act)).value == pytest.approx(*card_values(deal).values())


def test_a_sure_figure_gains_its_stake_and_a_hopeless_one_loses_at_least_that():
    deal = until(dealt(HOUSE, [WEAK, STRONG], "MK", "T8", "take"), Phase.LATE_TALK, 1)
    analysis = analyse(deal.view(1))
    assert analysis.chances["game"] > 0.9
    assert analysis.chances["tuletroa@1"] > 0.9
    assert analysis.chances["csalad@1"] < 0.03  # the trump king lies on the talon
    assert analysis.value - analysis.option(Action.parse("pass")).value > 1.5
    assert analysis.value - analysis.option(Action.parse("announce csalad")).value > 1.5


def test_a_sure_betli_is_worth_its_stake_and_no_more():
    hands = ["ZO ZK ZA TO TK TA PO PK M9 MX MO MA", "Z7 Z8 Z9 ZU T7 T9 P7 P8 PX M7 M8 MU"]
    analysis = analyse(until(dealt(HOUSE, hands, "MK", "T8", "take"), Phase.LATE_TALK, 1).view(1))
    assert str(analysis.best.action) == "announce betli"
    assert analysis.value == pytest.approx(10, abs=1)
    assert analysis.chances["betli"] > 0.95


def test_an_analysis_repeats_and_ignores_open_hands():
    deal = until(dealt(HOUSE, [WEAK, STRONG], "MK", "T8", "take"), Phase.PLAY, 1)
    assert analyse(deal.view(1), 3, 0.2) == analyse(deal.open_view(1), 3, 0.2)


def test_an_analysis_can_be_cancelled():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        analyse(odd_deal(0)[0].view(0), cancel=cancel)


def test_a_defenders_kassza_and_the_game_have_opposite_chances():
    hands = "MK MO M7 ZU ZO ZK ZA T7 T9 TU P7 P9", "P8 PX PO PK PA T8 TX TO TA M9 MX MA"
    deal = positions.dealt(*hands, preset="classic", said="pass, take")
    deal = positions.until(deal, Phase.FIRST_TRICK)
    deal = positions.say(deal, "announce kassza, play P7, play P8")
    chances = analyse(positions.until(deal, Phase.PLAY).view(0)).chances
    assert 0 < chances["game"] < 1
    assert chances["game"] + chances["kassza@0"] == pytest.approx(1)
