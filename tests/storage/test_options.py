"""Matches under a family's options, in the database and out of it again."""

import json
import shutil
from collections import Counter
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from alsos_qt import cli
from alsos_qt.storage.records.files import read_record
from alsos_qt.storage.records.format import parse_record, write_record
from alsos_qt.storage.records.rules import rules_as_json
from alsos_qt.storage.repositories.history_rows import deal_rows, match_rows
from alsos_qt.storage.repositories.selection import Selection
from alsos_qt.storage.store import Store
from tests.storage.files import SAMPLES, run_sql
from tests.storage.sittings import finished, played_out

LINES = (Path(__file__).parents[1] / "engine/vectors/options.jsonl").read_text().splitlines()
VECTORS = [json.loads(line) for line in LINES]


def as_record(vector):
    deal = {key: vector[key] for key in ("dealer", "pack")}
    deal["actions"] = [action for _, action, _ in vector["steps"]]
    levels = ["club"] * vector["rules"]["players"]
    return json.dumps({"format": 2, "rules": vector["rules"], "levels": levels, "deals": [deal]})


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """A data folder with each vector as a match, in their order."""
    home = tmp_path_factory.mktemp("vectors")
    with closing(Store(home)) as store:
        for vector in VECTORS:
            assert store.matches.save(parse_record(write_record(parse_record(as_record(vector)))))
    return home


def test_every_vector_comes_through_a_record_the_database_and_the_export(
    stored, tmp_path, monkeypatch, capsys
):
    def summary(rules, pack, scores):
        return json.dumps([rules, pack, scores], sort_keys=True)

    monkeypatch.setenv("ALSOS_HOME", str(stored))
    assert cli.main(["export", str(tmp_path / "out")]) == 0
    found = []
    for path in (tmp_path / "out").iterdir():
        capsys.readouterr()
        assert cli.main(["replay", str(path), "--json"]) == 0
        record, replayed = json.loads(path.read_bytes()), json.loads(capsys.readouterr().out)
        found.append(summary(record["rules"], record["deals"][0]["pack"], *replayed["scores"]))
    wanted = [summary(each["rules"], each["pack"], each["result"]["scores"]) for each in VECTORS]
    assert sorted(found) == sorted(wanted)


def test_the_history_lists_each_vectors_rules_and_result(stored, open_store):
    store = open_store(stored)
    ids = store.history.deal_ids(Selection(), rising=True)
    rows = map(deal_rows(store.database, ids).get, ids)
    for row, vector in zip(rows, VECTORS, strict=True):
        result = vector["result"]
        assert rules_as_json(row.rules) == vector["rules"]
        assert (row.contract, row.scores) == (result["contract"], result["scores"])
        assert row.role == {None: "neither", 0: "declarer"}.get(result["declarer"], "defender")


def test_the_statistics_count_each_vectors_bets(stored, open_store):
    times, won, balance = Counter(), Counter(), Counter()
    for result in (vector["result"] for vector in VECTORS):
        for name, (stake, made) in result["bets"].items():
            figure, _, seat = name.partition("@")
            if int(seat or result["declarer"]) == 0:
                figure = "betli" if result["contract"] == "betli" else figure
                times[figure] += 1
                won[figure] += made
                balance[figure] += stake if made else -stake
    assert times.keys() >= {"uhu", "szaztizenegy", "szazhusz", "betli"}
    found = open_store(stored).statistics.by_figure(Selection(), "announced")
    assert found == {figure: (times[figure], won[figure], balance[figure]) for figure in times}


def test_a_bid_house_betli_counts_as_betli(store):
    store.matches.save(read_record(SAMPLES / "format-2-house.alsos"))
    assert store.statistics.by_figure(Selection(), "faced")["betli"] == (1, 0, -10)
    assert store.statistics.by_role(Selection())["defender", "betli"] == (1, 0, -5)


def test_a_database_with_options_opens_whole_and_goes_on(folder, open_store):
    folder.mkdir()
    shutil.copyfile(SAMPLES / "version-3-options.sqlite", folder / "games.sqlite")
    store = open_store()
    rows = match_rows(store.database, store.history.match_ids(Selection())).values()
    house, classic = (store.matches.load(row.key) for row in rows)
    for name, sitting in (("house", house), ("classic", classic)):
        assert sitting == replace(read_record(SAMPLES / f"format-2-{name}.alsos"), key=sitting.key)
    assert [row.rules for row in store.history.unfinished()] == [classic.match.rules]
    assert store.statistics.by_figure(Selection(), "announced")["uhu"] == (1, 0, -5)
    assert store.matches.save(further := played_out(classic))
    store.close()
    assert open_store().matches.load(classic.key) == further


@pytest.mark.parametrize("options", ["'{\"stake_of_tomorrow\": 3}'", "'[]'", "x'00ff'"])
def test_a_match_whose_options_cannot_be_read_is_still_listed(folder, open_store, options):
    with closing(open_store()) as store:
        store.matches.save(sitting := finished(1, stake_uhu=5))
    run_sql(folder / "games.sqlite", f"UPDATE matches SET options = {options}")
    store = open_store()
    (row,) = match_rows(store.database, store.history.match_ids(Selection())).values()
    assert (row.preset, row.rules, *row.scores) == ("house", None, *sitting.match.standing.totals)
