import pytest

from alsos_qt.engine import Action
from tests.positions import start_of, vectors

VECTORS = [pytest.param(vector, id=name) for name, vector in vectors()]


def test_all_three_files_of_vectors_are_there():
    assert len(VECTORS) == 104 + 120 + 179


@pytest.mark.parametrize("vector", VECTORS)
def test_a_conformance_deal(vector):
    deal = start_of(vector)
    for seat, action, legal in vector["steps"]:
        assert deal.to_act == seat
        assert len(deal.legal_actions()) == len(legal.split(","))
        assert set(deal.legal_actions()) == {Action.parse(text) for text in legal.split(",")}
        assert deal.view(seat).legal_actions() == deal.legal_actions()
        deal = deal.after(Action.parse(action))
    assert deal.to_act is None
    assert {
        "contract": str(deal.result.contract),
        "declarer": deal.result.declarer,
        "scores": list(deal.result.scores),
        "bets": {bet.id: [bet.stake, bet.made] for bet in deal.result.bets},
    } == vector["result"]
