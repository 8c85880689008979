import pytest

from alsos_qt.engine import Deal, Figure, Phase, Rules
from alsos_qt.engine.bets import Bet
from alsos_qt.engine.events import Trick
from alsos_qt.engine.progress import progress
from tests.positions import dealt, played_out, position, say, until

ALL_TRUMPS = "M7 M8 M9 MX MU MO MK MA ZA TA PA PX"


def sweep(words, early="pass", **options):
    """Seat 0 holds every trump and ace, and wins every trick."""
    deal = dealt(ALL_TRUMPS, "", indicator="Z8", top="Z7", **options)
    deal = until(say(deal, f"pass, pass, bid M, pass, {early}"), Phase.MELDS)
    return played_out(say(deal, words)).result


def ended(*tricks, players=2, bets=()):
    """A deal whose tricks, each "winner cards", are given. Seat 0 declared makk."""
    state = position("M", [""] * players).state
    made = tuple(Trick(0, tuple(text.split()[1:]), int(text[0])) for text in tricks)
    table = state.table._replace(
        tricks=made, phase=Phase.OVER, to_act=None, bets=(*state.table.bets, *bets)
    )
    return Deal(state.on(table)).result


@pytest.mark.parametrize(
    ("figure", "stake"),
    [
        ("tuletroa", 2),
        ("csalad", 2),
        ("negyvennegyes", 4),
        ("ketszazas", 4),
        ("ultimo", 5),
        ("osszesadu", 6),
        ("volat", 10),
    ],
)
def test_a_late_figure_that_is_made_writes_its_stake_beside_the_game(figure, stake):
    assert sweep(f"meld okt:MA, pass, announce {figure}").scores == (1 + stake, 0)


@pytest.mark.parametrize(("figure", "stake"), [("abszolut", 2), ("szazas", 4)])
def test_an_early_figure_that_is_made_writes_its_stake(figure, stake):
    assert sweep("", early=f"announce {figure}").scores == (1 + stake, 0)


def test_there_are_no_silent_figures_or_melds():
    result = sweep("pass, pass, announce ketszazas")
    assert [(bet.id, bet.made) for bet in result.bets] == [("game", True), ("ketszazas@0", False)]
    assert result.scores == (1, 4)


def test_stakes_and_thresholds_are_options():
    assert sweep("", "announce szazas", stake_szazas=7, points_szazas=170).scores == (1, 7)
    assert Rules.preset("house").goal(Figure.ABSZOLUT).needed(None) == 60


def test_a_tie_loses_the_game():
    assert ended("0 PA P7", "1 ZA Z7").scores == (0, 1)


def test_defenders_do_not_pool_and_each_writes_the_whole_stake():
    assert ended("0 PA P7 P8", "1 ZX Z7 Z8", "2 TX T7 T8", players=3).scores == (1, 0, 0)
    result = ended("0 PX P7 P8", "1 ZA Z7 Z8", players=3)
    assert (result.scores, result.payoff(0), result.payoff(2)) == ((0, 1, 1), -2, 1)


def test_only_the_announcers_own_tricks_count_also_for_a_defender():
    result = ended("1 MA MK Z7", "2 MO Z8 Z9", players=3, bets=[Bet(Figure.CSALAD, 1, 2)])
    assert result.bets[1].progress.lost_cards == ("MO",)
    assert result.bets[1].writers == (0,)


def test_a_card_face_up_in_the_talon_loses_its_figure_at_once():
    deal = say(
        until(dealt("", "", indicator="MU", said="take"), Phase.LATE_TALK), "announce tuletroa"
    )
    assert progress(deal.table, deal.table.bets[1]).made is False


def test_the_last_trick_is_worth_ten():
    result = sweep("")
    assert result.last_trick == 0
    assert result.trick_points == (162 - 9, 0)  # the talon holds the piros alsó, felső and király
