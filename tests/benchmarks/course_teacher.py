"""What master's networks think at first sight, as examples to fit the course's counts to."""

from random import Random

from alsos_qt.ai.card_play import habits
from alsos_qt.ai.encoding import INDEX
from alsos_qt.ai.manners import is_settled
from alsos_qt.ai.master import Master, next_word
from alsos_qt.ai.thought import Thought
from alsos_qt.ai.turns import turn_start
from alsos_qt.arena import arena_deal
from alsos_qt.coach.stacked_deals import stacked
from alsos_qt.engine import Figure, Phase, Rules, Verb
from alsos_qt.engine.actions import PASS, play

SEED = 7000  # the student is measured on other packs
RARE = (Figure.BETLI, Figure.VOLAT, Figure.OSSZESADU)


class FirstSight(Master):
    talk_deals = 0


def weighed(view):
    """The teacher's word, and at a turn's start what each word gains over leaving it unsaid."""
    start, said = turn_start(view)
    talk = FirstSight().talk(start, None)
    best, gains = talk.best(said), {}

    def value(turn):
        return talk.values.estimate([turn], 0)[0].value

    for word in () if said else view.legal_actions():
        if view.phase is Phase.LATE_TALK:
            without = tuple(each for each in best if each != word)
            if word != PASS:
                gains[word] = value(talk.with_word(best, word)) - value(without)
        else:
            gains[word] = value((word,)) - value(best if word.verb is Verb.DISCARD else (PASS,))
    return next_word(best, said), gains


def _talked_through(deal):
    while deal.to_act is not None and deal.phase is not Phase.PLAY:
        view, legal = deal.view(deal.to_act), deal.legal_actions()
        word, gains = weighed(view) if len(legal) > 1 else (legal[0], {})
        if gains:
            yield view, gains
        deal = deal.after(word)


def talk_examples(players, deals):
    """Views with their gains: from fair deals, and then from hands that lean to a rare figure."""
    rules, random = Rules.preset("house", players), Random(SEED)
    for index in range(deals):
        yield from _talked_through(arena_deal(rules, SEED, index))
    for figure in RARE * (deals // 12):
        if deal := stacked(rules, figure, 0, random.uniform(0.5, 2.5), random):
            view = deal.view(0)
            yield view, {w: g for w, g in weighed(view)[1].items() if w.what == figure}


def card_examples(players, deals):
    """Views in the play of fair deals, with what the card network thinks that each card loses."""
    rules = Rules.preset("house", players)
    for index in range(deals):
        deal = arena_deal(rules, SEED, index)
        while deal.to_act is not None and not is_settled(view := deal.view(deal.to_act)):
            legal = view.legal_actions()
            if len(legal) == 1 or view.phase is not Phase.PLAY:
                deal = deal.after(FirstSight().choose(view))
                continue
            liking = habits(Thought(view, 0))
            losses = {action.what: -liking[INDEX[action.what]] for action in legal}
            if view.table.contract.counts_points:
                yield view, losses
            deal = deal.after(play(min(losses, key=losses.get)))
