"""Each answer is checked against the rule as the manual states it, not against the generator."""

from collections import Counter
from random import Random

import pytest

from alsos_qt.coach.drills import Topic, ask, next_topic
from alsos_qt.coach.drills.questions import Margin, Swap
from alsos_qt.engine import Contract, Figure, Reason, Rules

RULES = [
    Rules.preset("house", 2),
    Rules.preset("house", 3, plain_swap=True, bela_always_counts=True, kontra_limit=0),
    Rules.preset("classic", 2, points_abszolut=1000),
    Rules.preset("classic", 3),
]
each_rule_set = pytest.mark.parametrize("rules", RULES, ids=lambda r: f"{r.name}{r.players}")
WORTH = {"A": 11, "X": 10, "K": 4, "O": 3, "U": 2}


def questions(topic, rules, count=40):
    random = Random(1)
    return [ask(topic, rules, random) for _ in range(count)]


def test_a_card_is_offered_with_three_that_look_like_it():
    for question in questions(Topic.NAME, RULES[0]):
        assert len(set(question.choices)) == 4 and question.answer in question.choices


@each_rule_set
def test_playable_cards_follow_suit_or_trump(rules):
    asked = questions(Topic.PLAYABLE, rules)
    for question in asked:
        hand, table = question.view.hand, question.view.table
        of_suit = [{c for c in hand if c[0] == suit} for suit in (table.trick[0][0], table.trump)]
        allowed = of_suit[0] or of_suit[1] or set(hand)
        if table.bet("ultimo@0") and len(allowed) > 1:
            allowed -= {table.trump + "7"}
        assert question.answer == allowed
    reasons = {reason for question in asked for reason in question.reasons}
    assert reasons >= {Reason.MUST_FOLLOW_SUIT, Reason.MUST_TRUMP}


@each_rule_set
def test_the_highest_trump_or_the_highest_of_the_suit_led_takes_the_trick(rules):
    for question in questions(Topic.TRICK, rules):
        table, cards = question.table, question.table.tricks[-1].cards
        house_betli = table.contract is Contract.BETLI and rules.name == "house"
        order = [f"{table.trump}{rank}" for rank in "U9AXKO87"]
        order += [cards[0][0] + rank for rank in ("AKOUX987" if house_betli else "AXKOU987")]
        assert question.answer == next(card for card in order if card in cards)


@each_rule_set
def test_points_are_counted_with_the_trumps_and_the_last_trick(rules):
    for question in questions(Topic.COUNT, rules, 20):
        special = {f"{question.table.trump}U": 20, f"{question.table.trump}9": 14}
        total = sum(special.get(card, WORTH.get(card[1], 0)) for card in question.cards)
        assert question.answer == total + 10 * question.last_trick
        assert len(set(question.choices)) == 4 and question.answer in question.choices


@each_rule_set
def test_the_cards_of_the_melds_are_in_the_hand(rules):
    asked = questions(Topic.MELDS, rules)
    assert all(question.answer <= set(question.view.hand) for question in asked)
    assert 20 < sum(bool(question.answer) for question in asked) <= 40


@each_rule_set
def test_the_best_meld_stands_and_a_tie_goes_by_the_rule_set(rules):
    asked = questions(Topic.CONTEST, rules, 80)
    for question in asked:
        trump = question.table.trump
        first_best = max(question.entries, key=lambda entry: entry[1][0].strength(trump, rules))[0]
        void = question.margin is Margin.TIE and rules.name == "classic"
        assert question.answer == (None if void else first_best)
    assert {question.margin for question in asked} >= {Margin.KIND, Margin.RANK, Margin.TIE}


@each_rule_set
def test_an_exchange_needs_the_key(rules):
    asked = questions(Topic.EXCHANGE, rules, 60)
    for question in asked:
        talon = question.view.table.talon
        prize = talon.top[0] == talon.indicator[0] or talon.top[1] == "A"
        may = question.taken and question.key in question.view.hand
        plain = Swap.INDICATOR if may and rules.plain_swap else Swap.NONE
        assert question.answer == (Swap.BOTH if may and prize else plain)
    assert len({question.answer for question in asked}) == (3 if rules.plain_swap else 2)


@each_rule_set
def test_figures_are_both_made_and_lost(rules):
    asked = questions(Topic.FIGURE, rules, 30)
    assert 5 < sum(question.answer for question in asked) < 25
    for question in asked:
        if question.bet.bet.figure is Figure.NEGYVENNEGYES:
            assert question.answer == ({"ZA", "TA", "PA", "MA"} <= set(question.table.captured(0)))


@each_rule_set
def test_the_learner_writes_the_stakes_of_the_bets_made(rules):
    for question in questions(Topic.SETTLE, rules, 20):
        assert question.answer == sum(bet.stake for bet in question.result.bets if bet.made)
        assert len(set(question.choices)) == 4 and question.answer in question.choices


def test_a_missed_topic_comes_back_more_often():
    random = Random(1)
    drawn = Counter(next_topic(RULES[0], {Topic.COUNT: 4}, random) for _ in range(2600))
    assert set(drawn) == set(Topic)
    assert 4 < drawn[Topic.COUNT] / drawn[Topic.NAME] < 6.5


@each_rule_set
def test_easy_questions_hold_no_figure_betli_or_kontra(rules):
    random = Random(1)
    for _ in range(15):
        tables = [
            ask(topic, rules, random, easy=True).table for topic in (Topic.TRICK, Topic.SETTLE)
        ]
        for table in (*tables, ask(Topic.PLAYABLE, rules, random, easy=True).view.table):
            assert [(bet.figure, bet.kontras) for bet in table.bets] == [(Figure.GAME, 0)]
            assert table.contract is not Contract.BETLI


def test_no_topic_comes_twice_running_however_much_it_owes():
    random = Random(1)
    drawn = {next_topic(RULES[0], {Topic.COUNT: 50}, random, Topic.COUNT) for _ in range(200)}
    assert drawn == set(Topic) - {Topic.COUNT}
