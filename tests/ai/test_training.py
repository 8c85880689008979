import subprocess
import sys
from random import Random
from statistics import mode

import numpy as np
import pytest

from alsos_qt.ai.core.model import Model
from alsos_qt.ai.encoding import BET_INDEX, open_position
from alsos_qt.ai.training import self_play
from alsos_qt.ai.training.self_play import fresh_weights, train, varied_rules
from alsos_qt.ai.training.weights import blocks, read_weights, weights_path, write_weights
from alsos_qt.engine import Deal, Rules


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(self_play, "BATCH", 8)
    monkeypatch.setattr(self_play, "WARM_UP", 1)


def trained(seed, deals):
    weights = fresh_weights(seed)
    losses = [losses for _, losses in train(weights, 2, deals, seed, 0.005, 0.005)]
    return weights, losses


def test_a_seed_gives_the_same_weights_every_time():
    assert np.array_equal(trained(1, 16)[0], trained(1, 16)[0])


def test_a_few_batches_teach_the_first_lesson_of_the_talk():
    """A figure announced at random is nearly always lost."""
    position = open_position(Deal.numbered(Rules.preset("house", 2), 1))
    take, volat = position.talk_moves()[1], BET_INDEX["volat@0"]
    assert position.chances_after(Model(fresh_weights(1)), take)[volat] > 0.4
    assert position.chances_after(Model(trained(1, 200)[0]), take)[volat] < 0.1


def test_the_command_goes_on_from_stored_weights(tmp_path):
    out = tmp_path / "weights.npz"
    words = ["2", "--deals", "64", "--start", weights_path(2), "--out", out]
    subprocess.run([sys.executable, "-m", "alsos_qt.ai.training", *words], check=True)
    before, after = (read_weights(path).weights for path in (weights_path(2), out))
    assert np.allclose(before, after, atol=0.01)


def test_training_mixes_every_option_near_its_usual_value():
    random = Random(0)
    mixed = [rules for _ in range(1500) if (rules := varied_rules(random, 3)).name == "house"]
    values = {name: [rules.options[name] for rules in mixed] for name in mixed[0].options}
    assert all(len(set(each)) > 1 for each in values.values())
    assert 0 < values["stake_ultimo"].count(0) < len(mixed) / 10
    assert 0.4 < values["stake_uhu"].count(0) / len(mixed) < 0.6
    assert mode(filter(None, values["stake_uhu"])) == 5
    assert set(values["points_terc"]) == {0, 10, 20, 30, 40}


def test_weights_come_back_from_their_file(tmp_path):
    weights = fresh_weights(0)
    write_weights(tmp_path / "weights.npz", weights)
    read, missing = read_weights(tmp_path / "weights.npz")
    assert not missing
    assert all(np.allclose(read[block], weights[block], atol=0.0005) for block in blocks().values())


def stored(path, **blocks):
    names = [name.replace("__", "/") for name in blocks]
    sizes = [len(block) for block in blocks.values()]
    np.savez(path, format=2, names=names, sizes=sizes, weights=np.concatenate([*blocks.values()]))
    return path


def test_a_block_is_found_by_its_name_and_a_missing_one_is_zeros(tmp_path):
    liking = np.arange(64)
    path = stored(tmp_path / "w.npz", cards__inputs__gone=[9] * 128, cards__outputs__liking=liking)
    weights, missing = read_weights(path)
    assert np.array_equal(weights[blocks()["cards/outputs/liking"]], liking)
    assert weights.sum() == liking.sum()
    assert missing == blocks().keys() - {"cards/outputs/liking"}


def test_a_block_of_another_size_is_refused(tmp_path):
    with pytest.raises(ValueError, match="cards/outputs/liking has another size"):
        read_weights(stored(tmp_path / "w.npz", cards__outputs__liking=[1, 2]))


@pytest.mark.parametrize("players", [2, 3])
def test_every_shipped_block_is_used(players):
    """A field of core/model.pxd that is renamed would lose its weights."""
    with np.load(weights_path(players)) as shipped:
        assert set(shipped["names"]) <= blocks().keys()
