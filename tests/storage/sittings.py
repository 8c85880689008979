"""Matches played at random, for the storage tests and benchmarks."""

from dataclasses import replace
from random import Random

from alsos_qt.engine import Length, Match, Rules, Verb
from alsos_qt.storage.sitting import Computer, Person, Sitting, against_computers

TABLES = [(preset, players) for preset in ("house", "classic") for players in (2, 3)]


def new_sitting(random, preset="house", players=2, length=None, level="club", **options):
    match = Match(Rules.preset(preset, players, **options), length or Length(deals=3))
    names = ("Győző", "", "Ödön")[:players]
    return Sitting(
        match.dealt(random.randrange), against_computers(0, names, ("", *[level] * (players - 1)))
    )


def step(sitting, random):
    """One more action, or the next deal. Mostly quiet, so that the stakes stay lifelike."""
    match = sitting.match
    if match.deal.result:
        return replace(sitting, match=match.dealt(random.randrange))
    legal = match.deal.legal_actions()
    quiet = [action for action in legal if action.verb in (Verb.PASS, Verb.PLAY)]
    action = random.choice(quiet if quiet and random.random() < 0.6 else legal)
    return replace(sitting, match=match.with_deal(match.deal.after(action)))


def moments(seed, *table, **settings):
    """A whole match, before each action and at its end."""
    random = Random(seed)
    sitting = new_sitting(random, *table, **settings)
    yield sitting
    while not sitting.match.over:
        sitting = step(sitting, random)
        yield sitting


def finished(seed, *table, **settings):
    return list(moments(seed, *table, **settings))[-1]


def under_way(seed, *table, **settings):
    """Early in the second deal."""
    return next(
        each
        for each in moments(seed, *table, **settings)
        if len(each.match.deals) == 2 and len(each.match.deal.actions) == 2
    )


def played_out(sitting):
    """To the end of its present deal."""
    random = Random(0)
    while not sitting.match.deal.result:
        sitting = step(sitting, random)
    return sitting


def undone(sitting, kept=3):
    """With its last deal taken back to the first `kept` actions, as undo does."""
    match = sitting.match.with_deal(sitting.match.deal.rewound(kept))
    return replace(sitting, match=match).with_aid()


def with_people(sitting, *seats):
    """With people in these seats, and a club player in any other."""
    occupants = (
        Person(name) if seat in seats else Computer("club", name)
        for seat, name in enumerate(sitting.names)
    )
    return replace(sitting, seats=tuple(occupants))
