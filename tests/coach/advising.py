"""Stand-ins for the analysis, so that no test depends on the computer's weights."""

import pytest

from alsos_qt.ai import make_player
from alsos_qt.ai.analysis import Analysis, Option
from alsos_qt.coach import hints
from alsos_qt.engine import Action, Deal, Rules

TABLES = [Rules.preset(name, players) for name in ("house", "classic") for players in (2, 3)]
every_table = pytest.mark.parametrize("rules", TABLES, ids=lambda r: f"{r.name}-{r.players}")


def hurry(monkeypatch):
    """The real analysis, on very few samples."""
    monkeypatch.setattr(hints, "QUICK", 0.02)
    monkeypatch.setattr(hints, "CAREFUL", 0.04)


def opinion(view, values=None, error=0.0, chances=None):
    """Actions are worth their `values`, or else nothing; `chances` are by action too."""
    values, chances = values or {}, chances or {}
    options = [
        Option(action, float(values.get(str(action), 0)), error, chances.get(str(action), {}))
        for action in view.legal_actions()
    ]
    options.sort(key=lambda option: -option.value)
    return Analysis(options[0].value, {}, tuple(options))


def believe(monkeypatch, values=None, error=0.0, chances=None):
    """Every look gives this opinion. Returns the list of the views that get looked at."""
    seen = []

    def analyse(view, **_):
        seen.append(view)
        return opinion(view, values, error, chances)

    monkeypatch.setattr(hints, "analyse", analyse)
    return seen


def by_beginners(rules, number):
    deal, player = Deal.numbered(rules, number), make_player("beginner", number)
    while deal.to_act is not None:
        deal = deal.after(player.choose(deal.view(deal.to_act)))
    return deal


def payoffs(deal, seat):
    """Of every way of playing on, by the engine alone."""
    if deal.result:
        return {deal.result.payoff(seat)}
    return {each for action in deal.legal_actions() for each in payoffs(deal.after(action), seat)}


def words(*texts):
    return [Action.parse(text) for text in texts]
