"""The value of a turn that may go on with figures that the networks have not learnt."""

from alsos_qt.ai.untrained import turn_values
from alsos_qt.engine import Action
from tests.positions import dealt


def valued(values):
    return {Action.parse(text): value for text, value in values.items()}


def test_only_one_rung_is_counted_on_so_a_hopeless_figure_never_comes_first():
    options = {"stake_szaztizenegy": 3, "stake_szazhusz": 4}
    view = dealt("", "", said="take", preset="classic", **options).view(0)
    # A pass is worth 1 and százas 2 more; the hopeless figure costs 1, and százas may follow it.
    values = valued({"pass": 1, "announce szazas": 3, "announce csalad": 2})
    gains = valued({"announce szaztizenegy": 3, "announce szazhusz": 2.5})
    found = turn_values(view, values | dict.fromkeys(gains, 0), gains, rung_gain=2)
    assert found == valued(
        {
            "announce szaztizenegy": 4,
            "announce szazhusz": 3.5,
            "announce szazas": 3,
            "announce csalad": 3,
            "pass": 1,
        }
    )
