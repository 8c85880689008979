"""The questions of the bidding, and of the house rules' one early word."""

from collections.abc import Sequence

from alsos_qt.engine import Contract, Figure, Phase, Rules, Table
from alsos_qt.engine.dealing import PACKET

from ..cards import card_name, contract_name, suit_plural
from ..figures import figure_condition
from ..language import translate
from ..message import Message

_PASS_MEANINGS = {
    Phase.TAKING: Message("PlayBidding", "Leave it. If everyone passes, another suit may be bid."),
    Phase.BIDDING: Message(
        "PlayBidding",
        "Each bid listed beats those before it. The highest bidder is the declarer.",
    ),
    Phase.BETLI_BIDDING: Message("PlayBidding", "If everyone passes, klopitzky is played."),
}
_THROWN_IN = Message("PlayBidding", "If everyone passes, the deal is thrown in.")
_EARLY_QUESTION = Message("PlayBidding", "Will you make an extra bet before your last %n cards?")
_BELA_MAY_DOUBLE = Message("PlayBidding", "A béla kassza would double its stake.")
NO_EARLY_FIGURE = Message("PlayBidding", "No extra bet. This is the usual choice.")


def question(table: Table, names: Sequence[str]) -> str:
    if table.phase is Phase.TAKING:
        pattern = translate("PlayBidding", "The {card} is turned up. Will you play with its suit?")
        return pattern.format(card=card_name(table.talon.indicator))
    if table.phase is Phase.BETLI_BIDDING:
        return translate("PlayBidding", "Nobody has bid. Will you undertake to win no trick?")
    if table.contract and table.declarer is not None:
        pattern = translate("PlayBidding", "{name} has bid {bid}. Will you bid higher?")
        return pattern.format(name=names[table.declarer], bid=contract_name(table.contract))
    return translate("PlayBidding", "Nobody took the turned-up suit. Will you name another?")


def early_question(table: Table) -> str:
    question = _EARLY_QUESTION(PACKET[table.players])
    may_double = table.rules.bela_doubles_all and table.trump
    return f"{question} {_BELA_MAY_DOUBLE()}" if may_double else question


def pass_meaning(table: Table) -> str:
    if table.phase is Phase.BETLI_BIDDING and Phase.THROW_IN in table.rules.phases:
        return _THROWN_IN()
    return _PASS_MEANINGS[table.phase]()


def taking_meaning(suit: str, rules: Rules) -> str:
    pattern = translate("PlayBidding", "Trumps: {suit}. As declarer you need the most points.")
    if rules.defenders_pool and rules.players > 2:
        pattern = translate(
            "PlayBidding",
            "Trumps: {suit}. As declarer you need more points than the other two together.",
        )
    return pattern.format(suit=suit_plural(suit))


def bid_meaning(contract: Contract, rules: Rules) -> str:
    if contract.trump:
        return translate("PlayBidding", "As trumps.")
    if contract is Contract.BETLI:
        return figure_condition(Figure.BETLI, rules, None)
    return translate("PlayBidding", "No suit beats another.")
