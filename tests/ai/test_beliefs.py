"""Sampled deals obey every hard fact, and lean the way the talk points."""

from collections import Counter
from math import log
from statistics import fmean

import pytest

from alsos_qt.ai.core.sampling import Sampler
from alsos_qt.ai.encoding import cards_in, mask, open_position, seen_position
from alsos_qt.ai.model import model_for
from alsos_qt.ai.regulars import Regular, Style
from alsos_qt.ai.thought import Thought
from alsos_qt.engine import PACK, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.events import MeldsShown, Said, Swapped
from alsos_qt.engine.melds import BestMeld, find_melds
from alsos_qt.engine.phases.play import playable
from tests.ai.agreement import check_facts
from tests.ai.deals import dealt, odd_deal, until
from tests.benchmarks.ai_lures import BEST, SURE, late_talk
from tests.benchmarks.entrants import played, policy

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
            hands[event.seat] |= discards | {event.gave}
            assert set(event.took) <= hands[event.seat]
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
        elif isinstance(event, Said) and event.action.verb is Verb.ANNOUNCE:
            assert set(Figure(event.action.what).held_cards(trump)) <= hands[event.seat]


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


def ever_held(deal, viewer, seat, count=400):
    """For each card, the share of the viewer's sampled deals in which the seat holds it."""
    check_facts(deal)
    view = deal.view(viewer)
    worlds = sample(view, count // 2) + sample(view, count // 2, soft=False)
    for world in worlds[::20]:
        check_world(view, world)
    held = Counter(card for world in worlds for card in cards_in(world["hands"][seat]))
    return {card: held[card] / count for card in view.unseen}


@pytest.mark.parametrize("must", [True, False])
def test_who_does_not_overtake_in_betli_has_no_card_that_would_have(must):
    rules = Rules.preset("house", 3, betli_overtake=must)
    deal = dealt(rules, ["Z7 T7 T8 T9 TX TU TO TK TA", "Z9", "ZO"], "MK", "P8", "take")
    deal = until(until(deal, Phase.LATE_TALK, 1).after("announce betli"), Phase.PLAY, 1)
    held = ever_held(deal.after_all(["play Z9", "play ZO", "play Z7"]), 2, 0)
    assert all(bool(held[card]) != must for card in ("ZK", "ZA"))
    assert all(held[card] for card in ("ZX", "ZU")), "these beat only the lead"


def early_uhu(hands, words):
    deal = dealt(Rules.preset("classic", 3, stake_uhu=2), hands, "MK", "ZA", "take, announce uhu")
    deal = until(deal, Phase.EXCHANGE, 1).after_all(words)
    while deal.phase is Phase.DISCARD:
        deal = deal.after(max(deal.legal_actions(), key=lambda action: action.what == "TA"))
    return deal


def test_the_announcer_of_uhu_holds_the_ace_unless_it_has_discarded_since():
    assert ever_held(early_uhu(["", "TA", "M7"], ["pass", "swap both"]), 0, 1)["TA"] == 1
    discarded = early_uhu(["", "TA M7", ""], ["swap both"])
    assert "TA" in discarded.view(1).holding.discards
    assert 0 < ever_held(discarded, 0, 1)["TA"] < 1
    assert ever_held(discarded, 0, 2)["TA"] == 0


def melds_believed(deal, viewer, seat):
    """The seat's best meld in each sampled deal, as a claim."""
    check_facts(deal)
    view = deal.view(viewer)
    hands = (cards_in(world["hands"][seat]) for world in sample(view, 400))
    found = (find_melds(hand, view.trump, view.rules) for hand in hands)
    return [melds[0].claim(view.trump) for melds in found if melds]


def test_where_trump_melds_win_a_plain_claim_speaks_against_any_trump_run_of_its_length():
    def trump_tercs(wins):
        rules = Rules.preset("house", 2, trump_meld_wins=wins)
        hands = ["Z7 Z9 ZU T7 T9 TU TK P7 P9 PU PK MK", "ZO ZK ZA"]
        deal = until(dealt(rules, hands, "MA", "T8", "take"), Phase.MELDS, 1)
        worlds = sample(deal.after("meld terc:ZA").view(0), 400)
        found = (find_melds(cards_in(world["hands"][1]), "M", rules) for world in worlds)
        return sum(any(m.kind == "terc" and m.top[0] == "M" for m in melds) for melds in found)

    assert trump_tercs(True) < trump_tercs(False) / 4


def test_without_low_vannaks_a_claimed_one_is_of_a_higher_rank():
    def ranks(low):
        rules = Rules.preset("classic", 2, low_vannak=low)
        hands = ["ZX TX PX ZU TU ZO TO PO ZK TK ZA TA", "Z9 T9 P9 M9"]
        deal = until(dealt(rules, hands, "MK", "PK", "take"), Phase.FIRST_TRICK, 1)
        worlds = sample(deal.after("meld vannak:9").view(0), 100, soft=False)
        hands = [cards_in(world["hands"][1]) for world in worlds]
        return {sum(card[1] == "9" for card in hand) == 4 for hand in hands}

    assert (ranks(True), ranks(False)) == ({True, False}, {True})


@pytest.mark.parametrize("first", [True, False])
def test_a_pass_before_the_better_meld_speaks_against_a_meld_and_one_after_it_does_not(first):
    """Seat 1 is forehand and passes; the declarer has a kvint."""
    rules = Rules.preset("house", 2, declarer_first=first)
    deal = dealt(rules, ["ZX ZU ZO ZK ZA T7 T9 P7 P9 M7 M9 MU", ""], "MK", "T8", "pass, take")
    deal = until(until(deal, Phase.MELDS, 0).after("meld kvint:ZA"), Phase.LATE_TALK, 0)
    assert (len(melds_believed(deal, 0, 1)) > 250) == first


def test_a_betli_that_was_bid_tells_nothing_of_melds_or_the_key():
    rules = Rules.preset("house", 2, betli_bid=True, plain_swap=True)
    deal = until(dealt(rules, ["", ""], "MK", "MA"), Phase.BETLI_BIDDING, 1).after("bid betli")
    view = until(deal, Phase.PLAY, 1).view(0)
    worlds = sample(view, 2000, soft=False)
    held = Counter(card for world in worlds for card in cards_in(world["hands"][1]))
    assert all(held[card] / 2000 == pytest.approx(12 / 18, abs=0.04) for card in view.unseen)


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


def true_deals_weight(**trust):
    """The mean logarithm of the true deal's weight among sampled ones, late in good play."""
    gains, player = [], Regular(Style())
    for number in range(60):
        end = played(Deal.numbered(HOUSE, number), [lambda d: player.choose(d.view(d.to_act))] * 2)
        for deal in [each for each in end.positions() if each.phase is Phase.PLAY][12:13]:
            view = deal.view(0)
            sampler = Sampler(seen_position(view), 0, view.sizes, model_for(2), 1, **trust)
            true = sampler.weigh(open_position(deal))
            drawn = [sampler.weigh(sampler.draw()) for _ in range(40)]
            gains.append(log(true / fmean([true, *drawn])))
    return fmean(gains)


def test_the_cards_that_were_played_point_to_the_true_deal():
    assert true_deals_weight() > true_deals_weight(careless=1) + 0.1


def test_a_figure_is_taken_at_its_word_although_no_meld_bears_it_out():
    """Any five of összes adu's six trumps hold a terc, which this declarer has not shown."""
    six = mask(BEST)
    for index in range(4):
        view = late_talk(index, 2, policy("club", 0), True).after_all([SURE[1], "pass"]).view(0)
        thought = Thought(view, 0)
        held = [(w.hand(1) & six).bit_count() for b in range(8) for w in thought.worlds(b)]
        assert fmean(count >= 5 for count in held) > 0.85


def test_likely_deals_obey_the_facts_and_depend_only_on_their_batch():
    for seed in range(20):
        for deal in odd_deal(seed)[3:-1:7]:
            view = deal.view(seed % deal.rules.players)
            model = model_for(view.rules.players)
            sampler = Sampler(seen_position(view), view.seat, view.sizes, model, 1)
            first, _, again = ([w.state()[1] for w in sampler.likely(b, 2, 8)] for b in (0, 1, 0))
            assert first == again
            for hidden in first:
                check_world(view, hidden)
