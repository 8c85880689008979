"""How a set of rules differs from its preset, in a few words for each difference."""

from collections.abc import Iterator

from alsos_qt.engine import Figure, MeldKind, Rules
from alsos_qt.engine.goals import ReachPoints
from alsos_qt.engine.presets import MELD_POINTS

from .bets import kontra_name
from .cards import meld_kind_name
from .figures import figure_name
from .message import Message
from .people import joined

# By a switch and its value, where that is not the default of every preset.
_SWITCHED = {
    ("plain_swap", True): Message("RuleChanges", "swap under any top card"),
    ("plain_swap", False): Message("RuleChanges", "swap only under a trump or {rank_A:an}"),
    ("bela_always_counts", True): Message("RuleChanges", "the béla kassza always counts"),
    ("tuletroa_ace", True): Message("RuleChanges", "tulétroá with the trump {rank_A}"),
    ("declarer_first", True): Message("RuleChanges", "the declarer melds and leads first"),
    ("trump_meld_wins", True): Message("RuleChanges", "of equal sequences the trump one wins"),
    ("bela_doubles_all", True): Message("RuleChanges", "the béla kassza doubles every bet"),
    ("low_vannak", False): Message("RuleChanges", "four {ranks_7} or {ranks_8} are no meld"),
    ("defenders_pool", True): Message("RuleChanges", "the defenders add up their points"),
    ("betli_overtake", True): Message("RuleChanges", "you must overtake in betli"),
    ("betli_bid", True): Message("RuleChanges", "betli can be bid"),
}
_ONLY_WITH = {
    **{each.row.reading.switch: each for each in Figure if each.row.reading},
    "betli_overtake": Figure.BETLI,
    "betli_bid": Figure.BETLI,
}
_NO_KONTRA = Message("RuleChanges", "no kontra")
_KONTRAS_UP_TO = Message("RuleChanges", "doubling up to {kontra}")
_WITH = Message("RuleChanges", "with {figures}")
_WITHOUT = Message("RuleChanges", "without {figures}")
_NO_FIGURES = Message("RuleChanges", "no figures")
_ONLY = Message("RuleChanges", "no figures but {figures}")
_STAKE = Message("RuleChanges", "{bet} is played for {stake}")
_MELD_COUNTS = Message("RuleChanges", "{meld} counts {points}")
_NEEDS = Message("RuleChanges", "{figure} needs {points}")
_NEEDS_IN_SZANZADU = Message("RuleChanges", "{figure} needs {points} in szanzadu")


def differences(rules: Rules) -> list[str]:
    """Each difference that can matter at this table, as in mid-sentence."""
    changes = dict(rules.changes)
    if rules.players == 2:
        changes.pop("defenders_pool", None)
    for switch, figure in _ONLY_WITH.items():
        if rules.is_off(figure):
            changes.pop(switch, None)
    switched = [words() for key, words in _SWITCHED.items() if key in changes.items()]
    if "kontra_limit" in changes:
        limit = rules.kontra_limit
        switched.append(_KONTRAS_UP_TO(kontra=kontra_name(limit)) if limit else _NO_KONTRA())
    return [*switched, *_figures_played(rules), *_stakes(rules), *_points(rules)]


def differences_text(rules: Rules) -> str:
    """The differences in one line, as in mid-sentence; empty under the usual rules."""
    return "; ".join(differences(rules))


def _figures_played(rules: Rules) -> Iterator[str]:
    usual = Rules.preset(rules.name).figures
    played = [each for each in rules.figures if each is not Figure.GAME]
    if not played:
        yield _NO_FIGURES()
        return
    if 2 * len(played) < len(usual) - 1:  # the shorter list
        yield _ONLY(figures=joined([figure_name(each) for each in played]))
        return
    if added := [figure_name(each) for each in rules.figures if each not in usual]:
        yield _WITH(figures=joined(added))
    if dropped := [figure_name(each) for each in usual if each not in rules.figures]:
        yield _WITHOUT(figures=joined(dropped))


def _stakes(rules: Rules) -> Iterator[str]:
    for figure in rules.figures:
        if rules.stake(figure) != rules.base.usual_stake(figure):
            yield _STAKE(bet=figure_name(figure), stake=rules.stake(figure))
    for contract, usual in rules.base.contract_stakes.items():
        if rules.stake(contract) != usual:
            yield _STAKE(bet=contract, stake=rules.stake(contract))


def _points(rules: Rules) -> Iterator[str]:
    for name, usual in MELD_POINTS.items():
        if (points := (kind := MeldKind(name)).points(rules)) != usual:
            yield _MELD_COUNTS(meld=meld_kind_name(kind, rules), points=points)
    for figure in rules.figures:
        yield from _thresholds(figure, rules)


def _thresholds(figure: Figure, rules: Rules) -> Iterator[str]:
    goal, usual = rules.goal(figure), rules.base.goal(figure)
    if isinstance(goal, ReachPoints) and isinstance(usual, ReachPoints):
        if goal.points != usual.points:
            yield _NEEDS(figure=figure_name(figure), points=goal.points)
        if goal.szanzadu != usual.szanzadu:
            yield _NEEDS_IN_SZANZADU(figure=figure_name(figure), points=goal.szanzadu)
