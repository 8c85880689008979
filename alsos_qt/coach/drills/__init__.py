"""Endless questions under any rules. The engine gives every answer."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

from alsos_qt.engine import Rules

from . import cards, melds, outcomes
from .questions import Question, Topic

# Right answers in a topic after which its questions hold nothing back.
PRACTISED = 4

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
_EASY_MAKERS: dict[Topic, Callable[[Rules, Random], Question]] = {
    Topic.PLAYABLE: partial(cards.playable_cards, kept_cards=0, betlis=0),
    Topic.TRICK: partial(cards.trick_winner, betlis=0),
    Topic.FIGURE: partial(outcomes.figure_made, reminder=True),
    Topic.SETTLE: partial(outcomes.settle_the_deal, side_bets=False),
}


def topics(rules: Rules) -> list[Topic]:
    """Those on which these rules leave something to ask."""
    return [each for each in Topic if each is not Topic.FIGURE or outcomes.figures_to_ask(rules)]


def ask(topic: Topic, rules: Rules, random: Random, easy: bool = False) -> Question:
    """A question on one of `topics(rules)`. An easy one needs only the first part of the course."""
    makers = _MAKERS | _EASY_MAKERS if easy else _MAKERS
    return makers[topic](rules, random)


def next_topic(
    rules: Rules, owed: Mapping[Topic, int], random: Random, last: Topic | None = None
) -> Topic:
    """Any topic but the `last`. One that was missed comes up 1 + `owed` times as often."""
    among = [each for each in topics(rules) if each is not last]
    return random.choices(among, [1 + owed.get(topic, 0) for topic in among])[0]


__all__ = ["PRACTISED", "Question", "Topic", "ask", "next_topic", "topics"]
