"""A deal that the player lays out card by card."""

from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from alsos_qt.engine import PACK, Card, Contract, Deal, Phase, Rules
from alsos_qt.engine.actions import PASS, TAKE, bid
from alsos_qt.engine.dealing import FIRST_CARDS, PACKET, stack_pack
from alsos_qt.engine.phases.bidding import BIDS

from .learner import LEARNER


class SlotKind(Enum):
    FIRST = auto()  # a seat's first cards
    PACKET = auto()
    INDICATOR = auto()
    TOP = auto()


class Slot(NamedTuple):
    """The place of one dealt card. The talon's cards need no `seat`."""

    kind: SlotKind
    seat: int = LEARNER
    place: int = 0


def slots(players: int) -> list[Slot]:
    """Every place, in the order in which a player at a real table sees the cards."""

    def block(kind: SlotKind, seat: int) -> list[Slot]:
        size = (FIRST_CARDS if kind is SlotKind.FIRST else PACKET)[players]
        return [Slot(kind, seat, place) for place in range(size)]

    talon = [Slot(SlotKind.INDICATOR), Slot(SlotKind.TOP)]
    found = block(SlotKind.FIRST, LEARNER) + talon + block(SlotKind.PACKET, LEARNER)
    for seat in range(players):
        if seat != LEARNER:
            found += block(SlotKind.FIRST, seat) + block(SlotKind.PACKET, seat)
    return found


def contracts(rules: Rules) -> list[Contract]:
    """The contracts that can be bid. Some rules have a betli that is only announced later."""
    betli = Phase.BETLI_BIDDING in rules.phases and not rules.is_off(Contract.BETLI)
    return [*BIDS, *[Contract.BETLI] * betli]


@dataclass
class Arrangement:
    """The cards that have been placed so far, and the table that they are for.

    With a `declarer`, the bidding is taken to have ended in that seat's `contract`.
    """

    rules: Rules
    dealer: int = 1
    declarer: int | None = None
    contract: Contract | None = None  # None takes the indicator's suit
    cards: dict[Slot, Card] = field(default_factory=dict)

    def next_empty(self, after: Slot | None = None) -> Slot | None:
        order = slots(self.rules.players)
        start = order.index(after) if after in order else 0
        return next((s for s in order[start:] + order[:start] if s not in self.cards), None)

    def set_rules(self, rules: Rules) -> None:
        """Changes the table. Cards whose places it lacks go back to the pack."""
        self.rules, kept = rules, slots(rules.players)
        self.cards = {slot: card for slot, card in self.cards.items() if slot in kept}
        self.dealer = min(self.dealer, rules.players - 1)
        if self.declarer is not None and self.declarer >= rules.players:
            self.declarer = None
        if self.contract not in contracts(rules):
            self.contract = None

    def deal(self, random: Random) -> Deal:
        """The deal so laid out, with its empty places filled at random."""
        players, cards = self.rules.players, dict(self.cards)
        spare = [card for card in PACK if card not in cards.values()]
        random.shuffle(spare)
        for slot in slots(players):
            if slot not in cards:
                cards[slot] = spare.pop()
        order = sorted(cards, key=lambda slot: (slot.kind is SlotKind.PACKET, slot.place))
        held = [slot for slot in order if slot.kind in (SlotKind.FIRST, SlotKind.PACKET)]
        hands = [[cards[slot] for slot in held if slot.seat == seat] for seat in range(players)]
        indicator, top = cards[Slot(SlotKind.INDICATOR)], cards[Slot(SlotKind.TOP)]
        pack = stack_pack(hands, indicator, top, self.dealer, spare)
        deal = Deal.start(self.rules, pack, self.dealer)
        if self.declarer is None:
            return deal
        return bid_for(deal, self.declarer, self.contract or Contract(indicator[0]))


def bid_for(deal: Deal, declarer: int, contract: Contract) -> Deal:
    """The deal after a bidding in which everyone but the declarer passes."""
    word = TAKE if contract == deal.table.talon.indicator[0] else bid(contract)
    while deal.phase in (Phase.TAKING, Phase.BIDDING, Phase.BETLI_BIDDING):
        bids = deal.to_act == declarer and word in deal.legal_actions()
        deal = deal.after(word if bids else PASS)
    return deal
