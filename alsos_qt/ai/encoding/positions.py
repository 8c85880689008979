"""A view or a deal as the core's `Position`."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...engine import Card, Contract, Deal, Figure, Meld, Phase, Verb, View
from ...engine.bets import Cause
from ...engine.cards import RANKS
from ...engine.events import MeldsShown, Said, Swapped
from ...engine.melds import BELA, BestMeld, MeldKind, MeldOutline
from ...engine.table import Holding, Table
from ..core.position import Position
from .codes import (
    BET_INDEX,
    CONTRACTS,
    INDEX,
    MELD_KINDS,
    NOBODY,
    PHASES,
    SEATS,
    SIZES,
    cards_in,
    mask,
)
from .rule_sets import rule_set


def seen_position(view: View, card_due: bool = False) -> Position:
    """The view, with every other hand empty. `card_due`: the seat has said all it wants to."""
    holdings = [view.holding if seat == view.seat else Holding(()) for seat in range(SEATS)]
    return _position(view.table, holdings, (), (), card_due)


def open_position(deal: Deal, head_start: Sequence[int] = ()) -> Position:
    state = deal.state
    return _position(
        state.table, list(state.holdings), state.packets, state.stock, False, head_start
    )


def _position(
    table: Table,
    holdings: list[Holding],
    packets: tuple[tuple[Card, ...], ...],
    stock: tuple[Card, ...],
    card_due: bool,
    head_start: Sequence[int] = (),
) -> Position:
    holdings = _by_seat(holdings, Holding(()))
    hidden = {
        "hands": [mask(holding.hand) for holding in holdings],
        "packets": _by_seat(map(mask, packets), 0),
        "stock": mask(stock),
        "discards": sum(mask(holding.discards) for holding in holdings),
        "declared": [_declared(holding.declared, table) for holding in holdings],
    }
    played = [INDEX[card] for card in table.played]
    talk = _talk(table)
    for seat, points in enumerate(head_start):
        talk["melds"][seat] += points
    return Position(rule_set(table.rules), talk, hidden, played, card_due)


def _by_seat(values: Iterable[Any], filler: Any) -> list[Any]:
    return [*values, *[filler] * SEATS][:SEATS]


def _or_nobody(value: int | None) -> int:
    return NOBODY if value is None else int(value)


def _strength(claim: BestMeld | MeldOutline, trump: str | None) -> int:
    if isinstance(claim, MeldOutline):
        return claim.longest + SIZES["with_vannak"] * claim.vannak
    rank = claim.height(trump)
    return SIZES["kind_step"] * MELD_KINDS[claim.kind] + 2 * rank + claim.in_trumps


def _declared(melds: tuple[Meld, ...], table: Table) -> dict[str, Any]:
    """`melds` are best first."""
    trump = table.trump
    best, points, cards = [0, 0], [0, 0], [0, 0]
    for meld in melds:
        group = meld.kind is MeldKind.VANNAK
        best[group] = best[group] or _strength(meld.claim(trump), trump)
        points[group] += meld.points(table.rules)
        cards[group] |= mask(meld.cards(trump)) if meld != BELA else 0
    return {"best": best, "points": points, "cards": cards, "bela": BELA in melds}


def _talk(table: Table) -> dict[str, Any]:
    talon, proposal = table.talon, table.proposal
    stakes, kontras = [0] * SIZES["bets"], [0] * SIZES["bets"]
    for bet in table.bets:
        stakes[BET_INDEX[bet.id]], kontras[BET_INDEX[bet.id]] = bet.stake, bet.kontras
    heard = _Heard(table)
    return {
        **vars(heard),
        "phase": PHASES[table.phase],
        "to_act": _or_nobody(table.to_act),
        "forehand": table.forehand,
        "contract": CONTRACTS[table.contract] if table.contract else NOBODY,
        "declarer": _or_nobody(table.declarer),
        "turns": table.round.turns,
        "silent": table.round.silent,
        "passed": sum(1 << seat for seat in table.round.passed),
        "spoke": table.round.spoke,
        "melded": table.round.melded,
        "picked_up": table.picked_up,
        "bela_doubled": any(d.cause is Cause.BELA for bet in table.bets for d in bet.doublings),
        "indicator": INDEX[talon.indicator],
        "top": INDEX[talon.top] if talon.top else NOBODY,
        "stock_size": talon.face_down - heard.discarded,
        "face_up": mask(talon.face_up),
        "stakes": stakes,
        "kontras": kontras,
        "bets": sum(1 << BET_INDEX[bet.id] for bet in table.bets),
        "early_bets": sum(1 << BET_INDEX[bet.id] for bet in table.bets if bet.early),
        "kept": [mask(table.kept_cards(seat)) for seat in range(SEATS)],
        "melds": _by_seat(map(table.meld_points, range(table.players)), 0),
        "proposer": proposal.seat if proposal else NOBODY,
        "raises": proposal.raises if proposal else 0,
        "first_folded": _or_nobody(proposal.first_defender_folded if proposal else None),
    }


class _Heard:
    """What only the table's history tells."""

    def __init__(self, table: Table) -> None:
        self.taken = False
        self.bids, self.to_beat = [NOBODY] * SEATS, [NOBODY] * SEATS
        self.passes, self.claims, self.known, self.lacks = ([0] * SEATS for _ in range(4))
        self.swapper = self.standing_seat = NOBODY
        self.discarded = self.maybe_discarded = self.standing = self.proposers = 0
        # Melds and figures name the trumps that were bid, also if a betli came after them.
        trump = table.trump
        for event in table.events:
            if isinstance(event, Said):
                if event.action.verb is Verb.TAKE:
                    trump = table.talon.indicator[0]
                elif event.action.verb is Verb.BID:
                    trump = Contract(event.action.what).trump
                self._hear(event, trump)
            elif isinstance(event, Swapped):
                self.swapper = event.seat
                self.known[event.seat] &= ~mask([event.gave])
                self._see(event.seat, event.took)
            elif isinstance(event, MeldsShown):
                for meld in event.melds:
                    self._see_meld(event.seat, meld, trump)

    def _see(self, seat: int, cards: Iterable[Card]) -> None:
        bits = mask(cards)
        self.known[seat] |= bits
        self.maybe_discarded &= ~bits

    def _see_meld(self, seat: int, meld: Meld, trump: str | None) -> None:
        cards = meld.cards(trump)
        self._see(seat, cards)
        if meld.kind.is_sequence:  # it is the whole run
            bits, suit = mask(cards), mask(meld.top[0] + rank for rank in RANKS)
            self.lacks[seat] |= (bits << 1 | bits >> 1) & suit & ~bits

    def _hear(self, said: Said, trump: str | None) -> None:
        seat, verb, what = said.seat, said.action.verb, said.action.what
        if said.phase is Phase.MELDS or (
            said.phase is Phase.FIRST_TRICK and verb in (Verb.MELD, Verb.PLAY)
        ):
            self.to_beat[seat] = self.standing
        if verb is Verb.PASS:
            self.passes[seat] |= 1 << PHASES[said.phase]
        elif verb is Verb.TAKE:
            self.taken = True
        elif verb is Verb.BID:
            self.bids[seat] = CONTRACTS[what]
        elif verb is Verb.DISCARD:
            self.discarded += 1
            self.maybe_discarded = mask(c for c in cards_in(self.known[seat]) if c[0] != trump)
        elif verb in (Verb.GYERUNK, Verb.RAISE):
            self.proposers |= 1 << seat
        elif verb is Verb.ANNOUNCE:
            self._see(seat, Figure(what).held_cards(trump))
        elif said.claim:
            self.claims[seat] = _strength(said.claim, trump)
            if said.phase is Phase.MELDS:
                self.standing, self.standing_seat = self.claims[seat], seat
