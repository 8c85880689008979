"""Cards, contracts and melds. Melds keep their Hungarian names in every language."""

from collections.abc import Iterable

from PySide6.QtCore import QLocale

from alsos_qt.engine import Card, Contract, Meld, MeldKind, Rules, Table
from alsos_qt.engine.cards import TRUMP_ORDER, points
from alsos_qt.engine.melds import SEQUENCE_OF_SIZE, BestMeld, MeldOutline

from .language import translate
from .message import Message
from .names import card_name as card_name
from .names import rank_name as rank_name
from .names import rank_plural as rank_plural
from .names import suit_name as suit_name
from .names import suit_plural as suit_plural
from .signs import capital as capital
from .signs import unsigned as unsigned

BELA_KASSZA = "béla kassza"
_POINTS = Message("Cards", "%n points")
_UNITS = Message("Cards", "%n units")
_UNITS_ON_AVERAGE = Message("Cards", "{amount} units")
_IN_A_ROW = Message("Cards", "%n cards in a row in one suit.")


def ranks_text(cards: Iterable[Card]) -> str:
    return ", ".join(rank_name(card[1]) for card in cards)


def suit_title(suit: str) -> str:
    """For a picture of the suit, so without the sign."""
    return capital(unsigned(suit_plural(suit)))


def card_title(card: Card) -> str:
    """For a picture of the card, so without the sign."""
    return capital(unsigned(card_name(card)))


def card_list(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def points_text(count: int) -> str:
    """What cards and melds are worth. The score is never in points: see `units_text`."""
    return _POINTS(count)


def units_text(amount: float) -> str:
    """An amount of score, without its sign: an int whole, and a float with one decimal."""
    if isinstance(amount, int):
        return _UNITS(abs(amount))
    return _UNITS_ON_AVERAGE(amount=QLocale().toString(abs(float(amount)), "f", 1))


def card_tip(card: Card, table: Table) -> str:
    """The card's name and what it is worth at present."""
    if table.contract and not table.contract.counts_points:
        return card_title(card)
    trump = table.trump if table.bets else None
    worth, as_trump = points(card, trump), points(card, card[0])
    value = points_text(worth)
    if card[0] == trump:
        value = translate("Cards", "trump, {points}").format(points=value)
    elif not table.bets and as_trump != worth:
        pattern = translate("Cards", "{points}, or {more} as a trump")
        value = pattern.format(points=value, more=as_trump)
    return f"{card_title(card)}: {value}"


def contract_name(contract: Contract) -> str:
    if contract.trump:
        return suit_plural(contract.trump)
    if contract is Contract.THROWN_IN:
        return translate("Cards", "thrown in")
    if contract.counts_points:
        meaning = translate("Cards", "no trumps")
        return meaning if meaning == "szanzadu" else f"szanzadu ({meaning})"
    return contract.value


def trumps_text(table: Table) -> str:
    """What is being played; empty during the bidding."""
    if table.contract is None or (table.declarer is not None and not table.bets):
        return ""
    if table.trump:
        return translate("Cards", "Trumps: {suit}").format(suit=suit_plural(table.trump))
    return capital(contract_name(table.contract))


def order_text(table: Table) -> str:
    """Which card beats which."""
    plain = ", ".join(map(rank_name, reversed(table.plain_order)))
    if not table.trump:
        return translate("Cards", "Highest first: {ranks}").format(ranks=plain)
    pattern = translate("Cards", "Trumps, highest first: {trumps}. Other suits: {ranks}")
    return pattern.format(trumps=", ".join(map(rank_name, reversed(TRUMP_ORDER))), ranks=plain)


def bela_name(rules: Rules) -> str:
    """The béla's name: "béla kassza" where it is declared, as on the house rule sheet."""
    return "béla" if rules.base.silent_bela else BELA_KASSZA


def meld_kind_name(kind: MeldKind, rules: Rules) -> str:
    return bela_name(rules) if kind is MeldKind.BELA else kind.value


def _four_of(rank: str) -> str:
    return translate("Cards", "vannak (4 × {rank})").format(rank=rank_name(rank))


def meld_name(meld: Meld, rules: Rules) -> str:
    if meld.kind.is_sequence:
        pattern = translate("Cards", "{kind} to the {card}")
        return pattern.format(kind=meld.kind.value, card=card_name(meld.top))
    return _four_of(meld.top) if meld.top else meld_kind_name(meld.kind, rules)


def meld_meaning(kind: MeldKind) -> str:
    if kind is MeldKind.BELA:
        return translate("Cards", "The {rank_K} and {rank_O} of trumps.")
    if kind is MeldKind.VANNAK:
        return translate("Cards", "Four cards of one rank.")
    return _IN_A_ROW(kind.size)


def meld_list(melds: Iterable[Meld], rules: Rules) -> str:
    return ", ".join(f"{meld_name(meld, rules)} +{meld.points(rules)}" for meld in melds)


def claim_text(claim: BestMeld | MeldOutline, rules: Rules) -> str:
    """As much of a declaration as the others are told."""
    if isinstance(claim, MeldOutline):
        run = [SEQUENCE_OF_SIZE[claim.longest].value] if claim.longest else []
        return ", ".join(run + ["vannak"] * claim.vannak)
    if not claim.kind.is_sequence:
        return _four_of(claim.rank) if claim.kind is MeldKind.VANNAK else bela_name(rules)
    pattern = translate("Cards", "{kind} to the {rank}")
    if claim.in_trumps:
        pattern = translate("Cards", "{kind} in trumps to the {rank}")
    return pattern.format(kind=claim.kind.value, rank=rank_name(claim.rank))
