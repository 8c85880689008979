"""The compiled core plays by the same rules as the engine."""

from itertools import pairwise

from alsos_qt.ai.encoding import move_of, open_position
from alsos_qt.engine import Phase, Verb
from alsos_qt.engine.actions import PASS, SWAP_BOTH
from tests.ai.deals import odd_deal

SEEDS = range(150)


def comparable(position):
    talk, hidden = position.state()
    for name in ("turns", "silent", "passed", "spoke", "melded"):
        if talk["phase"] >= list(Phase).index(Phase.PLAY):
            del talk[name]
    if talk["phase"] == list(Phase).index(Phase.OVER):  # the engine has added a silent béla
        del talk["melds"], talk["known"], talk["maybe_discarded"]
    return talk, hidden["hands"], hidden["stock"], hidden["discards"]


def test_every_action_leads_to_the_position_that_the_engine_reaches():
    phases = set()
    for seed in SEEDS:
        for deal, following in pairwise(odd_deal(seed)):
            action = following.actions[-1]
            if action == SWAP_BOTH and deal.rules.base.long_exchange and deal.rules.players == 2:
                continue  # the core does not know the order of the stock
            reached = open_position(deal).after(move_of(deal.view(deal.to_act), action))
            assert comparable(reached) == comparable(open_position(following)), (seed, action)
            phases.add(deal.phase)
        for seat in range(deal.rules.players):
            assert reached.payoff(seat) == following.result.payoff(seat), seed
    assert phases == set(Phase) - {Phase.THROW_IN, Phase.PICK_UP, Phase.SHOW_MELDS, Phase.OVER}


def test_the_core_offers_the_legal_talk():
    for seed in SEEDS:
        for deal in odd_deal(seed)[:-1]:
            if deal.phase is Phase.PLAY:
                break
            view = deal.view(deal.to_act)
            legal = [PASS if a.verb is Verb.PLAY else a for a in view.legal_actions()]
            offered = set(open_position(deal).talk_moves())
            assert offered <= {move_of(view, action) for action in legal}, seed
            if all(action.verb is not Verb.MELD for action in legal):
                assert len(offered) == len(set(legal)), seed
