"""The words for the numbers of the rules: stakes, thresholds and the melds' values."""

from alsos_qt.engine import PACK, Figure, MeldKind, Rules
from alsos_qt.engine.cards import LAST_TRICK_POINTS, SUITS, total_points
from alsos_qt.engine.goals import ReachPoints
from alsos_qt.engine.presets import MELD_POINTS

from .cards import capital, meld_kind_name, meld_meaning
from .figures import ANY_TRUMP, figure_condition, figure_name
from .language import translate


def option_words(option: str, rules: Rules) -> tuple[str, str]:
    """What the number belongs to, and a line of explanation."""
    kind, _, name = option.partition("_")
    if kind == "stake":
        return _stake(name, rules)
    return _meld(MeldKind(name), rules) if name in MELD_POINTS else _threshold(name, rules)


def option_caption(option: str) -> str:
    """What stands before the number, in the row of the thing that it belongs to."""
    kind, _, name = option.partition("_")
    if kind == "stake":
        return translate("Options", "stake")
    if name in MELD_POINTS:
        return translate("Options", "points")
    if name.endswith("_szanzadu"):
        return translate("Options", "in szanzadu")
    return translate("Options", "with trumps")


def _stake(name: str, rules: Rules) -> tuple[str, str]:
    if name == "szanzadu":
        return "Szanzadu", translate("Options", "The game, when it is played with no trumps.")
    if name == "klopitzky":
        meaning = translate(
            "Options", "Played when all pass. Whoever did not take the most tricks scores this."
        )
        return "Klopitzky", meaning
    figure = Figure(name)
    if figure is Figure.GAME:
        meaning = translate("Options", "The game, when a suit is trumps.")
    else:
        meaning = figure_condition(figure, rules, ANY_TRUMP)
    return capital(figure_name(figure)), meaning


def _meld(kind: MeldKind, rules: Rules) -> tuple[str, str]:
    meaning = meld_meaning(kind)
    if kind is MeldKind.KVINT:
        meaning = translate("Options", "Five to eight cards in a row in one suit.")
    return capital(meld_kind_name(kind, rules)), meaning


def _threshold(name: str, rules: Rules) -> tuple[str, str]:
    figure = Figure(name.removesuffix("_szanzadu"))
    goal = rules.goal(figure)
    assert isinstance(goal, ReachPoints)
    if goal.with_melds:
        meaning = translate("Options", "Points needed from tricks and melds together.")
    else:
        pattern = translate("Options", "Points needed from tricks; the whole pack holds {points}.")
        in_pack = total_points(PACK, SUITS[0] if name == figure else None) + LAST_TRICK_POINTS
        meaning = pattern.format(points=in_pack)
    return capital(figure_name(figure)), meaning
