"""The drills under a family's options, each answer checked against the rule as it is written."""

from random import Random

import pytest

from alsos_qt.coach.drills import Topic, ask, next_topic, topics
from alsos_qt.coach.drills.questions import Margin
from alsos_qt.engine import Contract, Figure, Reason, Rules
from alsos_qt.engine.cards import total_points
from tests.positions import random_rules

KINDS = ["bela", "terc", "kvart", "vannak", "kvint", "szekszt", "szept", "okt"]
NATURAL, PLAIN, TRUMPS = "789XUOKA", "789UOKXA", "78OKXA9U"


def questions(topic, rules, count):
    random = Random(1)
    return [ask(topic, rules, random) for _ in range(count)]


def mixed(topic, count):
    """A question under each of so many mixtures of options."""
    random = Random(4)
    for rules in (random_rules(random) for _ in range(count)):
        if topic in topics(rules):
            yield rules, ask(topic, rules, random)


def only(rules, *figures):
    """These rules without any other figure, and without betli."""
    others = (each for each in rules.figures if each not in (Figure.GAME, *figures))
    return rules.changed(**{f"stake_{each}": 0 for each in others})


@pytest.mark.parametrize("preset", ["house", "classic"])
def test_with_every_figure_and_betli_off_only_the_game_is_asked_about(preset):
    rules, random = only(Rules.preset(preset, 3, betli_overtake=True)), Random(1)
    drawn = {next_topic(rules, {Topic.FIGURE: 6}, random) for _ in range(200)}
    assert drawn == set(topics(rules)) == set(Topic) - {Topic.FIGURE}
    tables = [each.view.table for each in questions(Topic.PLAYABLE, rules, 12)]
    tables += [each.table for each in questions(Topic.TRICK, rules, 30)]
    tables += [each.table for each in questions(Topic.SETTLE, rules, 5)]
    assert {table.figure_of(bet) for table in tables for bet in table.bets} == {Figure.GAME}


def test_kassza_and_betli_are_no_matter_for_the_drill_on_figures():
    assert Topic.FIGURE not in topics(only(Rules.preset("classic"), Figure.KASSZA, Figure.BETLI))


@pytest.mark.parametrize(
    "rules",
    [
        Rules.preset("house", 2, betli_overtake=True),
        Rules.preset("house", 3, betli_overtake=True, betli_bid=True),
        Rules.preset("classic", 3, betli_overtake=True),
    ],
)
def test_in_betli_only_the_cards_that_overtake_may_be_played(rules):
    asked = questions(Topic.PLAYABLE, rules, 30)
    order = NATURAL if rules.name == "house" else PLAIN
    for question in (each for each in asked if each.view.table.contract is Contract.BETLI):
        trick = question.view.table.trick
        best = max(order.index(rank) for suit, rank in trick if suit == trick[0][0])
        following = {card for card in question.view.hand if card[0] == trick[0][0]}
        higher = {card for card in following if order.index(card[1]) > best}
        assert question.answer == (higher or following)
    assert any(Reason.MUST_OVERTAKE in each.reasons for each in asked)
    easy = (ask(Topic.PLAYABLE, rules, Random(seed), easy=True) for seed in range(10))
    assert all(each.view.table.contract is not Contract.BETLI for each in easy)


def test_four_low_cards_are_shown_but_are_no_meld():
    asked = questions(Topic.MELDS, Rules.preset(low_vannak=False), 150)
    for question in asked:
        ranks = [rank for _, rank in question.view.hand]
        assert question.void_four == (4 in (ranks.count("7"), ranks.count("8")))
        assert not {"vannak:7", "vannak:8"} & set(map(str, question.melds))
    assert any(each.void_four for each in asked)


def test_the_contest_of_melds_goes_by_kind_and_the_options_whatever_the_points():
    margins = set()
    for rules, question in mixed(Topic.CONTEST, 250):
        table = question.table

        def ranking(meld, rules=rules, trump=table.trump):
            in_trumps = len(meld.top) == 2 and meld.top[0] == trump
            height = (TRUMPS if meld.kind == "vannak" else NATURAL).index((meld.top or "K")[-1])
            return {
                Margin.KIND: KINDS.index(meld.kind),
                Margin.TRUMP_FIRST: in_trumps and rules.trump_meld_wins,
                Margin.RANK: height,
                Margin.TRUMP: in_trumps,
            }

        (winner, best), (_, second), *_ = sorted(
            ((seat, ranking(melds[0])) for seat, melds in question.entries),
            key=lambda entry: list(entry[1].values()),
            reverse=True,
        )
        margin = next((each for each in best if best[each] != second[each]), Margin.TIE)
        void = margin is Margin.TIE and rules.name == "classic"
        assert (question.margin, question.answer) == (margin, None if void else winner)
        margins.add(margin)
        if rules.name == "house":
            first = table.declarer if rules.declarer_first else table.forehand
            turns = [(first - seat) % rules.players for seat, _ in question.entries]
            assert turns == sorted(turns)
    assert margins == set(Margin)


def made_as_written(figure, table):
    own, trump = set(table.captured(0)), table.trump
    points = total_points(own, trump) + 10 * (table.tricks[-1].winner == 0)
    last_but_one = table.tricks[-2]
    return {
        "uhu": last_but_one.winner == 0
        and last_but_one.card_of(0) == ("PA" if trump == "T" else "TA"),
        "szaztizenegy": points >= 111,
        "szazhusz": points >= 120,
        "tuletroa": {trump + rank for rank in "A97"} <= own,
    }[figure]


@pytest.mark.parametrize("figure", ["uhu", "szaztizenegy", "szazhusz", "tuletroa"])
@pytest.mark.parametrize(("preset", "players"), [("house", 2), ("classic", 3)])
def test_a_familys_figures_are_both_made_and_lost(preset, players, figure):
    rules = Rules.preset(preset, players, tuletroa_ace=True, **{f"stake_{figure}": 3})
    asked = questions(Topic.FIGURE, only(rules, figure), 10)
    assert [each.answer for each in asked] == [made_as_written(figure, e.table) for e in asked]
    assert {each.answer for each in asked} == {True, False}


def test_the_settling_pools_the_defenders_and_doubles_for_the_bela_as_the_rules_say():
    lost_by_pooling = figures_doubled = 0
    for rules, question in mixed(Topic.SETTLE, 200):
        result = question.result
        own, *others = map(sum, zip(result.trick_points, result.meld_points, strict=True))
        won = own > (sum(others) if rules.defenders_pool else max(others))
        lost_by_pooling += own > max(others) and not won
        bela = rules.name == "house" and any(m.kind == "bela" for ms in result.melds for m in ms)
        score = 0
        for settled in result.bets:
            bet, game = settled.bet, settled.bet.figure is Figure.GAME
            assert bet.figure in rules.figures
            if rules.name == "house":
                doubled = bela and (game or rules.bela_doubles_all)
                figures_doubled += doubled and not game
                assert bet.stake == rules.stake(bet.figure) * 2 ** (doubled + bet.kontras)
            score += bet.stake * (won if game else settled.made)
        assert question.answer == score and len(set(question.choices)) == 4
    assert lost_by_pooling and figures_doubled
