"""Two deals that differ only in the hidden cards of one seat, and are played alike in public."""

from itertools import product
from random import Random

from alsos_qt.engine import Deal, Phase, Verb

SECRET = 0  # the seat whose cards differ
_DULL = (Verb.ANNOUNCE, Verb.KONTRA, Verb.BID, Verb.GYERUNK)


def twins(rules, seed, tricks):
    """Both deals, after so many tricks or as far as they can go alike."""
    chance, one = Random(seed), Deal.numbered(rules, seed)
    own = chance.sample(one.hands[SECRET] + one.state.packets[SECRET], 3)
    stock = one.state.stock[:3]
    swap = dict(zip((*own, *stock), (*stock, *own), strict=True))
    other = Deal.start(rules, [swap.get(card, card) for card in one.pack], one.dealer)
    while len(one.table.tricks) < tricks and (steps := _alike(one, other)):
        # Actions that differ in private come first, then words, and the pass last.
        one, other = max(steps, key=lambda pair: (*_interest(*pair), chance.random()))
    return one, other


def differences(one, other):
    """Where one hand has a choice and the other none, and where they do different things."""
    found = set()
    pairs = zip(one.positions(), other.positions(), one.actions, other.actions, strict=False)
    for here, there, action, twin in pairs:
        if (len(here.legal_actions()) == 1) != (len(there.legal_actions()) == 1):
            found.add(here.phase)
        if action != twin:
            found.add(action.verb)
    return found


def _alike(one, other):
    def steps(deal):
        return [deal.after(each) for each in deal.legal_actions() if each.verb not in _DULL]

    pairs = product(steps(one), steps(other))
    return [
        (here, there)
        for here, there in pairs
        if here.table == there.table
        and here.phase is not Phase.OVER
        and here.state.holdings[1:] == there.state.holdings[1:]
    ]


def _interest(one, other):
    return one.actions[-1] != other.actions[-1], one.actions[-1].verb is not Verb.PASS
