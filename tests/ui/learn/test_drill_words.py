"""What the drills show and explain under a family's options."""

from random import Random

import pytest

from alsos_qt.coach.drills import Topic, ask, topics
from alsos_qt.coach.drills.questions import Margin
from alsos_qt.engine import Contract, Figure, Reason, Rules
from alsos_qt.ui.learn.exhibits import exhibits_of
from alsos_qt.ui.navigation import routes
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.learn.drills import differences_note
from alsos_qt.ui.text.learn.questions import wording_of
from tests.positions import random_rules
from tests.ui.signs import with_signs

pytestmark = pytest.mark.usefixtures("prefs")


def first(topic, rules, wanted):
    return next(filter(wanted, (ask(topic, rules, Random(seed)) for seed in range(400))))


def why(question):
    return wording_of(question).explanation


@pytest.mark.parametrize("language", ["en", "hu"])
def test_under_any_rules_every_question_is_worded_whole(language):
    set_language(language)
    random = Random(language)
    for rules in [random_rules(random) for _ in range(12)]:
        for topic in topics(rules):
            question = ask(topic, rules, random, easy=random.random() < 0.3)
            words = wording_of(question)
            assert words.explanation and "{" not in words.question + words.explanation + words.facts
            assert not words.choices or question.answer in words.choices
            assert any(exhibits_of(question))


def test_a_meld_wins_by_its_kind_even_if_it_is_worth_less():
    def kvart_over_terc(question):
        return [meld.kind for meld in question.leading] == ["kvart", "terc"]

    usual, odd = (
        first(Topic.CONTEST, Rules.preset(points_terc=n), kvart_over_terc) for n in (20, 60)
    )
    assert why(usual).startswith("Any kvart beats any terc. ")
    assert why(odd).startswith("Any kvart beats any terc, though it is worth no more.")


def test_a_trump_sequence_is_not_said_to_win_by_its_top_card():
    rules = Rules.preset(trump_meld_wins=True)
    question = first(Topic.CONTEST, rules, lambda each: each.margin is Margin.TRUMP_FIRST)
    assert "in trumps wins, whatever their top cards" in why(question)


def test_four_low_cards_are_explained_and_the_bela_has_its_name():
    words = wording_of(first(Topic.MELDS, Rules.preset(low_vannak=False), lambda q: q.void_four))
    assert "four sevens or four eights are no meld" in words.explanation
    for preset, name in (("house", "béla kassza"), ("classic", "béla")):
        question = first(Topic.MELDS, Rules.preset(preset), lambda each: each.view.trump)
        assert f"The {name} is a meld too." in wording_of(question).question


def test_overtaking_is_explained_with_the_order_of_the_cards():
    rules = Rules.preset(betli_overtake=True)
    must = why(first(Topic.PLAYABLE, rules, lambda each: Reason.MUST_OVERTAKE in each.reasons))
    assert "in betli you must" in must and "ace, king, over, under, ten, nine" in must
    assert "cannot beat" not in must

    def under_an_ace(question):
        table = question.view.table
        return table.contract is Contract.BETLI and table.trick[0][1] == "A"

    assert "You cannot beat the cards" in why(first(Topic.PLAYABLE, rules, under_an_ace))


def test_uhu_is_explained_with_the_ace_that_stands_in_for_a_trump():
    def uhu_in_tok(question):
        return question.bet.bet.figure is Figure.UHU and question.table.trump == "T"

    told = why(first(Topic.FIGURE, Rules.preset(stake_uhu=5), uhu_in_tok))
    assert (
        with_signs("With bells as trumps, it is the heart ace.") in told
        and with_signs("result:** the heart ace") in told
    )


def test_pooled_points_are_added_up_in_the_explanation():
    question = ask(Topic.SETTLE, Rules.preset("house", 3, defenders_pool=True), Random(1))
    one, other = map(question.table.points_so_far, (1, 2))
    assert f"{one} + {other} = {one + other}" in why(question)
    assert "defenders" not in why(ask(Topic.SETTLE, Rules.preset("house", 3), Random(1)))


def test_the_list_of_drills_tells_how_the_rules_differ():
    assert differences_note(Rules.preset(stake_uhu=5)).endswith("usual rules: with uhu.")
    assert not differences_note(Rules.preset())


def test_without_figures_their_drill_is_not_offered(learning, monkeypatch):
    usual = Rules.preset()
    rules = usual.changed(**{f"stake_{each}": 0 for each in usual.figures[1:]})
    for page in ("drills_page", "question_page"):
        monkeypatch.setattr(f"alsos_qt.ui.learn.{page}.chosen_rules", lambda _: rules)
    learning.window.go(routes.Drills())
    assert set(learning.window.page.tiles) == set(Topic) - {Topic.FIGURE}
    learning.window.go(routes.DrillQuestions(Topic.FIGURE))
    assert learning.window.page.topic is not Topic.FIGURE
