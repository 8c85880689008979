"""Sampled deals obey every hard fact, and lean the way the talk points."""

from collections import Counter

import pytest

from alsos_qt.ai.core.sampling import Sampler
from alsos_qt.ai.encoding import cards_in, open_position, seen_position
from alsos_qt.ai.model import model_for
from alsos_qt.engine import PACK, Deal, Phase, Rules, Verb
from alsos_qt.engine.events import MeldsShown, Said, Swapped
from alsos_qt.engine.melds import BestMeld, find_melds
from alsos_qt.engine.phases.play import playable
from tests.ai.agreement import check_facts
from tests.ai.deals import dealt, odd_deal, until

HOUSE = Rules.preset("house", 2)


def sample(view, count, soft=True):
    model = model_for(view.rules.players) if soft else None
    sampler = Sampler(seen_position(view), view.seat, view.sizes, model, 1)
    return [sampler.draw().state()[1] for _ in range(count)]


def check_world(view, hidden):
    """Checks by the engine's own rules that the past could have happened with these hands."""
    table, trump = view.table, view.trump
    hands = [set(cards_in(bits)) for bits in hidden["hands"][: table.players]]
    piles = [*hidden["hands"], *hidden["packets"], hidden["stock"], hidden["discards"]]
    cards = [card for pile in piles for card in cards_in(pile)]
    assert sorted([*cards, *table.played, *table.talon.face_up]) == sorted(PACK)
    assert tuple(map(len, hands)) == view.sizes
    assert hands[view.seat] == set(view.hand)
    discards = set(cards_in(hidden["discards"]))
    whole = [set(hand) for hand in hands]
    for event in table.events:
        if isinstance(event, Said) and event.action.verb is Verb.PLAY:
            whole[event.seat].add(event.action.what)
    for event in reversed(table.events):
        if isinstance(event, Said) and event.action.verb is Verb.PLAY:
            hands[event.seat].add(event.action.what)
            if not table.trick:
                last = table.tricks[-1]
                table = table._replace(trick=last.cards, tricks=table.tricks[:-1])
            table = table._replace(trick=table.trick[:-1])
            assert event.action.what in playable(table, event.seat, sorted(hands[event.seat]))
        elif isinstance(event, Swapped):
            assert set(event.took) <= hands[event.seat] | discards
            assert all(card[0] != event.gave[0] for card in discards)
        elif table.contract == "betli":
            continue
        elif isinstance(event, MeldsShown):
            assert set(event.melds) <= set(find_melds(whole[event.seat], trump, view.rules))
        elif isinstance(event, Said) and isinstance(event.claim, BestMeld):
            assert event.claim in [
                m.claim(trump) for m in find_melds(whole[event.seat], trump, view.rules)
            ]
        elif isinstance(event, Said) and event.claim:
            kinds = [meld.kind for meld in find_melds(whole[event.seat], trump, view.rules)]
            assert event.claim.longest in [0, *(kind.size for kind in kinds if kind.is_sequence)]
            assert "vannak" in kinds or not event.claim.vannak
        elif isinstance(event, Said) and event.action.what == "ultimo":
            assert f"{trump}7" in hands[event.seat]


@pytest.mark.parametrize("soft", [True, False])
def test_after_any_odd_play_there_are_deals_that_fit_all_the_facts(soft):
    for seed in range(60):
        for deal in odd_deal(seed)[soft:-1:2]:
            view = deal.view(seed % deal.rules.players)
            for hidden in sample(view, 2, soft):
                check_world(view, hidden)


def test_no_fact_rules_out_the_true_deal():
    for seed in range(60):
        for deal in odd_deal(seed):
            check_facts(deal)


def test_without_beliefs_every_unseen_card_is_equally_likely():
    view = Deal.numbered(HOUSE, 1).view(0)
    held = Counter(
        card for world in sample(view, 3000, False) for card in cards_in(world["hands"][1])
    )
    assert set(held) == set(view.unseen)
    assert all(count / 3000 == pytest.approx(8 / 22, abs=0.035) for count in held.values())


def test_whoever_takes_and_announces_tuletroa_is_believed_to_hold_the_top_trumps():
    hands = ["ZA Z8 T7 T9 TK P8 PX PO Z9 TU P7 M8", "MU M9 M7 MA ZX TA PA PK ZK TX P9 Z7"]
    deal = until(dealt(HOUSE, hands, "MK", "T8", "take"), Phase.LATE_TALK, 1)
    worlds = sample(deal.after_all(["announce tuletroa", "pass"]).view(0), 300)
    assert sum("MU" in cards_in(world["hands"][1]) for world in worlds) > 0.8 * len(
        worlds
    )  # by chance: 2 in 3


def test_the_networks_see_no_more_with_the_other_hands_filled_in():
    """Playouts hand them a whole deal, of which they must read one seat's part only."""
    for seed in range(40):
        for deal in odd_deal(seed)[:-1]:
            model = model_for(deal.rules.players)
            whole, seen = open_position(deal), seen_position(deal.view(deal.to_act))
            if deal.phase is not Phase.PLAY:
                assert whole.weigh_talk(model) == seen.weigh_talk(model), seed
            if deal.phase in (Phase.FIRST_TRICK, Phase.PLAY):
                assert whole.score_cards(model) == seen.score_cards(model), seed
