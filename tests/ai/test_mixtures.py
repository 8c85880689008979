"""The core against the engine, under random mixtures of every field of a preset."""

from collections import defaultdict
from dataclasses import fields, replace
from random import Random

import pytest

from alsos_qt.ai.core.sampling import Sampler
from alsos_qt.ai.encoding import open_position, seen_position
from alsos_qt.ai.encoding.support import UnsupportedRules
from alsos_qt.engine import Deal, Figure, Phase, Rules
from alsos_qt.engine.cards import PLAIN_ORDER, SEQUENCE_ORDER, TRUMP_ORDER
from alsos_qt.engine.presets import CLASSIC, HOUSE, PRESETS, Preset
from alsos_qt.engine.rules import option_range
from tests.ai.agreement import check_course, check_facts, check_moves, check_values, endgame
from tests.ai.deals import odd_deal


def phases(random):
    parts = (
        ["TAKING BIDDING"],
        ["THROW_IN", "BETLI_BIDDING"],
        ["", "EARLY_FIGURE", "EARLY_TALK", "EARLY_FIGURE EARLY_TALK"],
        ["PICK_UP", *["PICK_UP EXCHANGE DISCARD"] * 3],
        [
            *("", "MELDS", "LATE_TALK", "MELDS LATE_TALK", "MELDS LATE_TALK"),
            "FIRST_TRICK SHOW_MELDS",
            "FIRST_TRICK SHOW_MELDS GYERUNK",
            "FIRST_TRICK KONTRA_TALK SHOW_MELDS",
            *["FIRST_TRICK KONTRA_TALK SHOW_MELDS GYERUNK"] * 5,
        ],
        ["PLAY"],
    )
    return tuple(Phase[name] for part in parts for name in random.choice(part).split())


def figures(random):
    terms = {each: random.choice((HOUSE, CLASSIC)).figures.get(each) for each in Figure}
    return {figure: own for figure, own in terms.items() if own}


def plain_options(random):
    defaults = {**CLASSIC.plain_options, **HOUSE.plain_options}
    return {
        name: type(usual)(random.choice(option_range(name))) for name, usual in defaults.items()
    }


def one_of(*values):
    return lambda random: random.choice(values)


flip = one_of(False, True)
MIXERS = {
    "name": lambda random: f"mixture {random.random()}",
    "phases": phases,
    "plain_options": plain_options,
    "contract_stakes": lambda random: {n: random.randint(1, 5) for n in ("szanzadu", "klopitzky")},
    "figures": figures,
    "talk_step": one_of(1, -1),
    "rebids": flip,
    "early_factor": one_of(1, 2, 3),
    "early_kontra_factor": one_of(2, 3, 4),
    "key_ranks": one_of("7", "78", "789", "89"),
    "long_exchange": flip,
    "silent_bela": flip,
    "betli_order": one_of(PLAIN_ORDER, SEQUENCE_ORDER),
    "declarer_leads_betli": flip,
    "szanzadu_led_before_declarer": flip,
    "match_target": one_of(20, 40),
    "match_bonus": one_of(2, 10),
}


@pytest.fixture
def rules_of(monkeypatch):
    def register(preset, players=2):
        monkeypatch.setitem(PRESETS, preset.name, preset)
        return Rules.preset(preset.name, players)

    return register


def test_every_field_of_a_preset_is_mixed():
    assert set(MIXERS) == {field.name for field in fields(Preset)}


def test_the_core_plays_every_mixture_as_the_engine_does_or_refuses_it(rules_of):
    values, passed, undecided = defaultdict(set), set(), 0
    for seed in range(360):
        random = Random(seed)
        mixture = {name: mixer(random) for name, mixer in MIXERS.items()}
        if Phase.THROW_IN not in mixture["phases"]:  # then betli is bid anyway
            mixture["plain_options"]["betli_bid"] = False
        rules = rules_of(Preset(**mixture), random.choice((2, 3)))
        try:
            open_position(Deal.numbered(rules, 0))
        except UnsupportedRules:
            continue
        positions = odd_deal(seed, rules)
        check_course(positions)
        for deal in positions[:-1]:
            check_moves(deal)
        for deal in positions[seed % 4 : -1 : 4]:
            check_facts(deal)
            view = deal.view(0)
            world = Sampler(seen_position(view), 0, view.sizes, None, seed).draw()
            assert tuple(world.hand(s).bit_count() for s in range(rules.players)) == view.sizes
        if deal := endgame(positions, 6):
            undecided += check_values(deal)
        passed.update(deal.phase for deal in positions)
        for name, value in mixture.items():
            values[name].add(repr(value))
    assert all(len(values[name]) > 1 for name in MIXERS)
    assert passed == set(Phase) - {Phase.THROW_IN, Phase.PICK_UP, Phase.SHOW_MELDS}
    assert undecided >= 5


@pytest.mark.parametrize(
    ("base", "change", "fault"),
    [
        (CLASSIC, {"silent_bela": False}, "a béla that is declared in the first trick"),
        (CLASSIC, {"figures": HOUSE.figures}, "a betli that is announced"),
        (HOUSE, {"betli_order": TRUMP_ORDER}, "betli in the order"),
        (HOUSE, {"key_ranks": "87"}, "the keys in the order 87"),
        (HOUSE, {"talk_step": 2}, "2 seats on"),
        (HOUSE, {"plain_options": {**HOUSE.plain_options, "kontra_limit": 9}}, "more than 5"),
        (HOUSE, {"phases": (*HOUSE.phases[:-3], *HOUSE.phases[:-4:-1])}, "phases in this order"),
        (HOUSE, {"phases": (*HOUSE.phases[:-1], Phase.GYERUNK, Phase.PLAY)}, "GYERUNK without"),
        (HOUSE, {"phases": (*CLASSIC.phases[:3], *HOUSE.phases[3:])}, "MELDS together with"),
    ],
)
def test_a_mixture_that_the_core_cannot_play_is_refused_by_name(rules_of, base, change, fault):
    rules = rules_of(replace(base, name=fault, **change))
    with pytest.raises(UnsupportedRules, match=fault):
        open_position(Deal.numbered(rules, 0))
