"""Questions on melds."""

from random import Random

from alsos_qt.engine import Card, Deal, Meld, Phase, Rules
from alsos_qt.engine.cards import RANKS, SUITS
from alsos_qt.engine.melds import BELA, best_first, find_melds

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
_MARGINS = (Margin.KIND, Margin.TRUMP_FIRST, Margin.RANK, Margin.TRUMP)  # as in `Meld.strength`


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
    void_four = melds != find_melds(view.hand, view.trump, rules.changed(low_vannak=True))
    cards = frozenset(card for meld in melds for card in meld.cards(view.trump))
    return FindTheMelds(view, melds, void_four, cards)


def meld_contest(rules: Rules, random: Random) -> MeldContest:
    while True:
        hands = [_any_meld(random) for _ in range(rules.players)]
        if random.random() < 0.3:
            hands = _close_tercs(rules, random)
        if len({card for hand in hands for card in hand}) < sum(map(len, hands)):
            continue
        declarer = random.randrange(rules.players)
        deal = passed_until(taken_by(dealt(rules, random, hands), declarer), *_MELD_PHASES)
        if question := _contest(deal, random):
            return question


def _close_tercs(rules: Rules, random: Random) -> list[list[Card]]:
    """One for each player, among which trumps may decide: equal ones, unless trumps come first."""
    tops = [random.randrange(2, len(RANKS)) for _ in range(rules.players)]
    if not rules.trump_meld_wins or random.random() < 0.3:
        tops = tops[:1] * rules.players
    suits = random.sample(SUITS, rules.players)
    return [_run(suit, 3, top) for suit, top in zip(suits, tops, strict=True)]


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
    best, second, *_ = best_first((melds[0] for _, melds in entries), trump, rules)
    parts = zip(_MARGINS, best.strength(trump, rules), second.strength(trump, rules), strict=True)
    margin = next((each for each, one, other in parts if one != other), Margin.TIE)
    winner = next((seat for seat, _ in entries if contested(table.melds[seat])), None)
    return MeldContest(table, tuple(entries), split, (best, second), margin, winner)
