"""The compiled core plays by the same rules as the engine."""

import pytest

from alsos_qt.ai.encoding.codes import SIZES, figure_codes
from alsos_qt.engine import Phase
from tests.ai.agreement import check_course, check_facts, check_moves
from tests.ai.deals import odd_deal
from tests.positions import start_of, vectors

SEEDS = range(150)


def test_every_action_leads_to_the_position_that_the_engine_reaches():
    phases = set()
    for seed in SEEDS:
        positions = odd_deal(seed)
        check_course(positions)
        phases.update(deal.phase for deal in positions)
    assert phases == set(Phase) - {Phase.THROW_IN, Phase.PICK_UP, Phase.SHOW_MELDS}


def test_the_core_offers_the_legal_moves():
    for seed in SEEDS:
        for deal in odd_deal(seed)[:-1]:
            check_moves(deal)


def test_the_core_plays_the_conformance_deals_of_the_options_step_by_step():
    deals = [vector for _, vector in vectors("options")]
    assert len(deals) == 179
    for vector in deals:
        positions = [start_of(vector)]
        for _, action, _ in vector["steps"]:
            check_moves(positions[-1])
            positions.append(positions[-1].after(action))
        check_course(positions)
        for deal in positions[::4]:
            check_facts(deal)


def test_one_figure_more_than_there_is_room_for_is_an_error():
    names = [f"figure{number}" for number in range(SIZES["figures"] + 1)]
    assert len(figure_codes(names[1:])) >= 20
    with pytest.raises(ImportError, match="MOST_FIGURES"):
        figure_codes(names)
