"""Under random mixtures of a family's options, hints are legal and stated facts are true."""

from random import Random

import pytest

from alsos_qt.coach.card_choices import contrast
from alsos_qt.coach.card_pair import CardPair
from alsos_qt.coach.card_reasons import card_reasons
from alsos_qt.coach.explaining import explain
from alsos_qt.coach.hints import hint
from alsos_qt.coach.knowledge import ceilings, held_or_discarded, may_hold, surely_held
from alsos_qt.coach.possible_hands import possible_hands
from alsos_qt.coach.reasons import bets, chances, ducking, hand, melds, named_tricks, tricks
from alsos_qt.coach.stacked_deals import stacked, word_for
from alsos_qt.engine import Deal, Figure, Phase, Verb
from alsos_qt.engine.actions import PASS
from alsos_qt.engine.progress import progress
from tests.coach.advising import StandIn, opinion
from tests.coach.truth import contrast_holds, holds, plays, word_holds
from tests.positions import random_deals, random_rules

# Each with how far the hand leans toward it: far enough to stay open, and not to be sure.
AIMS = [(Figure.UHU, 0.3), (Figure.BETLI, 0.5), (Figure.SZAZTIZENEGY, 0.3), (Figure.ULTIMO, 0.5)]


def aimed_deal(rules, figure, lean, random):
    """Every position from the figure's announcement on. The cards that it needs mostly wait."""
    tries = (stacked(rules, figure, 0, lean, random) for _ in range(50))
    deal = next(filter(None, tries))
    yield deal
    deal = deal.after(word_for(figure, rules))
    while deal.to_act is not None and progress(deal.table, deal.table.bets[-1]).made is None:
        yield deal
        cards, saved = plays(deal), figure.held_cards(deal.table.trump)
        if len(deal.hands[deal.to_act]) > 2:
            suits = {card[0] for card in saved}
            cards = [each for each in cards if each.what not in saved] or cards
            cards = [each for each in cards if each.what[0] not in suits] or cards
        if figure is Figure.BETLI and deal.to_act == 0:
            cards = sorted(cards, key=lambda each: deal.table.strength(each.what))[:1]
        deal = deal.after(random.choice(cards) if cards else PASS)


def passed_out(rules, number):
    deal = Deal.numbered(rules, number)
    while deal.phase in (Phase.TAKING, Phase.BIDDING):
        deal = deal.after(PASS)
    return deal


@pytest.fixture(scope="module")
def positions():
    found = []
    for seed in range(60):
        random = Random(seed)
        rules, (figure, lean) = random_rules(random), AIMS[seed % len(AIMS)]
        found += [passed_out(rules, seed)] if seed % 3 else random_deals(rules, seed)
        found += aimed_deal(rules.changed(**{f"stake_{figure}": 3}), figure, lean, random)
    return [deal for deal in found if len(deal.legal_actions()) > 1]


def test_what_is_said_of_a_card_is_true(positions):
    checked, random = set(), Random(1)
    for deal in filter(plays, positions):
        late = len(deal.hands[deal.to_act]) < 4
        view = random.choice((deal.view, deal.view, deal.open_view))(deal.to_act)
        for action in plays(deal) if late else [random.choice(plays(deal))]:
            for reason in card_reasons(view, action.what):
                verdict = holds(reason, deal, action)
                assert verdict is not False, (reason, deal.rules, deal.hands, deal.table.trick)
                checked |= {type(reason)} if verdict else set()
        for one, other in [random.sample(plays(deal), 2)] if len(plays(deal)) > 1 else ():
            for reason in contrast(CardPair(view, one.what, other.what)).reasons:
                verdict = contrast_holds(reason, deal)
                assert verdict is not False, (reason, deal.rules, deal.hands, deal.table.trick)
                checked |= {type(reason)} if verdict else set()
    assert checked >= {
        *(bets.ReachesPoints, bets.DeniesPoints, tricks.Feeds),
        *(ducking.MustOvertake, ducking.StaysUnder, ducking.ShedsHigher, ducking.SuitRank),
        *(named_tricks.KeepsForTrick, named_tricks.GainsLead, named_tricks.DecidesBet),
        *(named_tricks.NowOrNever, named_tricks.GivesUp, named_tricks.ForcesOut),
    }


def test_what_is_said_of_a_word_is_true(positions):
    checked = set()
    for deal in (each for each in positions if each.phase is not Phase.PLAY):
        view, legal = deal.view(deal.to_act), deal.legal_actions()
        said = [each for each in legal if each.verb is not Verb.PLAY]
        odds = {str(each): {"game": 0.4, f"{each.what}@{view.seat}": 0.4} for each in said}
        for action in said:
            for reason in explain(view, opinion(view, {str(action): 1}, chances=odds)).reasons:
                verdict = word_holds(reason, deal, action)
                assert verdict is not False, (reason, deal.rules, deal.hands, action)
                checked |= {type(reason)} if verdict else set()
    assert checked >= {
        *(
            bets.DoubledByBela,
            bets.PointsPooled,
            bets.Uncatchable,
            bets.Catchable,
            chances.OtherRung,
        ),
        *(hand.HighestCards, hand.NoDucking, named_tricks.SuitGuards),
        *(melds.MeldsAdd, melds.MeldsOnlyBlock, melds.BelaCounts, melds.MeldBalance),
    }


def test_what_a_view_proves_about_the_other_hands_is_so(positions):
    capped = 0
    for deal in positions:
        view = deal.view(deal.to_act)
        for seat in set(range(deal.table.players)) - {view.seat}:
            cards, discards = set(deal.hands[seat]), deal.state.holdings[seat].discards
            assert surely_held(view, seat) <= cards <= may_hold(view, seat)
            assert held_or_discarded(view, seat) <= cards.union(discards)
            for top in ceilings(view, seat):
                suit = [view.table.strength(card) for card in cards if card[0] == top[0]]
                assert max(suit, default=0) < view.table.strength(top)
                capped += 1
        if len(view.hand) == 2:
            assert deal.hands in possible_hands(view)
    assert capped


def test_a_hint_is_a_legal_turn_with_reasons(positions):
    analyser = StandIn()
    talk = [deal for deal in positions if deal.phase is not Phase.PLAY]
    for deal in Random(1).sample(talk, 40) + Random(1).sample(positions, 20):
        for advice in hint(deal.view(deal.to_act), analyser=analyser):
            assert advice.reasons
            assert {each.action for each in advice.analysis.options} == {*deal.legal_actions()}
            deal = deal.after(advice.action)
