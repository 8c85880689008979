"""`alsos review`."""

import json
import os
import subprocess
import sys

import pytest

from alsos_qt import cli
from alsos_qt.coach.analyser import MASTER
from alsos_qt.engine import Phase
from alsos_qt.ui.text.language import set_language
from alsos_qt.ui.text.signs import unsigned
from tests.coach.advising import believing
from tests.positions import dealt, played_out, until

TALK = until(dealt("MU M9 MA ZA ZX P7 P8 T7 TK TO PX MK", "", said="take"), Phase.LATE_TALK)
END = played_out(TALK.after("announce volat"))


def record(folder, *deals):
    listed = [
        {"dealer": each.dealer, "pack": " ".join(each.pack), "actions": [*map(str, each.actions)]}
        for each in deals
    ]
    fields = {"format": 1, "rules": {"preset": "house", "players": 2}, "deals": listed}
    (path := folder / "deals.alsos").write_text(json.dumps(fields))
    return str(path)


@pytest.fixture
def printed(qapp, monkeypatch, capsys):
    monkeypatch.setattr(MASTER, "analyse", believing({"take": 1, "announce volat": -9}).analyse)

    def run(*words):
        assert cli.main(["review", *words]) == 0
        return capsys.readouterr().out

    yield run
    set_language("en")


def test_each_decision_is_printed_with_its_grade_also_in_an_unfinished_deal(printed, tmp_path):
    text = printed(record(tmp_path, END, END.rewound(1)))
    first, second = text.split("Deal 2: unfinished\n")
    assert "  Figures: Volát. Blunder: on average it costs 9.0 units.\n" in first
    assert "      It was better to leave “Volát” unsaid." in first
    assert "You went wrong in 1 of your" in first
    assert second.startswith("  Bidding: I take it. The best choice.\n")
    assert text == unsigned(text)


def test_another_seat_and_another_language(printed, tmp_path):
    text = printed(record(tmp_path, END), "--seat", "1", "--language", "hu")
    assert text.startswith("1. leosztás")
    assert "Szép játék" in text


@pytest.mark.parametrize(
    "words",
    ["FILE --seat 2", "FILE --seat -1", "FILE --seat x", "FILE --language de", "missing", "."],
)
def test_bad_input_gives_one_line_and_exit_2(tmp_path, capsys, words):
    words = [record(tmp_path, END) if each == "FILE" else each for each in words.split()]
    try:
        code = cli.main(["review", *words])
    except SystemExit as stop:
        code = stop.code
    out, err = capsys.readouterr()
    assert (code, out, len(err.splitlines())) == (2, "", 1)


def test_it_needs_no_display(tmp_path):
    shown = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {key: value for key, value in os.environ.items() if key not in shown}
    command = [sys.executable, "-m", "alsos_qt", "review", record(tmp_path, END.rewound(1))]
    done = subprocess.run(
        [*command, "--language", "hu"],
        env=bare | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "Bemegyek" in done.stdout
