from random import Random

import pytest

from alsos_qt.coach.arranging import Arrangement, Slot, SlotKind, contracts, slots
from alsos_qt.coach.figure_practice import LEAST_CHANCE, practice_deal
from alsos_qt.coach.stacked_deals import figures_of, quiet_action, stacked, word_for
from alsos_qt.engine import PACK, Contract, Figure, Phase, Rules
from tests.coach.advising import StandIn, believing, every_table, giving, opinion


@every_table
def test_every_placed_card_is_dealt_to_its_place(rules):
    cards = dict(zip(slots(rules.players), Random(1).sample(PACK, 32), strict=False))
    for dealer in range(rules.players):
        deal = Arrangement(rules, dealer, cards=cards).deal(Random(1))
        talon = deal.table.talon
        assert (deal.dealer, deal.phase) == (dealer, Phase.TAKING)
        for slot, card in cards.items():
            assert (
                card
                in {
                    SlotKind.FIRST: deal.hands[slot.seat],
                    SlotKind.PACKET: deal.state.packets[slot.seat],
                    SlotKind.INDICATOR: [talon.indicator],
                    SlotKind.TOP: [talon.top],
                }[slot.kind]
            )


def test_empty_places_are_filled_at_random():
    arrangement = Arrangement(Rules.preset("house", 2), cards={Slot(SlotKind.FIRST): "MU"})
    one, another = arrangement.deal(Random(1)), arrangement.deal(Random(2))
    assert "MU" in set(one.hands[0]) & set(another.hands[0])
    assert one.hands != another.hands


@every_table
def test_any_seat_can_be_declarer_in_any_contract(rules):
    for declarer in range(rules.players):
        for contract in (None, *contracts(rules)):
            placed = {Slot(SlotKind.INDICATOR): "P8"}
            table = Arrangement(rules, 1, declarer, contract, placed).deal(Random(1)).table
            assert (table.declarer, table.contract) == (declarer, contract or Contract("P"))


def test_other_rules_drop_what_they_have_no_place_for():
    placed = {Slot(SlotKind.FIRST, 0): "MU", Slot(SlotKind.FIRST, 2): "M9"}
    arrangement = Arrangement(Rules.preset("classic", 3), 2, 2, Contract.BETLI, placed)
    arrangement.set_rules(house := Rules.preset("house", 2))
    assert arrangement == Arrangement(house, 1, None, None, {Slot(SlotKind.FIRST, 0): "MU"})


@every_table
def test_a_deal_can_be_stacked_for_every_figure_up_to_its_announcement(rules):
    for figure in figures_of(rules):
        deals = (stacked(rules, figure, 0, 2, Random(seed)) for seed in range(20))
        deal = next(filter(None, deals))
        assert deal.to_act == 0
        assert word_for(figure, rules) in deal.legal_actions()


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_a_practice_deal_is_the_first_whose_figure_is_likely_enough(preset):
    word, chances = "announce ultimo", iter([0.1, LEAST_CHANCE - 0.01])
    analyser = StandIn(
        lambda view, *_: opinion(view, {word: 1}, 0, giving(word, next(chances, LEAST_CHANCE)))
    )
    deal = practice_deal(Rules.preset(preset, 3), Figure.ULTIMO, 0, Random(1), analyser=analyser)
    assert deal.view(0) == analyser.seen[2] != analyser.seen[1]


def test_a_deal_is_preferred_in_which_the_hint_says_the_figure():
    def think(view, *_):
        best = "announce szazas" if view == analyser.seen[0] else "announce abszolut"
        return opinion(view, {best: 1}, chances=giving("announce abszolut", 1))

    analyser, rules = StandIn(think), Rules.preset("house", 2)
    deal = practice_deal(rules, Figure.ABSZOLUT, 0, Random(1), analyser=analyser)
    assert deal.view(0) == next(view for view in analyser.seen if view != analyser.seen[0])


def test_a_figure_that_the_rules_put_out_of_reach_has_no_deal():
    analyser, rules = believing(chances=giving("announce szazas", 0.0)), Rules.preset("house", 2)
    assert practice_deal(rules, Figure.SZAZAS, 0, Random(1), analyser=analyser) is None


@every_table
@pytest.mark.parametrize("figure", [Figure.ULTIMO, Figure.SZAZAS])
def test_the_others_melds_do_not_lose_the_game_of_a_practice_deal(rules, figure):
    word = f"announce {figure}"
    analyser = believing({word: 1}, chances=giving(word, 1))
    for seed in range(8):
        deal = practice_deal(rules, figure, 0, Random(seed), analyser=analyser)
        while deal.phase is not Phase.PLAY:
            deal = deal.after(quiet_action(deal, Random(seed), melds=True))
        own, *others = map(deal.table.meld_points, range(rules.players))
        assert max(others) - own <= 20
