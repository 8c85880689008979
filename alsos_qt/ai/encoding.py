"""The engine's values as the numbers that the compiled core works on."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from ..engine import PACK, Action, Card, Contract, Deal, Figure, Meld, Phase, Rules, Verb, View
from ..engine.bets import POINT_FIGURES
from ..engine.cards import RANKS, SEQUENCE_ORDER, SUITS
from ..engine.events import MeldsShown, Said, Swapped
from ..engine.melds import BELA, BestMeld, MeldKind, MeldOutline
from ..engine.phases.melding import declarable
from ..engine.table import Holding, Table
from ._solver import Position

NOBODY = -1
INDEX = {card: index for index, card in enumerate(PACK)}
_PHASES = {phase: index for index, phase in enumerate(Phase)}
_VERBS = {verb: index for index, verb in enumerate(Verb)}
_CONTRACTS = {contract.value: index for index, contract in enumerate(Contract)}
_MELD_KINDS = {kind: index for index, kind in enumerate(MeldKind, 1)}
_FIGURES = [figure.value for figure in Figure if figure not in (Figure.GAME, Figure.BETLI)]
_STAKES = [*_FIGURES, "betli", "game", "szanzadu", "klopitzky"]
BET_IDS = ["game", *(f"{figure}@{seat}" for seat in range(3) for figure in _FIGURES)]
BET_INDEX = {bet_id: index for index, bet_id in enumerate(BET_IDS)}
BETLI_MOVES = (
    256 * _VERBS[Verb.ANNOUNCE] + _STAKES.index("betli"),
    256 * _VERBS[Verb.BID] + _CONTRACTS["betli"],
)


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << INDEX[card] for card in set(cards))


def cards_in(bits: int) -> tuple[Card, ...]:
    return tuple(card for card, index in INDEX.items() if bits >> index & 1)


def move_of(view: View, action: Action) -> int:
    what = 0
    if action.verb in (Verb.PLAY, Verb.DISCARD):
        what = INDEX[action.what]
    elif action.verb is Verb.BID:
        what = _CONTRACTS[action.what]
    elif action.verb is Verb.ANNOUNCE:
        what = _STAKES.index(action.what)
    elif action.verb is Verb.KONTRA:
        what = BET_INDEX[action.what]
    elif action.verb is Verb.SWAP:
        what = bool(action.what)
    elif action.verb is Verb.MELD:
        held = sorted(declarable(view.table, view.holding), key=_place_in_pack)
        what = sum(1 << held.index(meld) for meld in action.melds)
    return 256 * _VERBS[action.verb] + what


def _place_in_pack(meld: Meld) -> int:
    if meld.kind is MeldKind.VANNAK:
        return len(PACK) + RANKS.index(meld.top)
    return INDEX.get(meld.top, -1)


def seen_position(view: View, card_due: bool = False) -> Position:
    """The view, with every other hand empty. `card_due`: the seat has said all it wants to."""
    holdings = [view.holding if seat == view.seat else Holding(()) for seat in range(3)]
    return _position(view.table, holdings, (), (), card_due)


def open_position(deal: Deal) -> Position:
    state = deal.state
    return _position(state.table, list(state.holdings), state.packets, state.stock, False)


def _position(
    table: Table,
    holdings: list[Holding],
    packets: tuple[tuple[Card, ...], ...],
    stock: tuple[Card, ...],
    card_due: bool,
) -> Position:
    holdings = _three(holdings, Holding(()))
    hidden = {
        "hands": [mask(holding.hand) for holding in holdings],
        "packets": _three(map(mask, packets), 0),
        "stock": mask(stock),
        "discards": sum(mask(holding.discards) for holding in holdings),
        "declared": [_declared(holding.declared, table.trump) for holding in holdings],
    }
    played = [INDEX[card] for card in table.played]
    return Position(_rules(table.rules), _talk(table), hidden, played, card_due)


def _three(values: Iterable[Any], filler: Any) -> list[Any]:
    return [*values, filler, filler, filler][:3]


def _or_nobody(value: int | None) -> int:
    return NOBODY if value is None else int(value)


@cache
def _rules(rules: Rules) -> dict[str, Any]:
    base = rules.base
    following = dict(zip(base.phases, base.phases[1:], strict=False))
    needs = {
        figure.value: [rules.threshold(figure, SUITS[0]), rules.threshold(figure, None)]
        for figure in POINT_FIGURES
    }
    return {
        "players": rules.players,
        "following": [_PHASES[following.get(phase, Phase.OVER)] for phase in Phase],
        "stakes": [rules.options.get(f"stake_{name}", 0) for name in _STAKES],
        "needs": [needs.get(figure, [0, 0]) for figure in _FIGURES],
        "early_figures": sum(1 << _STAKES.index(figure) for figure in rules.early_figures),
        "late_figures": sum(1 << _STAKES.index(figure) for figure in rules.late_figures),
        "talk_step": base.talk_step,
        "early_factor": base.early_factor,
        "early_kontra_factor": base.early_kontra_factor,
        "kontra_limit": rules.kontra_limit,
        "key_ranks": len(base.key_ranks),
        "betli_order": 2 if base.betli_order == SEQUENCE_ORDER else 0,
        "rebids": base.rebids,
        "plain_swap": rules.plain_swap,
        "bela_always_counts": rules.bela_always_counts,
        "long_exchange": base.long_exchange,
        "silent_bela": base.silent_bela,
        "declarer_leads_betli": base.declarer_leads_betli,
        "szanzadu_led_before_declarer": base.szanzadu_led_before_declarer,
    }


def _strength(claim: BestMeld | MeldOutline, trump: str | None) -> int:
    if isinstance(claim, MeldOutline):
        return claim.longest + 16 * claim.vannak
    return 16 * _MELD_KINDS[claim.kind] + 2 * claim.strength(trump)[2] + claim.in_trumps


def _declared(melds: tuple[Meld, ...], trump: str | None) -> dict[str, Any]:
    best, points, cards = [0, 0], [0, 0], [0, 0]
    for meld in melds:
        group = meld.kind is MeldKind.VANNAK
        best[group] = max(best[group], _strength(meld.claim(trump), trump))
        points[group] += meld.points
        cards[group] |= mask(meld.cards(trump)) if meld != BELA else 0
    return {"best": best, "points": points, "cards": cards, "bela": BELA in melds}


def _talk(table: Table) -> dict[str, Any]:
    talon, proposal = table.talon, table.proposal
    stakes, kontras = [0] * len(BET_IDS), [0] * len(BET_IDS)
    for bet in table.bets:
        stakes[BET_INDEX[bet.id]], kontras[BET_INDEX[bet.id]] = bet.stake, bet.kontras
    heard = _Heard(table)
    return {
        **vars(heard),
        "phase": _PHASES[table.phase],
        "to_act": _or_nobody(table.to_act),
        "forehand": table.forehand,
        "contract": _CONTRACTS[table.contract] if table.contract else NOBODY,
        "declarer": _or_nobody(table.declarer),
        "turns": table.round.turns,
        "silent": table.round.silent,
        "passed": sum(1 << seat for seat in table.round.passed),
        "spoke": table.round.spoke,
        "melded": table.round.melded,
        "picked_up": table.picked_up,
        "indicator": INDEX[talon.indicator],
        "top": INDEX[talon.top] if talon.top else NOBODY,
        "stock_size": talon.face_down - heard.discarded,
        "face_up": mask(talon.face_up),
        "stakes": stakes,
        "kontras": kontras,
        "bets": sum(1 << BET_INDEX[bet.id] for bet in table.bets),
        "early_bets": sum(1 << BET_INDEX[bet.id] for bet in table.bets if bet.early),
        "melds": _three(map(table.meld_points, range(table.players)), 0),
        "proposer": proposal.seat if proposal else NOBODY,
        "raises": proposal.raises if proposal else 0,
        "first_folded": _or_nobody(proposal.first_defender_folded if proposal else None),
    }


class _Heard:
    """What only the table's history tells."""

    def __init__(self, table: Table) -> None:
        self.taken = False
        self.bids, self.to_beat = [NOBODY] * 3, [NOBODY] * 3
        self.passes, self.claims, self.known, self.lacks = [0] * 3, [0] * 3, [0] * 3, [0] * 3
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
            bits, suit = mask(cards), 255 << 8 * SUITS.index(meld.top[0])
            self.lacks[seat] |= (bits << 1 | bits >> 1) & suit & ~bits

    def _hear(self, said: Said, trump: str | None) -> None:
        seat, verb, what = said.seat, said.action.verb, said.action.what
        if said.phase is Phase.MELDS or (
            said.phase is Phase.FIRST_TRICK and verb in (Verb.MELD, Verb.PLAY)
        ):
            self.to_beat[seat] = self.standing
        if verb is Verb.PASS:
            self.passes[seat] |= 1 << _PHASES[said.phase]
        elif verb is Verb.TAKE:
            self.taken = True
        elif verb is Verb.BID:
            self.bids[seat] = _CONTRACTS[what]
        elif verb is Verb.DISCARD:
            self.discarded += 1
            self.maybe_discarded = mask(c for c in cards_in(self.known[seat]) if c[0] != trump)
        elif verb in (Verb.GYERUNK, Verb.RAISE):
            self.proposers |= 1 << seat
        elif verb is Verb.ANNOUNCE and what in (Figure.ULTIMO, Figure.KASSZA):
            self._see(seat, [f"{trump}7"] if what == Figure.ULTIMO else BELA.cards(trump))
        elif said.claim:
            self.claims[seat] = _strength(said.claim, trump)
            if said.phase is Phase.MELDS:
                self.standing, self.standing_seat = self.claims[seat], seat
