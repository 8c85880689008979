"""Where each option stands in the rules editor: in groups that follow the course of a deal."""

from collections.abc import Iterable
from typing import NamedTuple

from alsos_qt.engine import Figure, Phase, Rules
from alsos_qt.engine.presets import MELD_POINTS, Preset

from ..text.message import Message
from ..text.settings import rules as words
from ..text.settings.questions import QUESTIONS

NumberLine = tuple[str, ...]  # the options of one row: a stake, say, and then its thresholds


class NumberList(NamedTuple):
    heading: Message
    lines: list[NumberLine]
    note: Message | None = None


class RuleGroup(NamedTuple):
    """One page: the options that are asked as questions, and then a list of numbers."""

    title: Message
    questions: list[str]
    numbers: NumberList | None

    @property
    def options(self) -> set[str]:
        return set(self.questions).union(*(self.numbers.lines if self.numbers else ()))

    def changes(self, rules: Rules) -> int:
        return len(self.options & dict(rules.changes).keys())


def rule_groups(preset: Preset) -> list[RuleGroup]:
    """The same groups for every preset, each with the options that this one has."""

    def stakes(names: Iterable[str]) -> list[NumberLine]:
        lines = ((f"stake_{name}", f"points_{name}", f"points_{name}_szanzadu") for name in names)
        had = (tuple(option for option in line if option in preset.options) for line in lines)
        return [line for line in had if line]

    def group(title: Message, numbers: NumberList | None = None) -> RuleGroup:
        asked = (option for option, question in QUESTIONS.items() if question.group is title)
        return RuleGroup(title, [option for option in asked if option in preset.options], numbers)

    bids = [Figure.BETLI] if Phase.BETLI_BIDDING in preset.phases else []
    figures = [figure for figure in preset.figures if figure not in (Figure.GAME, *bids)]
    usual = stakes(figure for figure in figures if not figure.row.extra)
    extra = stakes(figure for figure in figures if figure.row.extra)
    melds: list[NumberLine] = [(f"points_{meld}",) for meld in MELD_POINTS]
    return [
        group(words.BIDDING, NumberList(words.IF_NOBODY_BIDS, stakes([*bids, "klopitzky"]))),
        group(words.MELDS),
        group(words.MELD_VALUES, NumberList(words.WHAT_MELDS_COUNT, melds, words.MELD_VALUES_NOTE)),
        group(words.FIGURES, NumberList(words.WHICH_FIGURES, usual)),
        group(words.DISPUTED_FIGURES),
        group(words.EXTRA_FIGURES, NumberList(words.WHICH_EXTRAS, extra, words.EXTRA_FIGURES_NOTE)),
        group(words.DOUBLING),
        group(words.PLAY),
        group(words.SCORING, NumberList(words.GAME_STAKES, stakes([Figure.GAME, "szanzadu"]))),
    ]
