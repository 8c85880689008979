"""What belongs to each drill besides its words."""

from typing import NamedTuple

from alsos_qt.coach.drills import Topic
from alsos_qt.engine import Card


class TopicEntry(NamedTuple):
    emblem: tuple[Card, Card]  # on its tile
    section: str  # of the rule book


TOPIC_ENTRIES = {
    Topic.NAME: TopicEntry(("TU", "TO"), "cards"),
    Topic.PLAYABLE: TopicEntry(("Z8", "P9"), "play"),
    Topic.TRICK: TopicEntry(("MA", "M9"), "cards"),
    Topic.COUNT: TopicEntry(("PX", "PA"), "cards"),
    Topic.MELDS: TopicEntry(("ZO", "ZK"), "melds"),
    Topic.CONTEST: TopicEntry(("TK", "PK"), "melds"),
    Topic.EXCHANGE: TopicEntry(("P7", "TA"), "exchange"),
    Topic.FIGURE: TopicEntry(("M7", "MU"), "figures"),
    Topic.SETTLE: TopicEntry(("ZX", "ZA"), "score"),
}
