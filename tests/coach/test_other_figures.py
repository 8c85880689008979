"""The coach reads a figure's row, so it serves rows that no rule set has yet."""

from random import Random

import pytest

from alsos_qt.coach.card_reasons import card_reasons
from alsos_qt.coach.drills import Topic, ask
from alsos_qt.coach.hand_reasons import for_bet
from alsos_qt.coach.knowledge import surely_held
from alsos_qt.coach.learner import LEARNER
from alsos_qt.coach.reasons import bets, named_tricks
from alsos_qt.coach.stacked_deals import stacked
from alsos_qt.engine import Bet, Figure, Phase, Rules
from alsos_qt.engine.actions import announce
from alsos_qt.engine.figures import Hold, Row
from alsos_qt.engine.goals import Capture, NamedCards, WinTrick
from tests.coach.truth import holds, plays
from tests.positions import dealt, until

FIGURE = Figure.ULTIMO  # whose place the other rows take
ACE, KING, TENS = NamedCards("PA"), NamedCards("*K"), NamedCards("ZX TX PX MX")
ROWS = {
    "plain ace": Row(WinTrick(ACE, from_end=2), hold=Hold(ACE)),
    "trump king": Row(WinTrick(KING, from_end=2)),
    "tens": Row(Capture(TENS)),
}


@pytest.fixture
def rules(request, monkeypatch):
    monkeypatch.setattr(FIGURE, "row", ROWS[request.param])
    return Rules.preset("house", 2)


def with_rows(*names):
    return pytest.mark.parametrize("rules", names, indirect=True)


def announced(rules, seeds):
    deals = (stacked(rules, FIGURE, 0, 2, Random(seed)) for seed in seeds)
    return (deal.after(announce(FIGURE)) for deal in deals if deal)


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("plain ace", {named_tricks.KeepsForTrick, named_tricks.DecidesBet}),
        ("trump king", {named_tricks.KeepsTrumps, named_tricks.DecidesBet}),
        ("tens", {bets.Captures}),
    ],
    indirect=["rules"],
)
def test_what_is_said_of_a_card_is_true_of_the_row(rules, expected):
    said, random = set(), Random(1)
    for start in announced(rules, range(8)):
        deal = until(start, Phase.PLAY)
        while deal.to_act is not None:
            for action in plays(deal):
                for reason in card_reasons(deal.view(deal.to_act), action.what):
                    assert holds(reason, deal, action) is not False, reason
                    said.add(type(reason))
            sparing = [
                each for each in plays(deal) if each.what not in ("PA", f"{deal.table.trump}K")
            ]
            deal = deal.after(random.choice(sparing or plays(deal)))
    assert said >= expected


@with_rows("plain ace")
def test_a_card_that_must_be_held_is_known_to_the_others_and_its_guards_are_counted(rules):
    deal = until(dealt("PA M7", "", said="take"), Phase.LATE_TALK).after(announce(FIGURE))
    assert surely_held(deal.view(1), 0) == {"PA"}
    assert next(for_bet(deal.view(0), deal.table.bets[1], strong=True)).suit == "P"


@with_rows("trump king")
def test_a_card_that_need_not_be_held_may_be_in_the_other_hand(rules):
    deal = until(dealt("M7", "MK", said="take"), Phase.LATE_TALK).after(announce(FIGURE))
    assert not surely_held(deal.view(1), 0)
    assert next(for_bet(deal.view(1), Bet(FIGURE, 0, 5), strong=True)) == bets.HoldsAgainst(("MK",))


@pytest.mark.parametrize(
    ("rules", "cards"),
    [("plain ace", ACE), ("trump king", KING), ("tens", TENS)],
    indirect=["rules"],
)
def test_a_stacked_hand_has_the_rows_cards(rules, cards):
    deal = next(announced(rules, range(20)))
    assert set(cards.under(deal.table.trump)) <= set(deal.hands[0])


@with_rows(*ROWS)
def test_the_drill_has_the_figure_both_made_and_lost(rules):
    answers, random = set(), Random(1)
    for _ in range(150):
        question = ask(Topic.FIGURE, rules, random)
        if question.bet.bet[:2] == (FIGURE, LEARNER):
            answers.add(question.answer)
        if len(answers) == 2:
            break
    assert answers == {True, False}
