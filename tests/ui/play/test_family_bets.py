"""The live bets, the settlement and whole deals under a family's options."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtWidgets import QLabel

from alsos_qt.engine import Action, Deal, Phase, Rules
from alsos_qt.engine.events import Said, Trick
from alsos_qt.engine.progress import progress
from alsos_qt.ui.play.models.bets import BetsModel
from alsos_qt.ui.play.models.gauges import ContestGauge
from alsos_qt.ui.play.models.standing import standing_of
from alsos_qt.ui.shell.autoplay import play_deal
from tests.positions import dealt, played_out, say, until
from tests.ui.seating import settlement_of, sit
from tests.ui.signs import with_signs

pytestmark = pytest.mark.usefixtures("prefs")
HAND = "MK MO M7 ZU ZO ZK ZA TA P7"
OTHER = "P8 PX PO PK PA T8 TX TO Z8"
_LINES = (Path(__file__).parents[2] / "engine/vectors/options.jsonl").read_text("utf-8")
VECTORS = [json.loads(line) for line in _LINES.splitlines()]


def live(deal, seat=0):
    bets = BetsModel()
    bets.show(deal.view(seat), "ABC")
    return bets.rows


def settlement(deal):
    dialog = settlement_of(deal)
    return [label.text() for label in dialog.findChildren(QLabel)]


def test_pooled_points_are_added_up_live_and_in_the_settlement():
    deal = played_out(dealt(HAND, OTHER, "", said="take", defenders_pool=True))
    own, first, second = deal.result.trick_points
    assert first and second
    late = list(deal.positions())[-16]
    so_far = [late.table.trick_points(seat) for seat in range(3)]
    (game,) = live(late)
    assert game.gauge == ContestGauge(so_far[0], so_far[1] + so_far[2])
    assert str(game).endswith(f"The defenders have {so_far[1]} + {so_far[2]} together.")
    assert game.tip.startswith("Have more points than the defenders together.")
    reason = f"{own} points to the defenders' {first} + {second} = {first + second}."
    assert any(reason in text for text in settlement(deal))


@pytest.mark.parametrize(("players", "pool"), [(2, True), (3, False)])
def test_nothing_is_added_up_for_one_defender_or_for_two_apart(players, pool):
    deal = played_out(dealt(*[""] * players, said="take", defenders_pool=pool))
    (game,) = live(deal)
    assert (game.pool, game.tip.splitlines()[0]) == ("", "Have more points than each defender.")
    assert not [text for text in settlement(deal) if "defenders" in text]


def test_a_betli_pools_nothing():
    deal = until(dealt(HAND, OTHER, "", said="take", defenders_pool=True), Phase.LATE_TALK)
    assert str(live(deal.after("announce betli"))[0]) == (
        "Betli. You are the declarer. It is worth 10 units. No trick yet."
    )


def test_a_meld_that_scores_nothing_is_settled_as_nought():
    deal = until(dealt(HAND, OTHER, "", said="take", points_bela=0), Phase.MELDS)
    texts = settlement(played_out(deal.after("meld bela")))
    assert sum(" ".join(text.split()).endswith("+ béla kassza 0") for text in texts) == 1


def test_uhu_names_its_ace_counts_down_and_is_lost_once_that_is_played_too_soon():
    deal = until(dealt(HAND, OTHER, "", said="take", stake_uhu=5), Phase.LATE_TALK)
    deal = until(deal.after("announce uhu"), Phase.PLAY)
    assert str(live(deal)[1]) == with_signs(
        "Uhu: bell ace. You announced it. It is worth 5 units. 7 tricks away."
    )
    assert [live(deal.after("play TA"), seat)[1].progress for seat in range(3)] == ["lost"] * 3


@pytest.mark.parametrize(
    ("trick", "words"),
    [
        ("", "in this trick"),
        ("TA", "in this trick"),
        ("TA T7", "in this trick"),
        ("TA M9", "lost"),
        ("P7", "lost"),
        ("TA T7 T8", "already sure"),
    ],
)
def test_uhu_in_its_own_trick(trick, words):
    deal = until(dealt(HAND, OTHER, "", said="take", stake_uhu=5), Phase.LATE_TALK)
    view = until(deal.after("announce uhu"), Phase.PLAY).view(0)
    filler, cards = Trick(0, ("Z8", "Z9", "ZX"), 0), tuple(trick.split())
    table = view.table._replace(tricks=(filler,) * 7, trick=cards)
    if len(cards) == 3:
        table = table._replace(tricks=(*table.tricks, Trick(0, cards, 0)), trick=())
    bets = BetsModel()
    bets.show(replace(view, table=table), "ABC")
    assert bets.rows[1].progress == words


def test_a_discarded_ace_loses_uhu_in_the_eyes_of_its_discarder_alone():
    deal = dealt("TA M7", "", top="M9", preset="classic", said="take, announce uhu", stake_uhu=2)
    deal = say(until(deal, Phase.EXCHANGE), "swap both, discard TA")
    assert [live(deal, seat)[1].progress for seat in (0, 1)] == ["lost", "10 tricks away"]


def replayed(vector):
    options = dict(vector["rules"])
    rules = Rules.preset(options.pop("preset"), **options)
    start = Deal.start(rules, vector["pack"].split(), dealer=vector["dealer"])
    return start, [Action.parse(action) for _, action, _ in vector["steps"]]


def most_mixed():
    """A few played deals, the fullest first, that between them change every option in the file."""
    played = [each for each in VECTORS if each["result"]["bets"]]
    left, chosen = {(each["rules"]["preset"], key) for each in played for key in each["rules"]}, []
    while left:
        keys = [{(each["rules"]["preset"], key) for key in each["rules"]} & left for each in played]
        chosen.append(played[keys.index(best := max(keys, key=len))])
        left -= best
    return chosen


class Recorded:
    """Plays on as the record does, though a sheet may say a turn's words in another order."""

    def __init__(self, actions):
        self.actions = actions

    def choose(self, view, cancel=None):
        return self.actions[sum(isinstance(event, Said) for event in view.table.events)]


@pytest.mark.parametrize("vector", most_mixed())
def test_a_conformance_deal_is_played_through_the_dialogs(plain_window, vector):
    start, actions = replayed(vector)
    player = Recorded(actions)
    page = sit(plain_window, start, wait=False)
    page.controller.players = dict.fromkeys(range(1, start.rules.players), player)
    play_deal(page, player)
    texts = [label.text() for label in page.dialog.findChildren(QLabel)]
    at, scores = texts.index("Units scored") + 1, vector["result"]["scores"]
    assert texts[at : at + len(scores)] == list(map(str, scores))
    stakes = [stake for stake, _ in vector["result"]["bets"].values()]
    assert sorted(bet.stake for bet in page.side.bets.rows) == sorted(stakes)


def test_no_bet_is_called_lost_that_is_then_made():
    called_early = 0
    for vector in VECTORS:
        start, actions = replayed(vector)
        end = start.after_all(actions)
        if end.result.folded:
            continue
        for deal in (each for each in end.positions() if each.table.trick):
            view = deal.view(deal.to_act)
            for bet, settled in zip(view.table.bets, end.result.bets, strict=False):
                standing = standing_of(view, bet)
                assert standing.made in (None, settled.made)
                called_early += standing != progress(view.table, bet)
    assert called_early
