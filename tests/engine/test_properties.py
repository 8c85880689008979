import random

from hypothesis import given, settings
from hypothesis import strategies as st

from alsos_qt.engine import PACK, Action, Deal, IllegalAction, Verb
from alsos_qt.engine.cards import total_points
from alsos_qt.engine.events import Swapped
from alsos_qt.engine.progress import progress
from tests.positions import random_deals, random_rules

SEEDS = st.integers(0, 10**6)
RULES = SEEDS.map(random.Random).map(random_rules)
LONGEST_DEAL = 400  # three players' every figure, doubled five times, with the passes between


def in_talon(deal):
    discards = (card for holding in deal.state.holdings for card in holding.discards)
    return [*deal.table.talon.face_up, *deal.state.stock, *discards]


@given(RULES, SEEDS)
def test_every_deal_ends_and_the_32_cards_are_always_accounted_for(rules, seed):
    for deal in random_deals(rules, seed):
        held = [card for cards in (*deal.hands, *deal.state.packets) for card in cards]
        assert sorted([*held, *deal.table.played, *in_talon(deal)]) == sorted(PACK)
        assert len(in_talon(deal)) == len(deal.table.talon.face_up) + deal.table.talon.face_down
        assert len(deal.actions) < LONGEST_DEAL
    assert deal.result is not None


@given(RULES, SEEDS)
def test_the_points_and_the_scores_add_up(rules, seed):
    *_, deal = random_deals(rules, seed)
    result, trump = deal.result, deal.table.trump
    if result.last_trick is not None:
        left = total_points(in_talon(deal), trump)
        assert sum(result.trick_points) + left == (162 if trump else 130)
    if result.bets:
        assert sum(result.scores) == sum(bet.stake * len(bet.writers) for bet in result.bets)
    assert sum(map(result.payoff, range(rules.players))) == 0


@given(RULES, SEEDS)
def test_a_bet_that_is_shown_as_decided_ends_that_way(rules, seed):
    deals = list(random_deals(rules, seed))
    result = deals[-1].result
    made = {bet.id: bet.made for bet in result.bets}
    for table in (deal.table for deal in deals if not result.folded):
        if table.contract == result.contract:
            assert all(progress(table, bet).made in (None, made[bet.id]) for bet in table.bets)


@settings(max_examples=15)
@given(RULES, SEEDS)
def test_exactly_the_legal_actions_are_accepted(rules, seed):
    deals = list(random_deals(rules, seed))
    known = {action for deal in deals for action in deal.legal_actions()}
    known |= set(map(Action.parse, ["bid betli", "swap both", "meld bela", "fold", "discard ZA"]))
    for deal in deals[:-1]:
        view = deal.view(deal.to_act)
        assert {each for each in known if not view.refusal(each)} == set(deal.legal_actions())


def swapped(deal, seat, chance):
    """The same actions on a pack with two cards exchanged that the seat has never seen."""
    table = deal.table
    shown = {card for melds in table.melds for meld in melds for card in meld.cards(table.trump)}
    for event in table.events:
        shown |= set(getattr(event, "took", ())) if isinstance(event, Swapped) else set()
        shown |= {card for m in getattr(event, "melds", ()) for card in m.cards(table.trump or "Z")}
    hidden = [card for card in deal.view(seat).unseen if card not in shown]
    one, other = chance.sample(hidden, 2)
    pack = [{one: other, other: one}.get(card, card) for card in deal.pack]
    try:
        return Deal.start(deal.rules, pack, deal.dealer).after_all(deal.actions)
    except IllegalAction:
        return None


def test_two_deals_that_differ_only_in_hidden_cards_give_equal_views():
    chance, compared, verbs = random.Random(2), 0, set()
    for seed in range(120):
        rules = random_rules(random.Random(seed))
        for deal in list(random_deals(rules, seed))[:-4:3]:
            seat = chance.randrange(rules.players)
            if twin := swapped(deal, seat, chance):
                assert twin.view(seat) == deal.view(seat)
                assert twin.view(seat).legal_actions() == deal.view(seat).legal_actions()
                compared += 1
                verbs |= {action.verb for action in deal.actions}
    assert compared > 500
    assert {Verb.MELD, Verb.SWAP, Verb.DISCARD, Verb.KONTRA, Verb.PLAY} <= verbs
