"""The names and lists that the rule book's text takes from the rules."""

from alsos_qt.engine import Figure, Rules

from ..cards import bela_name, capital
from ..figures import figure_name
from ..people import joined
from ..phrases import quoted_phrase, series
from ..rule_changes import differences, differences_text
from ..settings.questions import QUESTIONS


def book_phrases(rules: Rules) -> dict[str, str]:
    """By the names that the book's files use. One is empty where there is nothing to name."""
    early = series([figure_name(each) for each in rules.figures if each in rules.early_figures])
    rungs = sorted((each for each in rules.figures if each.row.rung), key=lambda f: f.row.rung)
    return {
        "bela": bela_name(rules),
        "differences": differences_text(rules),
        "differences_listed": "\n".join(f"- {capital(each)}." for each in differences(rules)),
        "early_figures": early.join(early.words, True),
        "ladder": ", ".join(map(figure_name, rungs)) if len(rungs) > 1 else "",
        "switched_off": joined([figure_name(each) for each in Figure if rules.is_off(each)]),
        **{f"setting_{name}": quoted_phrase(each.text()) for name, each in QUESTIONS.items()},
    }
