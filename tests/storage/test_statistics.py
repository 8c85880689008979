"""The sums in the database against the same sums taken from the deals themselves."""

import csv
import io
from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from alsos_qt.engine import Contract, Deal, Rules
from alsos_qt.engine.scoring import payoff
from alsos_qt.storage.exports.spreadsheet import as_text, csv_bytes
from alsos_qt.storage.repositories import history_rows, statistics
from alsos_qt.storage.repositories.history import MATCH_ORDERS
from alsos_qt.storage.repositories.outcomes import Outcome, calls
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.sitting import LEVELS
from tests.storage.sittings import TABLES, finished, under_way

SITTINGS = [
    replace(finished(seed, *TABLES[seed % 4], level=LEVELS[seed % 3]), aided=frozenset({seed % 5}))
    for seed in range(24)
]


@pytest.fixture
def store(store):
    for sitting in SITTINGS:
        store.matches.save(sitting)
    return store


def played(keep=lambda sitting, place: True):
    return [
        deal
        for sitting in SITTINGS
        for place, deal in enumerate(sitting.match.deals)
        if keep(sitting, place) and deal.result.contract is not Contract.THROWN_IN
    ]


def tally(deals):
    leads = [deal.result.scores[0] - mean(deal.result.scores[1:]) for deal in deals]
    return len(leads), sum(lead > 0 for lead in leads), sum(leads)


def test_aided_deals_are_counted_apart(store):
    for aided in (True, False):
        deals = played(lambda sitting, place, aided=aided: (place in sitting.aided) == aided)
        assert deals
        times, won, own, others = store.statistics.overall(Selection(aided=aided))
        assert (times, won, own - others) == tally(deals)
        assert own == sum(deal.result.scores[0] for deal in deals)


def test_results_by_level_and_player_count(store):
    found = store.statistics.by_opponents(Selection())
    assert found[3, "master"] == tally(played(lambda s, _: s.levels == ("", "master", "master")))
    assert statistics.total(found.values()) == tally(played())
    matches = statistics.total(store.statistics.matches_by_opponents(Selection()).values())
    assert matches[:2] == (24, sum(each.match.standing.winners == (0,) for each in SITTINGS))


def test_results_as_declarer_and_defender(store):
    found = store.statistics.by_role(Selection(preset="classic"))
    deals = played(lambda sitting, _: sitting.match.rules.name == "classic")
    for role, seats in (("declarer", [0]), ("defender", [1, 2]), ("neither", [None])):
        summed = statistics.total(value for key, value in found.items() if key[0] == role)
        assert summed == tally(deal for deal in deals if deal.result.declarer in seats)


def test_each_figures_success(store):
    bets = [
        each
        for deal in played()
        for each in deal.result.bets
        if each.bet.seat == 0 and deal.result.contract is not Contract.BETLI
    ]
    found = store.statistics.by_figure(Selection(), "announced")
    found.pop("betli", None)
    assert {key: each.times for key, each in found.items()} == Counter(b.bet.figure for b in bets)
    assert statistics.total(found.values())[1:] == (
        sum(each.made for each in bets),
        sum(each.stake if each.made else -each.stake for each in bets),
    )


def test_a_kontra_and_a_gyerunk_count_for_the_one_who_said_them():
    deal = Deal.numbered(Rules.preset("classic"), 2)
    deal = deal.after_all(["take", "announce csalad", "pass", "kontra csalad@1", "pass"])
    while "gyerunk" not in map(str, deal.legal_actions()) and not deal.result:
        quiet = [each for each in deal.legal_actions() if each.verb in ("pass", "play")]
        deal = deal.after(quiet[0])
    lost = not deal.result.bets[1].made
    assert [call for call in calls(deal, 0) if call.figure == "csalad"] == [
        ("kontra", "csalad", 1, lost, 8),
        ("faced", "csalad", 1, lost, 8),
    ]
    deal = Deal.numbered(Rules.preset("classic"), 2).after("take")
    while not (deal.to_act == 0 and "gyerunk" in map(str, deal.legal_actions())):
        deal = deal.after(next(a for a in deal.legal_actions() if a.verb in ("pass", "play")))
    assert ("gyerunk", "game", 1, True, 1) in calls(deal.after_all(["gyerunk", "fold"]), 0)


def test_the_curve_ends_at_the_sums(store):
    deals, curve = played(), store.statistics.curve(Selection())
    assert len(curve.times) == len(deals)
    assert curve.balance[-1] == tally(deals)[2]
    assert curve.own[-1] == sum(deal.result.scores[0] for deal in deals)
    scores = [deal.result.scores[1:] for deal in deals]
    assert curve.others[-1] == sum(sum(each) / len(each) for each in scores)


def test_a_second_review_replaces_the_first(store):
    first, second = played()[:2]
    store.results.keep_losses(second, 0, {"bidding": 9})
    store.results.keep_losses(second, 0, {"play": 2})
    store.results.keep_losses(first, 0, {"talk": 1})
    store.results.keep_losses(first.rewound(1), 0, {"talk": 5})
    assert store.statistics.losses(Selection()).by_phase == {"play": [0, 2], "talk": [1, 0]}


def test_the_history_sorts_and_filters(store):
    ids = store.history.deal_ids(Selection(players=3, role="defender"), "outcome", rising=True)
    rows = [*map(history_rows.deal_rows(store.database, ids).get, ids)]
    deals = [deal for deal in played() if deal.rules.players == 3 and deal.result.declarer]
    listed = [payoff(row.scores, 0) for row in rows]
    assert listed == sorted(deal.result.payoff(0) for deal in deals)
    assert [row.outcome == "won" for row in rows] == [each > 0 for each in listed]
    assert store.matches.load(rows[0].key).match.deals[rows[0].place].number == rows[0].number
    for order in MATCH_ORDERS:
        assert len(store.history.match_ids(Selection(level="club"), order)) == 8


@pytest.mark.parametrize(
    "name", ["=1+1", "+36", "-x", "@SUM(A1)", "\t=1", " =1", "007", "TRUE", "igaz", "márc. 15"]
)
def test_a_name_is_never_a_formula_a_number_or_a_date(name):
    assert as_text(name) == "'" + name


@pytest.mark.parametrize("separator", ",;")
def test_csv_has_a_mark_and_keeps_names_whole(separator):
    data = csv_bytes([['Ő "a; b", c', -3, as_text("Marci")]], separator)
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.endswith(b"\r\n")
    rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert list(rows) == [['Ő "a; b", c', "-3", "Marci"]]


def test_a_review_stands_before_the_ratings_grading_of_the_same_deal(store):
    newest, older, failed = store.gradings.ungraded(3)
    store.gradings.keep(older, [("bidding", 1, 1), ("bidding", 0.5, 2)])
    store.gradings.keep(newest, [("play", 7, 1)])
    store.gradings.keep(failed, None)
    deal = next(each for each in SITTINGS[-1].match.deals if each.pack == newest.deal().pack)
    store.results.keep_losses(deal, 0, {"play": 2})
    assert store.statistics.losses(Selection()).by_phase == {"bidding": [1.5, 0], "play": [0, 2]}
    assert not store.statistics.losses(Selection(aided=True)).times


def test_a_duplicate_rounds_deals_count_but_it_is_no_match_won_or_lost(store):
    sums, everything = store.statistics, Selection()
    matches, deals = sums.matches_by_opponents(everything), sums.overall(everything).times
    store.matches.save(ranked := replace(finished(99), key="duplicate-1"))
    store.matches.save(replace(under_way(98), key="duplicate-2"))
    assert sums.matches_by_opponents(everything) == matches
    assert sums.overall(everything).times > deals
    ids = store.history.match_ids(Selection(outcome=Outcome.DUPLICATE))
    (row,) = history_rows.match_rows(store.database, ids).values()
    assert row.outcome is history_rows.MatchRow.of(ranked, 0).outcome is Outcome.DUPLICATE
    for outcome in (Outcome.WON, Outcome.TIED, Outcome.LOST):
        assert row.id not in store.history.match_ids(Selection(outcome=outcome))
    assert [each.key for each in store.history.unfinished()] == ["duplicate-2"]
