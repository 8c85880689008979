from functools import cache

import pytest

from alsos_qt.ai import REGULARS, make_player
from alsos_qt.duplicate.packs import round_deal
from alsos_qt.ui.duplicate import fields
from alsos_qt.ui.preferences import JUDGE_ALL


@cache
def _quick_field(code, place):
    """The three weakest stand in for all, in turn."""
    deals = []
    for level in REGULARS[:3]:
        players, deal = [make_player(level), make_player(code.opponent)], round_deal(code, place)
        while deal.to_act is not None:
            deal = deal.after(players[deal.to_act > 0].choose(deal.view(deal.to_act)))
        deals.append(deal)
    return (deals * 3)[: len(REGULARS)]


@pytest.fixture(autouse=True)
def quick_field(monkeypatch, prefs):
    prefs[JUDGE_ALL] = False
    monkeypatch.setattr(fields, "play_field", lambda code, place, _: _quick_field(code, place))
