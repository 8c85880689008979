import json
from pathlib import Path

import pytest

from alsos_qt.engine import Action, Deal, Rules

VECTORS = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted((Path(__file__).parent / "vectors").glob("*.jsonl"))
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
]


def test_all_three_files_of_vectors_are_there():
    assert len(VECTORS) == 104 + 120 + 179


@pytest.mark.parametrize("vector", VECTORS)
def test_a_conformance_deal(vector):
    options = dict(vector["rules"])
    rules = Rules.preset(options.pop("preset"), **options)
    deal = Deal.start(rules, vector["pack"].split(), dealer=vector["dealer"])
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
