"""Real positions to ask about: shuffled packs, played on by simple habits."""

from collections.abc import Iterable, Sequence
from random import Random

from alsos_qt.engine import PACK, Action, Card, Contract, Deal, Phase, Rules, Verb
from alsos_qt.engine.actions import PASS, TAKE, bid
from alsos_qt.engine.cards import SUITS, winning_place
from alsos_qt.engine.dealing import stack_pack

CARD_PHASES = (Phase.PLAY, Phase.FIRST_TRICK)


def dealt(
    rules: Rules,
    random: Random,
    hands: Sequence[Sequence[Card]] = (),
    suit: str | None = None,
    top: Card | None = None,
) -> Deal:
    """A shuffled deal in which `hands` are held and the indicator is of `suit`."""
    placed = {top, *(card for hand in hands for card in hand)}
    rest = [card for card in random.sample(PACK, len(PACK)) if card not in placed]
    indicator = next((card for card in rest if card[0] == suit), rest[0])
    top = top or next(card for card in reversed(rest) if card != indicator)
    seats = [*hands, *[()] * (rules.players - len(hands))]
    dealer = random.randrange(rules.players)
    return Deal.start(rules, stack_pack(seats, indicator, top, dealer, filler=rest), dealer)


def taken_by(deal: Deal, seat: int) -> Deal:
    while deal.to_act != seat:
        deal = deal.after(PASS)
    return deal.after(TAKE)


def bid_by(deal: Deal, seat: int, contract: Contract) -> Deal:
    while deal.phase is Phase.TAKING or deal.to_act != seat:
        deal = deal.after(PASS)
    deal = deal.after(bid(contract))
    while deal.phase is Phase.BIDDING:
        deal = deal.after(PASS)
    return deal


def with_any_contract(deal: Deal, random: Random) -> Deal:
    """Mostly a trump game, and now and then szanzadu."""
    seat = random.randrange(deal.rules.players)
    if random.random() < 0.15:
        return bid_by(deal, seat, Contract.SZANZADU)
    return taken_by(deal, seat)


def other_suit(suit: str, random: Random) -> str:
    return random.choice([other for other in SUITS if other != suit])


def passed_until(deal: Deal, *phases: Phase) -> Deal:
    while deal.phase not in phases:
        deal = deal.after(PASS)
    return deal


def moved_on(deal: Deal, random: Random) -> Deal:
    """After a pass, or any card."""
    if deal.phase not in CARD_PHASES:
        return deal.after(PASS)
    return deal.after(random.choice(legal_plays(deal)))


def plain_move(deal: Deal, among: Sequence[Action] = ()) -> Action:
    """A pass, or the highest card that takes the trick, or else the lowest; of `among`, if any."""
    if deal.phase not in CARD_PHASES:
        return PASS
    table = deal.table

    def merit(action: Action) -> int:
        place = winning_place((*table.trick, action.what), table.trump, table.plain_order)
        power = table.strength(action.what)
        return 10 + power if place == len(table.trick) else -power

    return max(among or legal_plays(deal), key=merit)


def legal_plays(deal: Deal) -> list[Action]:
    return [action for action in deal.legal_actions() if action.verb is Verb.PLAY]


def after_declaring(deal: Deal) -> Deal:
    """After the turn's fullest declaration of melds, if there is one."""
    melds = [action for action in deal.legal_actions() if action.verb is Verb.MELD]
    return deal.after(max(melds, key=lambda action: len(action.melds))) if melds else deal


def number_choices(answer: int, slips: Iterable[int], random: Random) -> tuple[int, ...]:
    """Four numbers in rising order: the answer, what likely slips give, and neighbours."""
    near = [answer + step for step in random.sample((-4, -3, -2, -1, 1, 2, 3, 4), 8)]
    wrong = dict.fromkeys(each for each in (*slips, *near) if each >= 0 and each != answer)
    return tuple(sorted([answer, *list(wrong)[:3]]))
