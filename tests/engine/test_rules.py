import copy
import json
import operator
import pickle

import pytest

from alsos_qt.engine import Rules

CHANGES = {
    "set": lambda options: operator.setitem(options, "stake_game", 9),
    "delete": lambda options: operator.delitem(options, "stake_game"),
    "merge": lambda options: operator.ior(options, {"stake_game": 9}),
    "update": lambda options: options.update(stake_game=9),
    "pop": lambda options: options.pop("stake_game"),
    "popitem": lambda options: options.popitem(),
    "setdefault": lambda options: options.setdefault("stake_new", 9),
    "clear": lambda options: options.clear(),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_the_options_cannot_be_changed_behind_the_rules_back(change):
    rules = Rules.preset("house", 2)
    for options in (rules.options, rules.base.options):
        before = dict(options)
        with pytest.raises(TypeError):
            change(options)
        assert options == before


def test_the_options_can_still_be_copied_merged_and_written_out():
    options = Rules.preset("classic", 3, stake_game=2).options
    assert json.loads(json.dumps(options)) == options
    assert pickle.loads(pickle.dumps(options)) == copy.deepcopy(options) == options
    assert (options | {"stake_game": 3})["stake_game"] == 3
