"""The drills and the rule book say of a figure what its row says."""

from dataclasses import replace
from random import Random

import pytest

from alsos_qt.coach.drills import Topic, ask
from alsos_qt.coach.learner import LEARNER
from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.figures import Hold
from alsos_qt.engine.goals import Capture, NamedCards, WinTrick
from alsos_qt.ui.learn.exhibits import exhibits_of
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.learn.book_tables import TABLES
from alsos_qt.ui.text.learn.questions import wording_of

pytestmark = pytest.mark.usefixtures("prefs")


@pytest.fixture
def change_row(monkeypatch):
    return lambda figure, **parts: monkeypatch.setattr(figure, "row", replace(figure.row, **parts))


def first_question(topic, wanted):
    questions = (ask(topic, Rules.preset(), Random(seed)) for seed in range(300))
    return next(filter(wanted, questions))


def question_on(figure):
    return first_question(Topic.FIGURE, lambda question: question.bet.bet.figure is figure)


def question_bound_by(figure):
    return first_question(
        Topic.PLAYABLE, lambda question: figure in question.view.table.kept_cards(LEARNER).values()
    )


def table(name, rules):
    return {first: rest for first, *rest in TABLES[name](rules)}


@pytest.mark.parametrize(
    ("language", "reminder"),
    [
        ("en", "You announced ultimó: you must take the last trick with the trump seven."),
        ("hu", "Ultimót mondtál: az utolsó ütést az adu hetessel kell vinned."),
    ],
)
def test_a_figure_that_binds_a_card_is_told_with_the_hand(language, reminder):
    set_language(language)
    assert reminder in wording_of(question_bound_by(Figure.ULTIMO)).question


def test_a_figure_of_another_kind_that_binds_a_card_is_told_with_its_task(change_row):
    change_row(Figure.CSALAD, hold=Hold(NamedCards("*A"), kept=True))
    told = wording_of(question_bound_by(Figure.CSALAD)).question
    assert "You announced család (“Capture the trump ace, king and over”)." in told


def test_the_trick_that_the_row_names_is_shown(change_row):
    change_row(Figure.ULTIMO, goal=WinTrick(NamedCards("*7"), from_end=2), hold=None)
    question = question_on(Figure.ULTIMO)
    ((shown,),) = exhibits_of(question).rows
    assert (shown.title, shown.cards) == ("The last trick but one", question.table.tricks[-2].cards)


def test_the_cards_that_the_row_names_are_lit(change_row):
    change_row(Figure.CSALAD, goal=Capture(NamedCards("ZX TX")))
    ((shown,),) = exhibits_of(question_on(Figure.CSALAD)).rows
    assert shown.lit == ("ZX", "TX")


def test_a_figure_that_is_off_is_not_in_the_book():
    assert table("sets", Rules.preset("classic"))["Kassza"] == ["–", 1]
    off = Rules("classic", 2, (("stake_kassza", 0), ("stake_volat", 0)))
    assert not {"**kassza**", "**volát**"} & table("figures", off).keys()
    assert "Kassza" not in table("sets", off) and table("sets", off)["Volát"] == [10, "–"]


def test_the_book_compares_only_the_points_in_which_the_rule_sets_differ():
    compared = table("sets", Rules.preset("house", points_szazas=90, points_abszolut_szanzadu=61))
    assert compared["Points for abszolút in szanzadu"] == [61, 66]
    assert not {"Points for abszolút", "Points for százas"} & compared.keys()


def test_a_figure_that_needs_trumps_has_no_points_for_szanzadu(change_row):
    assert "In szanzadu: 80." in table("figures", Rules.preset())["**százas**"][0]
    change_row(Figure.SZAZAS, hold=Hold(NamedCards("*U")))
    assert "szanzadu" not in table("figures", Rules.preset())["**százas**"][0]
