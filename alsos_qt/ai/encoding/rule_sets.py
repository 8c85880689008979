"""A rule set and its figures as the core's `RuleSet`."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import Any, assert_never

from ...engine import Figure, Phase, Rules
from ...engine.cards import SUITS
from ...engine.figures import named_cards
from ...engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from ...engine.presets import CLASSIC, HOUSE
from ..core.position import RuleSet
from ..core.table import CODES
from .codes import CONTRACTS, FIGURES, GOALS, MELD_KINDS, PHASES, SIZES, STAKES, mask
from .support import ORDERS, check_supported

_TRUMPS = (*sorted(SUITS, key=CONTRACTS.__getitem__), None)


@cache
def rule_set(rules: Rules) -> RuleSet:
    """The rules for the core. Raises UnsupportedRules if it would play them otherwise."""
    check_supported(rules)
    base = rules.base
    following = [PHASES[Phase.OVER]] * len(CODES["phases"])
    for phase, then in pairwise(rules.phases):
        following[PHASES[phase]] = PHASES[then]
    stakes, usual_stakes = [0] * SIZES["stakes"], [1] * SIZES["stakes"]
    switched = []
    for name, code in STAKES.items():
        option = f"stake_{name}"
        stakes[code], usual_stakes[code] = rules.options.get(option, 0), _usual_stake(name)
        if bool(stakes[code]) != bool(base.options.get(option)):
            switched.append(code)
    rows = [_row(rules, Figure(figure)) for figure in FIGURES]
    unused = [_row(rules, Figure.GAME)] * (SIZES["figures"] - len(rows))
    return RuleSet(
        {
            "players": rules.players,
            "following": following,
            "figure_count": len(rows),
            "figures": rows + unused,
            "stakes": stakes,
            "usual_stakes": usual_stakes,
            "early_figures": _bits(STAKES[figure] for figure in rules.early_figures),
            "late_figures": _bits(STAKES[figure] for figure in rules.late_figures),
            "switched": _bits(switched),
            "meld_values": _meld_values(rules),
            "usual_meld_values": _meld_values(Rules.preset()),
            "talk_step": base.talk_step,
            "early_factor": base.early_factor,
            "early_kontra_factor": base.early_kontra_factor,
            "kontra_limit": rules.kontra_limit,
            "betli_order": ORDERS[base.betli_order],
            "key_ranks": _bits(CODES["ranks"][rank] for rank in base.key_ranks),
            "rebids": base.rebids,
            "plain_swap": rules.plain_swap,
            "bela_always_counts": rules.bela_always_counts,
            "long_exchange": base.long_exchange,
            "silent_bela": base.silent_bela,
            "melds_in_first_trick": Phase.FIRST_TRICK in base.phases,
            "declarer_leads_betli": base.declarer_leads_betli,
            "szanzadu_led_before_declarer": base.szanzadu_led_before_declarer,
            "declarer_first": rules.declarer_first,
            "trump_meld_wins": rules.trump_meld_wins,
            "bela_doubles_all": rules.bela_doubles_all,
            "low_vannak": rules.low_vannak,
            "defenders_pool": rules.defenders_pool and rules.players > 2,
            "betli_overtake": rules.betli_overtake,
            "betli_bid": {Phase.BETLI_BIDDING, Phase.THROW_IN} <= set(rules.phases),
        }
    )


def _usual_stake(name: str) -> int:
    """What the networks measure a stake from: the house one, or else the classic one."""
    for preset in (HOUSE, CLASSIC):
        if name in preset.figures:
            return preset.usual_stake(Figure(name))
        if name in preset.contract_stakes:
            return preset.contract_stakes[name]
    return 1


def _meld_values(rules: Rules) -> list[int]:
    values = {code: kind.points(rules) for kind, code in MELD_KINDS.items()}
    return [values.get(code, 0) for code in range(max(values) + 1)]


def _bits(codes: Iterable[int]) -> int:
    return sum(1 << code for code in set(codes))


def _row(rules: Rules, figure: Figure) -> dict[str, Any]:
    """The struct `Figure` of table.pxd."""
    goal, hold, reading = rules.goal(figure), figure.row.hold, figure.row.reading
    cards = named_cards(goal)
    row = {
        "goal": GOALS[type(goal)],
        "cards": [mask(cards.under(trump)) if cards else 0 for trump in _TRUMPS],
        "held": [mask(figure.held_cards(trump)) for trump in _TRUMPS],
        "points": [0] * len(_TRUMPS),
        "usual_points": 0,
        "from_end": 0,
        "rung": figure.row.rung,
        "with_melds": False,
        "needs_trumps": figure.needs_trumps,
        "keeps_held": bool(hold and hold.kept),
        "other_reading": bool(reading and rules.options.get(reading.switch)),
    }
    match goal:
        case ReachPoints():
            usual = figure.row.goal if isinstance(figure.row.goal, ReachPoints) else goal
            row["points"] = [goal.needed(trump) for trump in _TRUMPS]
            row["usual_points"], row["with_melds"] = usual.points, goal.with_melds
        case WinTrick():
            row["from_end"] = goal.from_end
        case WinGame() | Capture() | AllTricks() | NoTrick():
            pass
        case _:
            assert_never(goal)
    return row
