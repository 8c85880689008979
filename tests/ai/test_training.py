import numpy as np
import pytest

from alsos_qt.ai import training
from alsos_qt.ai._solver import Model
from alsos_qt.ai.encoding import BET_INDEX, open_position
from alsos_qt.ai.model import read_weights, write_weights
from alsos_qt.ai.training import fresh_weights, train
from alsos_qt.engine import Deal, Rules


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(training, "BATCH", 8)
    monkeypatch.setattr(training, "WARM_UP", 1)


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


def test_weights_come_back_from_their_file(tmp_path):
    weights = fresh_weights(0)[:5000]
    write_weights(tmp_path / "weights.npz", weights)
    assert np.allclose(read_weights(tmp_path / "weights.npz"), weights, atol=0.0005)
