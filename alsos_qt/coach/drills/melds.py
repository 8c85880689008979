"""Questions on melds."""

from random import Random

from alsos_qt.engine import Card, Deal, Meld, Phase, Rules
from alsos_qt.engine.cards import RANKS, SUITS
from alsos_qt.engine.melds import BELA, find_melds

from ..learner import LEARNER
from .positions import (
    after_declaring,
    dealt,
    moved_on,
    passed_until,
    taken_by,
    with_any_contract,
)
from .questions import FindTheMelds, Margin, MeldContest

_MELD_PHASES = (Phase.MELDS, Phase.FIRST_TRICK)
_MARGINS = (Margin.POINTS, Margin.SIZE, Margin.RANK, Margin.TRUMP)


def _run(suit: str, size: int, top: int) -> list[Card]:
    return [suit + rank for rank in RANKS[top + 1 - size : top + 1]]


def _any_meld(random: Random) -> list[Card]:
    if random.random() < 0.2:
        rank = random.choice(RANKS)
        return [suit + rank for suit in SUITS]
    size = random.choice((3, 3, 3, 4, 4, 5))
    return _run(random.choice(SUITS), size, random.randrange(size - 1, len(RANKS)))


def find_the_melds(rules: Rules, random: Random) -> FindTheMelds:
    held = [_any_meld(random)] if random.random() < 0.6 else []
    deal = with_any_contract(dealt(rules, random, held), random)
    view = passed_until(deal, *_MELD_PHASES).view(LEARNER)
    melds = find_melds(view.hand, view.trump, rules)
    return FindTheMelds(view, melds, frozenset(c for m in melds for c in m.cards(view.trump)))


def meld_contest(rules: Rules, random: Random) -> MeldContest:
    while True:
        hands = [_any_meld(random) for _ in range(rules.players)]
        if random.random() < 0.3:
            top = random.randrange(2, len(RANKS))
            hands = [_run(suit, 3, top) for suit in random.sample(SUITS, rules.players)]
        if len({card for hand in hands for card in hand}) < sum(map(len, hands)):
            continue
        deal = passed_until(taken_by(dealt(rules, random, hands), LEARNER), *_MELD_PHASES)
        if question := _contest(deal, random):
            return question


def _contest(deal: Deal, random: Random) -> MeldContest | None:
    rules, trump, hands = deal.rules, deal.table.trump, deal.hands
    split = Phase.SHOW_MELDS in rules.phases
    sequences = random.random() < 0.85

    def contested(melds: tuple[Meld, ...]) -> tuple[Meld, ...]:
        melds = tuple(each for each in melds if each != BELA or not rules.bela_always_counts)
        return tuple(each for each in melds if not split or each.kind.is_sequence == sequences)

    entries = []
    for _ in range(rules.players):
        seat = deal.to_act
        assert seat is not None
        if melds := contested(find_melds(hands[seat], trump, rules)):
            entries.append((seat, melds))
        deal = after_declaring(deal)
        if deal.to_act == seat and deal.phase in _MELD_PHASES:
            deal = moved_on(deal, random)
    # More than two melds a player would not fit on a small screen.
    if len(entries) < 2 or any(len(melds) > 2 for _, melds in entries):
        return None
    table = passed_until(deal, Phase.PLAY).table
    best, second, *_ = sorted(
        (melds[0].strength(trump, rules) for _, melds in entries), reverse=True
    )
    differences = (each for each, a, b in zip(_MARGINS, best, second, strict=True) if a != b)
    winner = next((seat for seat, _ in entries if contested(table.melds[seat])), None)
    return MeldContest(table, tuple(entries), split, next(differences, Margin.TIE), winner)
