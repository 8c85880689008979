"""Seeded deals, full of odd talk, for the tests of the computer players."""

from random import Random

from alsos_qt.arena import entrant
from alsos_qt.engine import PACK, Action, Deal, Rules, Verb
from alsos_qt.engine.dealing import stack_pack
from tests.positions import random_rules

ALL_RULES = [Rules.preset(name, players) for name in ("house", "classic") for players in (2, 3)]


def rules_id(rules):
    return f"{rules.name}-{rules.players}"


def odd_action(deal, random, talkative=0.3):
    """Any legal action, with enough passes that every contract comes up."""
    legal = deal.legal_actions()
    quiet = [action for action in legal if action.verb in (Verb.PASS, Verb.PLAY, Verb.ACCEPT)]
    handy = [action for action in legal if action.verb in (Verb.MELD, Verb.SWAP)]
    if handy and random.random() < 0.7:
        return random.choice(handy)
    return random.choice(quiet if quiet and random.random() > talkative else legal)


def odd_deal(seed, rules=None):
    """Every position of one deal. Without `rules`, any rule set with any options."""
    random = Random(seed)
    rules = rules or random_rules(random)
    pack = random.sample(PACK, len(PACK))
    if random.random() < 0.3:  # a badly shuffled pack holds long melds
        pack.sort(key=lambda card: PACK.index(card) + random.gauss(0, 4))
    deal = Deal.start(rules, pack, random.randrange(rules.players))
    talkative = random.choice((0.1, 0.3, 0.7))
    positions = [deal]
    while deal.to_act is not None:
        deal = deal.after(odd_action(deal, random, talkative))
        positions.append(deal)
    return positions


def staged_deal(seed, rules, hands, words):
    """Every position of a deal with makk turned up, in which seat 1 is forehand.

    The hands are filled up, and the cards played, at random. Whoever can says the first of the
    words, or else declares every meld.
    """
    random, words = Random(seed), [Action.parse(word) for word in words.split(", ")]
    hands = [hand.split() for hand in [*hands, ""][: rules.players]]
    pack = stack_pack(hands, "MX", "TO", filler=random.sample(PACK, len(PACK)))
    positions = [Deal.start(rules, pack)]
    while (deal := positions[-1]).to_act is not None:
        legal = deal.legal_actions()
        eager = [word for word in words if word in legal]
        eager += [action for action in legal if action.verb is Verb.MELD]
        quiet = [action for action in legal if action.verb in (Verb.PASS, Verb.PLAY)]
        positions.append(deal.after(eager[0] if eager else random.choice(quiet or legal)))
    return positions


def played_by(levels, deal):
    """The deal at its end, with a level for each seat."""
    players = [entrant(level, 0) for level in levels]
    while deal.to_act is not None:
        deal = deal.after(players[deal.to_act].choose(deal.view(deal.to_act)))
    return deal


def dealt(rules, hands, indicator, top, actions=""):
    """Seat 0 deals, so seat 1 is forehand. A hand is its first cards and then its packet."""
    pack = stack_pack([hand.split() for hand in hands], indicator, top)
    return Deal.start(rules, pack).after_all(filter(None, actions.split(", ")))


def until(deal, phase, seat):
    """Passes until it is this seat's turn in this phase."""
    while (deal.phase, deal.to_act) != (phase, seat):
        deal = deal.after("pass")
    return deal
