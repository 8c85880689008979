"""No seat is special: a match is saved, loaded and counted for whoever sits in it."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from alsos_qt.engine import Contract, Deal, Length, Match, Rules
from alsos_qt.engine.scoring import payoff
from alsos_qt.storage.exports.all_records import Export
from alsos_qt.storage.records.error_log import report
from alsos_qt.storage.records.faults import Fault, RecordError
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.records.format import Unrecordable, parse_record, write_record
from alsos_qt.storage.repositories.history_rows import deal_rows, match_rows
from alsos_qt.storage.repositories.outcomes import calls
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.repositories.statistics import total
from tests.storage.sittings import finished, moments, played_out, under_way, undone, with_people

# The number of players, and the seats that hold people.
SEATINGS = [(2, (1,)), (2, (0, 1)), (3, (1,)), (3, (2,)), (3, (0, 2)), (3, (1, 2)), (3, (0, 1, 2))]
PLAYED = {
    players: [finished(seed, ("house", "classic")[seed % 2], players) for seed in range(8)]
    for players in (2, 3)
}
each_seating = pytest.mark.parametrize(("players", "people"), SEATINGS, ids=str)


@pytest.fixture
def saved(store, players, people):
    sittings = [with_people(each, *people) for each in PLAYED[players]]
    assert all(map(store.matches.save, sittings))
    return sittings


def outcome_of(match, seat):
    winners = match.standing.winners
    return "won" if winners == (seat,) else "tied" if seat in winners else "lost"


@each_seating
def test_everyone_comes_back_in_their_seat(store, open_store, saved, players, people):
    store.matches.save(going := with_people(under_way(9, "house", players), *people))
    store.close()
    store = open_store()
    assert [store.matches.load(each.key) for each in (*saved, going)] == [*saved, going]
    assert [(row.key, row.seat) for row in store.history.unfinished()] == [(going.key, people[0])]


@each_seating
def test_deals_are_counted_by_each_persons_seat(store, saved, players, people):
    deals = [deal for each in saved for deal in each.match.deals]
    deals = [deal for deal in deals if deal.result.contract is not Contract.THROWN_IN]
    assert store.statistics.overall(Selection()).times == len(deals) * len(people)
    for seat in range(players):
        chosen, results = Selection(seat=seat), [deal.result for deal in deals if seat in people]
        assert store.statistics.overall(chosen)[:3] == (
            len(results),
            sum(each.payoff(seat) > 0 for each in results),
            sum(each.scores[seat] for each in results),
        )
        declared = store.statistics.overall(replace(chosen, role="declarer"))
        assert declared.times == sum(each.declarer == seat for each in results)
        announced = store.statistics.by_figure(chosen, "announced")
        assert {figure: each.times for figure, each in announced.items()} == Counter(
            deal.table.figure_of(each.bet)
            for deal in deals
            for each in deal.result.bets
            if each.bet.seat == seat and seat in people
        )
        rows = deal_rows(store.database, store.history.deal_ids(chosen)).values()
        won = [row.scores for row in rows if row.outcome == "won" and row.seat == seat]
        assert won == [list(each.scores) for each in results if each.payoff(seat) > 0]


@each_seating
def test_matches_are_listed_once_and_judged_for_each_person(store, saved, players, people):
    every = store.history.match_ids(Selection(), rising=True)
    assert len(every) == len(saved)
    for asked in (None, *people):
        seat = people[0] if asked is None else asked
        outcomes = [outcome_of(each.match, seat) for each in saved]
        rows = match_rows(store.database, every, asked)
        assert [(rows[n].seat, rows[n].outcome) for n in every] == [(seat, o) for o in outcomes]
        won = store.history.match_ids(Selection(seat=asked, outcome="won"))
        assert len(won) == outcomes.count("won")
        by_score = store.history.match_ids(Selection(seat=asked), "scores", rising=True)
        payoffs = [payoff(rows[each].scores, seat) for each in by_score]
        assert payoffs == sorted(payoff(each.match.standing.totals, seat) for each in saved)
        counted = total(store.statistics.matches_by_opponents(Selection(seat=seat)).values())
        assert counted[:2] == (len(saved), outcomes.count("won"))
    for seat in set(range(players)) - set(people):
        assert store.history.match_ids(Selection(seat=seat)) == []
        assert match_rows(store.database, every, seat) == {}


def test_a_kontra_counts_for_its_seat_alone():
    deal = Deal.numbered(Rules.preset("classic"), 2)
    deal = deal.after_all(["take", "announce csalad", "pass", "kontra csalad@1", "pass"])
    while not deal.result:
        deal = deal.after(next(a for a in deal.legal_actions() if a.verb in ("pass", "play")))
    made = deal.result.bets[1].made
    words = [
        {(call.word, call.won) for call in calls(deal, seat) if call.figure == "csalad"}
        for seat in (0, 1)
    ]
    assert words == [{("kontra", not made), ("faced", not made)}, {("announced", made)}]


def test_each_person_has_a_review_of_their_own_and_undo_keeps_both(store):
    sitting = with_people(finished(1, "house", 3, length=Length(deals=1)), 0, 2)
    store.matches.save(sitting)
    for seat in range(3):
        store.results.keep_losses(sitting.match.deal, seat, {"play": seat + 1})
    store.matches.save(played_out(undone(sitting)))
    found = [store.statistics.losses(Selection(seat=seat)).by_phase for seat in range(3)]
    assert found == [{"play": [1]}, {}, {"play": [3]}]
    assert len(store.history.deal_ids(Selection())) == 2


@pytest.mark.parametrize("saving", [True, False])
@pytest.mark.parametrize("people", [(0,), (1,), (2,), (0, 1), (1, 2)], ids=str)
def test_a_match_is_kept_once_any_person_has_moved(open_store, tmp_path, people, saving):
    (tmp_path / "file").touch()
    store = open_store() if saving else open_store(tmp_path / "file" / "home")
    begun = next(moments(1, "house", 3))
    for dealer in range(3):
        deal = Deal.numbered(begun.match.rules, 3 + dealer)
        match = Match(deal.rules, Length(deals=1), (deal.after("pass"),))
        store.matches.save(sitting := with_people(replace(begun, match=match, key="x"), *people))
        store.matches.save(under_way(2))
        assert store.matches.holds(sitting.key) == (deal.to_act in people)
        store.matches.delete([], [sitting.key])


@each_seating
def test_any_seating_is_exported_in_a_format_that_says_it(store, saved, tmp_path, players, people):
    export = Export(store, tmp_path / "out")
    assert list(export.run())[-1] == 1
    assert (export.written, export.left_out) == (len(saved), 0)
    for path in export.folder.iterdir():
        assert json.loads(path.read_text("utf-8"))["format"] == 3
        record = read_record(path)
        assert record.people == people
        assert record.match in [each.match for each in saved]


def test_the_error_log_holds_a_match_of_computers_without_passing_for_a_record():
    sitting = with_people(PLAYED[2][0])
    with pytest.raises(Unrecordable):
        write_record(sitting)
    text = report(LookupError("no such thing"), sitting)
    about = json.loads(text)["error"]
    assert about["traceback"] == ["LookupError: no such thing"]
    assert parse_record(json.dumps({"format": 1, **about["sitting"]})).match == sitting.match
    with pytest.raises(RecordError) as refused:
        parse_record(text)
    assert refused.value.fault is Fault.NOT_A_RECORD
