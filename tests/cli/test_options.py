"""`alsos arena --option`."""

import json

import pytest

from alsos_qt import cli
from alsos_qt.arena import play_numbered
from alsos_qt.engine import Rules


def arena(words):
    return cli.main(["arena", "beginner", "beginner", "--deals=2", "--jobs=1", *words.split()])


def test_the_options_are_played_under_and_reported(capsys, monkeypatch):
    played = set()

    def watch(names, rules, *rest):
        played.add(rules)
        return play_numbered(names, rules, *rest)

    monkeypatch.setattr("alsos_qt.cli.arena.play_numbered", watch)
    options = "--players 3 --option stake_uhu=5 --option Low_Vannak=False --option kontra_limit=2"
    assert arena(options) == arena(f"{options} --json") == 0
    first, *_, last = capsys.readouterr().out.splitlines()
    assert played == {Rules.preset("house", 3, stake_uhu=5, low_vannak=False)}
    assert "house rules, 3 players, low_vannak=false, stake_uhu=5, 2 duplicate deals" in first
    assert json.loads(last)["options"] == {"low_vannak": False, "stake_uhu": 5}


BAD = {
    "betli_bid": "'betli_bid' is not NAME=VALUE",
    "players=3": "the house rules have no option 'players'",
    "stake_uhuu=5": "the house rules have no option 'stake_uhuu'; did you mean stake_uhu?",
    "betli_bid=true --rules classic": "the classic rules have no option 'betli_bid'",
    "betli_bid=2": "betli_bid is true or false, not '2'",
    "stake_uhu=true": "stake_uhu is a whole number from 0 to 100, not 'true'",
    "stake_game=0": "stake_game is a whole number from 1 to 100, not '0'",
    "stake_uhu=1 --option stake_uhu=2": "stake_uhu is given twice, with different values",
}


@pytest.mark.parametrize("words", BAD)
def test_a_bad_option_is_one_line_and_exit_2(capsys, words):
    assert arena(f"--option {words}") == 2
    assert capsys.readouterr() == ("", f"alsos arena: argument --option: {BAD[words]}\n")
