from itertools import combinations, product

import pytest
from PySide6.QtCore import QPoint, QRect, QSize

from alsos_qt.coach.arranging import slots
from alsos_qt.engine import PACK
from alsos_qt.ui.coach.place_plan import place_plan


@pytest.mark.parametrize("players", [2, 3])
def test_nothing_overlaps_or_sticks_out_while_a_deal_is_set_up(players):
    for width, height in product(range(880, 3841, 211), range(260, 2000, 247)):
        size = QSize(width, height)
        plan = place_plan(size, players, line=24 + height // 60)
        assert (set(plan.places), set(plan.pack)) == (set(slots(players)), set(PACK))
        parts = [plan.pack_caption, *(rect for group in plan[:3] for rect in group.values())]
        assert all(QRect(QPoint(), size).contains(part) for part in parts), size
        assert not any(one.intersects(other) for one, other in combinations(parts, 2)), size
