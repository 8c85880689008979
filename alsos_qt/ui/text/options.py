"""Each option of the rules, with its name and a line of explanation."""

from alsos_qt.engine import PACK, Figure, MeldKind, Rules
from alsos_qt.engine.cards import LAST_TRICK_POINTS, SUITS, total_points
from alsos_qt.engine.goals import ReachPoints
from alsos_qt.engine.presets import MELD_POINTS

from .cards import capital, meld_kind_name, meld_meaning
from .figures import ANY_TRUMP, figure_condition, figure_name
from .language import translate


def option_words(option: str, rules: Rules) -> tuple[str, str]:
    kind, _, name = option.partition("_")
    if kind == "points" and name in MELD_POINTS:
        return capital(meld_kind_name(MeldKind(name), rules)), meld_meaning(MeldKind(name))
    if kind == "points":
        return _threshold(name, rules)
    if kind == "stake":
        return _stake(name, rules)
    return {
        "plain_swap": (
            translate("Options", "Swap under any top card"),
            translate(
                "Options",
                "The indicator may be swapped even if the top card is no trump and no ace.",
            ),
        ),
        "bela_always_counts": (
            translate("Options", "Béla always counts"),
            translate("Options", "Another player's better meld does not void the béla."),
        ),
        "tuletroa_ace": (
            translate("Options", "Tulétroá with the ász"),
            translate("Options", "Tulétroá names the trump ász in place of the alsó."),
        ),
        "declarer_first": (
            translate("Options", "The declarer begins"),
            translate("Options", "The declarer melds first and leads to the first trick."),
        ),
        "trump_meld_wins": (
            translate("Options", "The trump sequence wins"),
            translate("Options", "Of two equally long sequences, trumps win."),
        ),
        "bela_doubles_all": (
            translate("Options", "Béla kassza doubles all"),
            translate("Options", "It doubles every figure as well as the game."),
        ),
        "low_vannak": (
            translate("Options", "Low vannak"),
            translate("Options", "Four VIIs or four VIIIs are a meld too."),
        ),
        "defenders_pool": (
            translate("Options", "Defenders add up"),
            translate("Options", "With three players the declarer must beat both together."),
        ),
        "betli_overtake": (
            translate("Options", "Overtaking in betli"),
            translate("Options", "Whoever can beat the best card so far must do so."),
        ),
        "betli_bid": (
            translate("Options", "Betli as a bid"),
            translate("Options", "If nobody bids, all pick up and anyone may bid betli."),
        ),
        "kontra_limit": (
            translate("Options", "Highest kontra"),
            translate("Options", "How far a bet may be doubled and doubled again."),
        ),
    }[option]


def _stake(name: str, rules: Rules) -> tuple[str, str]:
    if name == "szanzadu":
        return "Szanzadu", translate("Options", "The game, when it is played with no trumps.")
    if name == "klopitzky":
        meaning = translate(
            "Options", "Played when all pass. Whoever did not take the most tricks writes this."
        )
        return "Klopitzky", meaning
    return capital(figure_name(Figure(name))), figure_condition(Figure(name), rules, ANY_TRUMP)


def _threshold(name: str, rules: Rules) -> tuple[str, str]:
    figure = Figure(name.removesuffix("_szanzadu"))
    no_trumps, goal, title = name != figure, rules.goal(figure), capital(figure_name(figure))
    assert isinstance(goal, ReachPoints)
    if goal.with_melds:
        meaning = translate("Options", "Points needed from tricks and melds together.")
    else:
        pattern = translate("Options", "Points needed from tricks; the whole pack holds {points}.")
        in_pack = total_points(PACK, None if no_trumps else SUITS[0]) + LAST_TRICK_POINTS
        meaning = pattern.format(points=in_pack)
    if no_trumps:
        title = translate("Options", "{figure} in szanzadu").format(figure=title)
    return title, meaning
