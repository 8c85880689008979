"""Cards, contracts and melds. Every language keeps the game's own names, and explains them."""

from collections.abc import Iterable

from alsos_qt.engine import Card, Contract, Meld, MeldKind, Rules, Table
from alsos_qt.engine.cards import TRUMP_ORDER, points
from alsos_qt.engine.melds import SEQUENCE_OF_SIZE, BestMeld, MeldOutline

from .language import translate
from .message import Message

BELA_KASSZA = "béla kassza"
_SUITS = {"Z": "zöld", "T": "tök", "P": "piros", "M": "makk"}
_RANKS = {"7": "VII", "8": "VIII", "9": "IX", "X": "X"}
_RANKS |= {"U": "alsó", "O": "felső", "K": "király", "A": "ász"}
_SUIT_MEANINGS = {
    "Z": Message("Cards", "leaves"),
    "T": Message("Cards", "bells"),
    "P": Message("Cards", "hearts"),
    "M": Message("Cards", "acorns"),
}
_RANK_MEANINGS = {
    "7": Message("Cards", "seven"),
    "8": Message("Cards", "eight"),
    "9": Message("Cards", "nine"),
    "X": Message("Cards", "ten"),
    "U": Message("Cards", "under knave"),
    "O": Message("Cards", "over knave"),
    "K": Message("Cards", "king"),
    "A": Message("Cards", "ace"),
}
_POINTS = Message("Cards", "%n points")
_IN_A_ROW = Message("Cards", "%n cards in a row in one suit.")


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _explained(name: str, meaning: str) -> str:
    """A name with its meaning, unless the language has no other word for it."""
    return name if meaning == name else f"{name} ({meaning})"


def suit_name(suit: str) -> str:
    return _SUITS[suit]


def ranks_text(cards: Iterable[Card]) -> str:
    return ", ".join(rank_name(card[1]) for card in cards)


def suit_title(suit: str) -> str:
    """The suit's name with its meaning: "makk (acorns)"."""
    return _explained(_SUITS[suit], _SUIT_MEANINGS[suit]())


def rank_name(rank: str) -> str:
    return _RANKS[rank]


def card_name(card: Card) -> str:
    return f"{_SUITS[card[0]]} {_RANKS[card[1]]}"


def card_title(card: Card) -> str:
    return capital(card_explained(card))


def card_explained(card: Card) -> str:
    suit, rank = _SUIT_MEANINGS[card[0]](), _RANK_MEANINGS[card[1]]()
    meaning = translate("Cards", "{rank} of {suit}").format(rank=rank, suit=suit)
    return _explained(card_name(card), meaning)


def card_list(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def points_text(count: int) -> str:
    return _POINTS(count)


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
        return suit_title(contract.trump)
    if contract is Contract.THROWN_IN:
        return translate("Cards", "thrown in")
    if contract.counts_points:
        return _explained("szanzadu", translate("Cards", "no trumps"))
    return contract.value


def trumps_text(table: Table) -> str:
    """What is being played; empty during the bidding."""
    if table.contract is None or (table.declarer is not None and not table.bets):
        return ""
    if table.trump:
        return translate("Cards", "Trumps: {suit}").format(suit=suit_title(table.trump))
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
        return translate("Cards", "The király and felső of trumps.")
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
    pattern = translate("Cards", "{kind}, {rank} high")
    if claim.in_trumps:
        pattern = translate("Cards", "{kind} in trumps, {rank} high")
    return pattern.format(kind=claim.kind.value, rank=rank_name(claim.rank))
