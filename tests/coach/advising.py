"""Stand-ins for the analysis, so that no test depends on the computer's weights."""

import pytest

from alsos_qt.ai import make_player
from alsos_qt.ai.analysis import Analysis, Option
from alsos_qt.ai.card_play import CardEffort
from alsos_qt.coach.analyser import Analyser
from alsos_qt.engine import Action, Deal, Rules

TABLES = [Rules.preset(name, players) for name in ("house", "classic") for players in (2, 3)]
every_table = pytest.mark.parametrize("rules", TABLES, ids=lambda r: f"{r.name}-{r.players}")


def opinion(view, values=None, error=0.0, chances=None):
    """Actions are worth their `values`, or else nothing; `chances` are by action too."""
    values, chances = values or {}, chances or {}
    options = [
        Option(action, float(values.get(str(action), 0)), error, chances.get(str(action), {}))
        for action in view.legal_actions()
    ]
    options.sort(key=lambda option: -option.value)
    return Analysis(options[0].value, {}, tuple(options))


class StandIn(Analyser):
    """The real analysis on very few samples, until it is given something else to think."""

    def __init__(self, think=None):
        super().__init__(quick=0.02, careful=0.04)
        self.think, self.seen, self.replays = think, [], None

    def believe(self, values=None, error=0.0, chances=None):
        """From now on every look gives this opinion."""
        self.think = lambda view, *_: opinion(view, values, error, chances)
        return self

    def analyse(self, view, seed, effort, cancel):
        self.seen.append(view)
        return (self.think or super().analyse)(view, seed, effort, cancel)

    def player(self, level, seed):
        player = super().player(level, seed)
        if level == "master":
            player.card_effort, player.talk_deals = CardEffort(2, 0, 0, 2), 2
        return player

    def replay(self, deal, seat, levels, seed, cancel=None, start=0):
        if self.replays:
            return self.replays[seed]
        return super().replay(deal, seat, levels, seed, cancel, start)


def believing(values=None, error=0.0, chances=None):
    return StandIn().believe(values, error, chances)


def giving(word, chance):
    """The `chances` of an opinion in which the bet that this word makes has this chance."""
    figure = Action.parse(word).what
    return {word: {"game" if figure == "betli" else f"{figure}@0": chance}}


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
