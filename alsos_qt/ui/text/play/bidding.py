"""The questions of the bidding, and of the house rules' one early word."""

from collections.abc import Sequence

from alsos_qt.engine import Contract, Figure, Phase, Rules, Table, Verb, View

from ..cards import card_name, contract_name, suit_plural
from ..figures import figure_condition
from ..language import translate
from ..message import Message

_PASS_MEANINGS = {
    Phase.TAKING: Message("PlayBidding", "If everyone passes, another suit may be bid."),
    Phase.BIDDING: Message("PlayBidding", "Whoever bids highest is the declarer."),
    Phase.BETLI_BIDDING: Message("PlayBidding", "If everyone passes, klopitzky is played."),
}
_YOUR_TRUMPS = Message("PlayBidding", "The cards shown would be your trumps.")
_WEAKEST_FIRST = Message("PlayBidding", "The weakest bid comes first.")
_THROWN_IN = Message("PlayBidding", "If everyone passes, the deal is thrown in.")


def question(table: Table, names: Sequence[str]) -> str:
    if table.phase is Phase.TAKING:
        pattern = translate("PlayBidding", "The {card} is turned up. Will you take it?")
        return pattern.format(card=card_name(table.talon.indicator))
    if table.phase is Phase.BETLI_BIDDING:
        return translate("PlayBidding", "Nobody has bid. Will you try to win no trick?")
    if table.contract and table.declarer is not None:
        pattern = translate("PlayBidding", "{name} has bid {bid}. Will you bid higher?")
        return pattern.format(name=names[table.declarer], bid=contract_name(table.contract))
    return translate("PlayBidding", "Nobody took it. Will you name another suit?")


def pass_meaning(table: Table) -> str:
    if table.phase is Phase.BETLI_BIDDING and Phase.THROW_IN in table.rules.phases:
        return _THROWN_IN()
    return _PASS_MEANINGS[table.phase]()


def footnote(view: View) -> str:
    """What the bids' pictures and their order mean, and what follows a pass."""
    bids = [Contract(each.what) for each in view.legal_actions() if each.verb is Verb.BID]
    pictured = any(card[0] == bid.trump for bid in bids for card in view.hand)
    notes = [_YOUR_TRUMPS()] * pictured + [_WEAKEST_FIRST()] * (len(bids) > 1)
    return " ".join([*notes, pass_meaning(view.table)])


def taking_meaning(suit: str, rules: Rules) -> str:
    pattern = translate("PlayBidding", "With {suit} as trumps, you need the most points.")
    if rules.defenders_pool and rules.players > 2:
        pattern = translate(
            "PlayBidding",
            "With {suit} as trumps, you need more points than the other two together.",
        )
    return pattern.format(suit=suit_plural(suit))


def betli_meaning(rules: Rules) -> str:
    return figure_condition(Figure.BETLI, rules, None)
