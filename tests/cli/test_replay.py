"""`alsos replay`."""

import json

import pytest

from alsos_qt import cli
from tests.storage.files import SAMPLES


def replay(*words):
    return cli.main(["replay", *map(str, words)])


def test_records_of_format_1_keep_their_meaning(capsys):
    assert replay(SAMPLES / "format-1-house.alsos", "--json") == 0
    assert replay(SAMPLES / "format-1-classic.alsos", "--json") == 0
    assert [*map(json.loads, capsys.readouterr().out.splitlines())] == [
        {"scores": [[5, 2], [0, 8]]},
        {"scores": [[75, 75, 2], [12, 8, 12]]},
    ]


def test_records_of_format_2_keep_their_meaning(capsys):
    assert replay(SAMPLES / "format-2-house.alsos", "--json") == 0
    assert replay(SAMPLES / "format-2-classic.alsos", "--json") == 0
    assert [*map(json.loads, capsys.readouterr().out.splitlines())] == [
        {"scores": [[0, 10, 0], [20, 7, 7], [32, 34, 34]]},
        {"scores": [[6, 2]]},
    ]


@pytest.mark.parametrize("name", ["missing\n.alsos", ".", "broken.alsos"])
def test_replay_gives_one_line_and_exit_2_for_a_bad_file(tmp_path, capsys, name):
    (tmp_path / "broken.alsos").write_bytes(b"\x89PNG\xff")
    assert replay(tmp_path / name, "--json") == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert len(err.splitlines()) == 1


@pytest.mark.parametrize("name", ["format-1-house", "format-2-house"])
def test_replay_prints_each_settlement(capsys, name):
    assert replay(SAMPLES / f"{name}.alsos") == 0
    assert capsys.readouterr().out == (SAMPLES / f"{name}.txt").read_text(encoding="utf-8")
