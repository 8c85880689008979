import numpy as np
import pytest

from alsos_qt.ai.odds import calibrated, hoped_gain


@pytest.mark.parametrize(("gap", "error"), [(0, 1), (-0.5, 0.4), (-3, 2)])
def test_the_hoped_gain_is_the_mean_of_the_pleasant_surprises(gap, error):
    truths = np.random.default_rng(0).normal(gap, error, 400_000)
    assert hoped_gain(gap, error) == pytest.approx(np.maximum(truths, 0).mean(), rel=0.02)


@pytest.mark.parametrize("figure", [False, True])
@pytest.mark.parametrize("players", [2, 3])
def test_calibration_keeps_certainty_and_order(players, figure):
    stated = [calibrated(percent / 100, players, figure) for percent in range(101)]
    assert (stated[0], stated[100]) == (0, 1)
    assert stated == sorted(set(stated))
