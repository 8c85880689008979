"""The rule book's tables that are made from the rules. The first row of each is its head."""

from collections.abc import Callable, Iterator, Sequence
from typing import assert_never

from alsos_qt.engine import Card, Figure, MeldKind, Rules
from alsos_qt.engine.cards import PLAIN_ORDER, TRUMP_ORDER, points
from alsos_qt.engine.goals import AllTricks, Capture, NoTrick, ReachPoints, WinGame, WinTrick
from alsos_qt.engine.presets import PRESETS

from ..bets import kontra_name
from ..cards import capital, meld_kind_name, meld_meaning, rank_name
from ..figures import ANY_TRUMP, figure_condition, figure_name
from ..language import translate
from ..people import preset_name
from ..phrases import named_cards_phrase

Rows = Iterator[Sequence[object]]

# The suits that stand for trumps and for a plain suit in the book.
_TRUMP, _PLAIN = "P", "Z"
_NOT_PLAYED = "–"


def ranked_cards(trumps: bool) -> dict[Card, str]:
    """The trumps, or a plain suit, from high to low: each card with its rank and its points."""
    suit, order = (_TRUMP, TRUMP_ORDER) if trumps else (_PLAIN, PLAIN_ORDER)
    return {
        suit + rank: f"{rank_name(rank)}\n**{points(suit + rank, _TRUMP)}**"
        for rank in reversed(order)
    }


def _values(rules: Rules) -> Rows:
    yield translate("LearnBookTables", "High to low"), *range(1, len(TRUMP_ORDER) + 1)
    yield translate("LearnBookTables", "Trumps"), *ranked_cards(trumps=True).values()
    yield translate("LearnBookTables", "Plain suits"), *ranked_cards(trumps=False).values()


def _melds(rules: Rules) -> Rows:
    yield (
        translate("LearnBookTables", "Meld"),
        translate("LearnBookTables", "Cards"),
        translate("LearnBookTables", "Points"),
    )
    for kind in MeldKind:
        cards = meld_meaning(kind)
        if kind is MeldKind.VANNAK and not rules.low_vannak:
            cards += " " + translate("LearnBookTables", "Not {ranks_7} or {ranks_8}.")
        yield f"**{meld_kind_name(kind, rules)}**", cards, kind.points(rules)


def _figures(rules: Rules) -> Rows:
    yield (
        translate("LearnBookTables", "Figure"),
        translate("LearnBookTables", "To win it"),
        translate("LearnBookTables", "Stake"),
    )
    for figure in rules.figures:
        if figure in rules.early_figures | rules.late_figures:
            task = " ".join(_task(figure, rules))
            yield f"**{figure_name(figure)}**", task, rules.stake(figure)


def _task(figure: Figure, rules: Rules) -> Iterator[str]:
    yield figure_condition(figure, rules, ANY_TRUMP)
    match goal := rules.goal(figure):
        case ReachPoints():
            if not figure.needs_trumps:
                yield translate("LearnBookTables", "In szanzadu: {points}.").format(
                    points=goal.szanzadu
                )
        case WinGame() | Capture() | WinTrick() | AllTricks() | NoTrick():
            pass
        case _:
            assert_never(goal)
    hold = figure.row.hold
    if hold and isinstance(goal, WinTrick) and hold.cards == goal.card:
        yield translate("LearnBookTables", "To announce it, you must hold that card.")
    elif hold:
        pattern = translate("LearnBookTables", "To announce it, you must hold {cards}.")
        yield pattern.format(cards=named_cards_phrase(hold.cards, ANY_TRUMP))
    if figure not in rules.late_figures:
        yield translate("LearnBookTables", "Early only.")


def _kontras(rules: Rules) -> Rows:
    if not rules.kontra_limit:
        yield (translate("LearnBookTables", "With the present options there is no kontra."),)
        return
    yield (
        translate("LearnBookTables", "Word"),
        translate("LearnBookTables", "Said by"),
        translate("LearnBookTables", "Stake"),
    )
    sides = (
        translate("LearnBookTables", "the bet's own side"),
        translate("LearnBookTables", "the other side"),
    )
    for level in range(1, rules.kontra_limit + 1):
        yield f"**{kontra_name(level)}**", sides[level % 2], f"× {2**level}"


def _sets(rules: Rules) -> Rows:
    """The rule sets side by side. The active rules stand for theirs, changes included."""
    both = [rules if name == rules.name else Rules.preset(name) for name in PRESETS]
    yield "", *(preset_name(each.name) for each in both)
    names = {Figure.GAME: figure_name(Figure.GAME), "szanzadu": "szanzadu"}
    names |= {figure: figure_name(figure) for figure in Figure} | {"klopitzky": "klopitzky"}
    for key, name in names.items():
        if any(stakes := [each.options.get(f"stake_{key}") for each in both]):
            yield capital(name), *(stake or _NOT_PLAYED for stake in stakes)
    yield from _differing_thresholds(both)
    yield (
        translate("LearnBookTables", "Most doublings of a bet"),
        *(each.kontra_limit for each in both),
    )
    yield (
        translate("LearnBookTables", "Target of a match"),
        *(each.base.match_target for each in both),
    )
    yield translate("LearnBookTables", "Winner's bonus"), *(each.base.match_bonus for each in both)


def _differing_thresholds(both: Sequence[Rules]) -> Rows:
    """A row wherever the rule sets themselves ask different points for a figure that both play."""
    titles = {
        _TRUMP: translate("LearnBookTables", "Points for {figure}"),
        None: translate("LearnBookTables", "Points for {figure} in szanzadu"),
    }
    for figure in Figure:
        goals = [each.base.goal(figure) for each in both if figure in each.figures]
        usual = [goal for goal in goals if isinstance(goal, ReachPoints)]
        for trump, title in titles.items():
            playable = len(usual) == len(both) and (trump or not figure.needs_trumps)
            if playable and len({goal.needed(trump) for goal in usual}) > 1:
                option = f"points_{figure}" if trump else f"points_{figure}_szanzadu"
                name = capital(title.format(figure=figure_name(figure)))
                yield name, *(each.options[option] for each in both)


# By the name after `@table` in the book's files.
TABLES: dict[str, Callable[[Rules], Rows]] = {
    "values": _values,
    "melds": _melds,
    "figures": _figures,
    "kontras": _kontras,
    "sets": _sets,
}
