"""Each option of the rules, with its name and a line of explanation."""

from alsos_qt.engine import Figure, Rules

from .bets import figure_condition, figure_name
from .cards import capital
from .language import translate


def preset_meaning(name: str) -> str:
    if name == "house":
        return translate("Options", "Simpler rules, as played at home.")
    return translate(
        "Options",
        "The coffee-house game as written down in 1930, with more rules and more doubling.",
    )


def option_words(option: str, rules: Rules) -> tuple[str, str]:
    kind, _, name = option.partition("_")
    if kind == "points":
        return _threshold(name)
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
    return capital(figure_name(Figure(name))), figure_condition(Figure(name), rules, "M")


def _threshold(name: str) -> tuple[str, str]:
    figure, _, no_trumps = name.partition("_")
    title = capital(figure_name(Figure(figure)))
    if figure == Figure.KETSZAZAS:
        meaning = translate("Options", "Points needed from tricks and melds together.")
    else:
        pattern = translate("Options", "Points needed from tricks; the whole pack holds {points}.")
        meaning = pattern.format(points=130 if no_trumps else 162)
    if no_trumps:
        title = translate("Options", "{figure} in szanzadu").format(figure=title)
    return title, meaning
