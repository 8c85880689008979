"""The parts of a deal by which losses are summed. The history stores their values."""

from enum import StrEnum

from alsos_qt.engine import Action, Phase, Verb


class Stage(StrEnum):
    BIDDING = "bidding"
    EXCHANGE = "exchange"  # and the melds
    TALK = "talk"
    PLAY = "play"


def stage_of(phase: Phase, chosen: Action, best: Action) -> Stage:
    """The stage that a decision counts for.

    A first trick holds three: there, a card that passes over a better word counts as talk.
    """
    verbs = {chosen.verb, best.verb}
    if phase in (Phase.TAKING, Phase.BIDDING, Phase.BETLI_BIDDING):
        return Stage.BIDDING
    if phase in (Phase.EXCHANGE, Phase.DISCARD) or Verb.MELD in verbs or phase is Phase.MELDS:
        return Stage.EXCHANGE
    return Stage.PLAY if verbs == {Verb.PLAY} else Stage.TALK
