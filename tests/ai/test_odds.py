import numpy as np
import pytest

from alsos_qt.ai.odds import calibrated, hoped_gain, refined


@pytest.mark.parametrize(("gap", "error"), [(0, 1), (-0.5, 0.4), (-3, 2)])
def test_the_hoped_gain_is_the_mean_of_the_pleasant_surprises(gap, error):
    truths = np.random.default_rng(0).normal(gap, error, 400_000)
    assert hoped_gain(gap, error) == pytest.approx(np.maximum(truths, 0).mean(), rel=0.02)


def test_a_few_noisy_playouts_hardly_move_the_network_and_many_do():
    assert refined(0.5, 0.1, np.array([-2.0, 2.0] * 4), 2)[0] > 0.48
    assert refined(0.5, 0.1, np.array([-2.0, 2.0] * 4000), 2)[0] < 0.05


def test_playouts_that_flatly_contradict_the_network_overrule_it():
    assert refined(2, 0.1, np.array([-4.0, 0.0] * 24), 2)[0] < -1.5


@pytest.mark.parametrize("players", [2, 3])
def test_calibration_keeps_certainty_and_order_and_tempers_the_extremes(players):
    stated = [calibrated(percent / 100, players) for percent in range(101)]
    assert (stated[0], stated[100]) == (0, 1)
    assert stated == sorted(set(stated))
    assert stated[1] > 0.01
    assert stated[99] < 0.99
