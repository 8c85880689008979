"""Every figure has its words, and all else that is said of it follows from its row."""

from dataclasses import replace

import pytest

from alsos_qt.engine import Action, Figure, Phase, Reason, Rules
from alsos_qt.engine.figures import Hold
from alsos_qt.engine.goals import NamedCards, ReachPoints, WinTrick
from alsos_qt.engine.presets import PRESETS
from alsos_qt.engine.progress import Measure, Progress
from alsos_qt.languages import language_codes
from alsos_qt.ui.text.bets import outcome_reason
from alsos_qt.ui.text.figures import FIGURE_WORDS, figure_condition, figure_name
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.options import option_caption, option_words
from alsos_qt.ui.text.play.side_panel import bet_progress
from alsos_qt.ui.text.reasons import refusal_text
from tests.positions import dealt, say, until
from tests.ui.signs import with_signs

pytestmark = pytest.mark.usefixtures("prefs")
each_language = pytest.mark.parametrize("code", language_codes())


def in_both(words):
    found = []
    for code in ("en", "hu"):
        set_language(code)
        found.append(words())
    return found


def refusal(deal, text):
    action = Action.parse(text)
    reason = deal.view(deal.to_act).refusal(action)
    return in_both(lambda: refusal_text(reason, deal.table, action))


@pytest.fixture
def change_row(monkeypatch):
    return lambda figure, **new: monkeypatch.setattr(figure, "row", replace(figure.row, **new))


@pytest.mark.parametrize("figure", Figure)
def test_a_figure_has_its_words(figure):
    assert figure in FIGURE_WORDS, f"{figure.name} needs an entry in alsos_qt/ui/text/figures.py"
    has_number = "%n" in FIGURE_WORDS[figure].condition.source
    assert has_number == isinstance(figure.row.goal, ReachPoints), "%n is the points to reach"


@each_language
def test_no_two_figures_reasons_or_options_have_the_same_words(code):
    set_language(code)
    table = dealt("", "", said="take").table
    assert len({refusal_text(reason, table) for reason in Reason}) == len(Reason)
    assert len({figure_name(figure) for figure in Figure}) == len(Figure)
    assert len({figure_condition(figure, table.rules, "M") for figure in Figure}) == len(Figure)
    for rules in map(Rules.preset, PRESETS):
        numbers = [option for option in rules.options if option.startswith(("stake", "points"))]
        worded = {(option_words(option, rules), option_caption(option)) for option in numbers}
        assert len(worded) == len(numbers)


def test_a_condition_has_the_points_that_the_options_ask():
    rules = Rules.preset(points_szazas=101, points_szazas_szanzadu=77)
    assert figure_condition(Figure.SZAZAS, rules, "M") == "Take 101 points in tricks."
    assert figure_condition(Figure.SZAZAS, rules, None) == "Take 77 points in tricks."


@pytest.mark.parametrize(
    ("goal", "made", "english", "hungarian"),
    [
        (
            WinTrick(NamedCards("*7")),
            True,
            "the trump seven won the last trick",
            "az adu hetes vitte az utolsó ütést",
        ),
        (
            WinTrick(NamedCards("TA"), from_end=2),
            False,
            with_signs("the bell ace did not win the last trick but one"),
            with_signs("nem a tök ász vitte az utolsó előtti ütést"),
        ),
        (
            WinTrick(NamedCards("*U"), from_end=3),
            True,
            "the trump under won trick 3 from the end",
            "az adu alsó vitte a hátulról számított 3. ütést",
        ),
    ],
)
def test_the_settlement_names_the_card_and_the_trick_of_the_goal(goal, made, english, hungarian):
    ended = Progress(Measure.LAST_TRICK, int(made), 1, made)
    assert in_both(lambda: outcome_reason(ended, goal, "M")) == [english, hungarian]


@pytest.mark.parametrize(
    ("from_end", "left", "words"),
    [
        (1, 5, "4 tricks away"),
        (2, 5, "3 tricks away"),
        (2, 3, "1 trick away"),
        (2, 2, "in this trick"),
    ],
)
def test_the_tricks_before_a_decisive_one_are_counted_down(from_end, left, words):
    waiting = Progress(Measure.LAST_TRICK, 0, 1, None)
    assert bet_progress(waiting, WinTrick(NamedCards("*7"), from_end), left) == words


def test_a_refusal_names_the_figure_and_the_cards_that_it_lacks(change_row):
    change_row(Figure.CSALAD, hold=Hold(NamedCards("*X TA")))
    change_row(Figure.VOLAT, hold=Hold(NamedCards("ZA")))
    deal = until(dealt("", "MX TA ZA M7", said="take"), Phase.LATE_TALK)
    assert refusal(deal, "announce csalad") == [
        with_signs("Család needs the trump ten and the bell ace in hand."),
        with_signs("A család csak akkor mondható be, ha nálad van az adu tízes és a tök ász."),
    ]
    assert refusal(deal, "announce volat")[0] == with_signs("Volát needs the leaf ace in hand.")
    assert refusal(deal, "announce ultimo")[0] == "Ultimó needs the trump seven in hand."
    unsure = refusal_text(Reason.NEEDS_CARDS, deal.table)
    assert unsure == "Ehhez a figurához olyan lap kell, amely nincs a kézben."


def test_a_refusal_names_the_figure_for_which_a_card_is_kept(change_row):
    change_row(Figure.CSALAD, hold=Hold(NamedCards("*X"), kept=True))
    change_row(Figure.VOLAT, hold=Hold(NamedCards("ZA"), kept=True))
    deal = until(dealt("MX ZA", "", said="take"), Phase.LATE_TALK)
    deal = until(say(deal, "announce csalad, announce volat"), Phase.PLAY)
    assert refusal(deal, "play MX") == [
        "You announced család, so you must keep the trump ten as long as you can.",
        "Családot mondtál, ezért az adu tízest tartanod kell, amíg csak lehet.",
    ]
    assert with_signs("volát, so you must keep the leaf ace") in refusal(deal, "play ZA")[0]


def test_a_refusal_names_the_rungs_of_the_ladder(change_row):
    table = dealt("", "", said="take").table
    assert in_both(lambda: refusal_text(Reason.ABSZOLUT_WITH_SZAZAS, table)) == [
        "Abszolút may not come with százas in one round, nor after it.",
        "Abszolútot nem lehet a százassal egy körben mondani, sem utána.",
    ]
    change_row(Figure.CSALAD, rung=99)
    assert refusal_text(Reason.ABSZOLUT_WITH_SZAZAS, table).endswith(": abszolút, százas, család.")
