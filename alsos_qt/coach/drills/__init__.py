"""Endless questions under any rules. The engine gives every answer."""

from collections.abc import Callable, Mapping
from random import Random

from alsos_qt.engine import Rules

from . import cards, melds, outcomes
from .questions import Question, Topic

_MAKERS: dict[Topic, Callable[[Rules, Random], Question]] = {
    Topic.NAME: cards.name_the_card,
    Topic.PLAYABLE: cards.playable_cards,
    Topic.TRICK: cards.trick_winner,
    Topic.COUNT: cards.count_points,
    Topic.MELDS: melds.find_the_melds,
    Topic.CONTEST: melds.meld_contest,
    Topic.EXCHANGE: outcomes.may_exchange,
    Topic.FIGURE: outcomes.figure_made,
    Topic.SETTLE: outcomes.settle_the_deal,
}


def ask(topic: Topic, rules: Rules, random: Random) -> Question:
    return _MAKERS[topic](rules, random)


def next_topic(owed: Mapping[Topic, int], random: Random) -> Topic:
    """Any topic, but one that was missed comes up 1 + `owed` times as often."""
    return random.choices(list(Topic), [1 + owed.get(topic, 0) for topic in Topic])[0]


__all__ = ["Question", "Topic", "ask", "next_topic"]
