import subprocess
import sys
from random import Random
from statistics import mode

import numpy as np
import pytest

from alsos_qt.ai.core.model import Model
from alsos_qt.ai.encoding import open_position
from alsos_qt.ai.training import self_play
from alsos_qt.ai.training.self_play import (
    Schedule,
    against,
    among_population,
    fresh_weights,
    train,
    varied_rules,
)
from alsos_qt.ai.training.weights import blocks, read_weights, weights_path, write_weights
from alsos_qt.engine import Deal, Phase, Rules
from tests.ai.deals import until


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(self_play, "BATCH", 8)
    monkeypatch.setattr(self_play, "WARM_UP", 1)


def trained(seed, deals):
    weights = fresh_weights(seed)
    batch = among_population(2, seed, kinds=5)
    losses = [each for _, each in train(weights, batch, Schedule(deals, 0.005, 0.005), seed)]
    return weights, losses


def test_a_seed_gives_the_same_weights_every_time():
    assert np.array_equal(trained(1, 16)[0], trained(1, 16)[0])


def test_a_few_batches_teach_the_first_lesson_of_the_talk():
    """Few hands should announce a figure, but untrained networks find any as good as none."""
    deals = (Deal.numbered(Rules.preset("house", 2), 2 * n).after("take") for n in range(1, 9))
    positions = [open_position(until(deal, Phase.LATE_TALK, 1)) for deal in deals]

    def hopeless(weights):
        model = Model(weights)
        return sum(word[4] for position in positions for word in position.weigh_talk(model))

    assert hopeless(trained(1, 200)[0]) > hopeless(fresh_weights(1)) + len(positions)


def test_the_command_goes_on_from_stored_weights(tmp_path):
    out = tmp_path / "weights.npz"
    words = ["2", "--deals", "256", "--start", weights_path(2), "--out", out]
    command = [sys.executable, "-m", "alsos_qt.ai.training", *words, "--lurer", weights_path(2)]
    subprocess.run(command, check=True)
    before, after = (read_weights(path).weights for path in (weights_path(2), out))
    assert np.allclose(before, after, atol=0.01)


def test_a_best_response_learns_the_talk_and_leaves_the_cards_alone():
    before, weights = (read_weights(weights_path(2)).weights for _ in range(2))
    batch = against(Model(before), Rules.preset("house", 2))
    list(train(weights, batch, Schedule(16, 0.005, 0.005), 0, luring=True))
    moved = {name: abs(weights[at] - before[at]).max() for name, at in blocks().items()}
    assert moved["late/hidden"] > 0.0005 > moved["cards/hidden"]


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
    assert all(np.allclose(read[block], weights[block], atol=0.001) for block in blocks().values())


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
