"""Questions on single cards and tricks."""

from random import Random

from alsos_qt.engine import PACK, Deal, Figure, Phase, Rules, Verb
from alsos_qt.engine.actions import announce, play
from alsos_qt.engine.cards import LAST_TRICK_POINTS, RANKS, total_points

from ..learner import LEARNER
from .positions import (
    CARD_PHASES,
    dealt,
    moved_on,
    number_choices,
    other_suit,
    with_any_contract,
)
from .questions import CountPoints, NameTheCard, PlayableCards, TrickWinner

_LOOKS_LIKE = dict(zip(RANKS, "89X9OUOK", strict=True))


def name_the_card(rules: Rules, random: Random) -> NameTheCard:
    card = random.choice(PACK)
    suits, ranks = (card[0], other_suit(card[0], random)), (card[1], _LOOKS_LIKE[card[1]])
    choices = [suit + rank for suit in suits for rank in ranks]
    return NameTheCard(card, tuple(random.sample(choices, len(choices))))


def playable_cards(
    rules: Rules, random: Random, kept_cards: float = 0.4, betlis: float = 0.3
) -> PlayableCards:
    """Asks for the legal cards. `kept_cards` is how often figures that bind a card are tried, and
    `betlis` how often a betli is played if it has a rule of its own."""
    betli = rules.betli_overtake and Figure.BETLI in rules.figures and random.random() < betlis
    # Left to chance, nearly every position would be a plain case of following suit.
    void = not betli and random.random() < 0.5
    binding = [each for each in rules.figures if each.row.hold and each.row.hold.kept]
    words = list(map(announce, binding)) if random.random() < kept_cards else []
    while True:
        deal = _betli(rules, random) if betli else with_any_contract(dealt(rules, random), random)
        views = []
        while deal.result is None:
            view = deal.view(LEARNER)
            if allowed := [w for w in words if view.table.picked_up and view.refusal(w) is None]:
                deal = deal.after(allowed[0])
                continue
            if view.to_act == LEARNER and view.table.trick and len(view.hand) >= 4:
                follows = any(card[0] == view.table.trick[0][0] for card in view.hand)
                views += [view] if follows != void else []
            deal = moved_on(deal, random)
        if views:
            view = random.choice(views)
            legal = (action.what for action in view.legal_actions() if action.verb is Verb.PLAY)
            refusals = dict.fromkeys(view.refusal(play(card)) for card in view.hand)
            return PlayableCards(view, frozenset(legal), tuple(filter(None, refusals)))


def trick_winner(rules: Rules, random: Random, betlis: float = 0.1) -> TrickWinner:
    betli = Figure.BETLI in rules.figures and random.random() < betlis
    deal = _betli(rules, random) if betli else with_any_contract(dealt(rules, random), random)
    tables = []
    while deal.result is None:
        was_card = deal.phase in CARD_PHASES
        deal = moved_on(deal, random)
        if was_card and not deal.table.trick:
            tables.append(deal.table)
    # Trumps against trumps is where the odd order shows.
    weights = [1 + sum(card[0] == each.trump for card in each.tricks[-1].cards) for each in tables]
    table = random.choices(tables, weights)[0]
    return TrickWinner(table, table.tricks[-1].card_of(table.tricks[-1].winner))


def _betli(rules: Rules, random: Random) -> Deal:
    deal = dealt(rules, random)
    if Phase.BETLI_BIDDING not in rules.phases:
        deal = with_any_contract(deal, random)
    while not (betli := [each for each in deal.legal_actions() if each.what == Figure.BETLI]):
        deal = moved_on(deal, random)
    return deal.after(betli[0])


def count_points(rules: Rules, random: Random) -> CountPoints:
    deal = with_any_contract(dealt(rules, random), random)
    while deal.result is None:
        deal = moved_on(deal, random)
    table = deal.table
    places = sorted(random.sample(range(len(table.tricks)), 6 // rules.players))
    cards = tuple(card for place in places for card in table.tricks[place].cards)
    last = places[-1] == len(table.tricks) - 1
    bonus = LAST_TRICK_POINTS * last
    answer = total_points(cards, table.trump) + bonus
    slips = [total_points(cards, trump) + bonus for trump in (None, cards[0][0])]
    choices = number_choices(answer, [answer - bonus, *slips], random)
    return CountPoints(table, cards, last, answer, choices)
