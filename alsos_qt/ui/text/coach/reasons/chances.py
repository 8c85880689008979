"""The words for what the analysis found."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.reasons import chances
from alsos_qt.engine import Action, Bet, Figure, Verb, View

from ...cards import suit_name
from ...language import translate
from ...phrases import Phrase, cards_phrase, quoted_phrase
from ..choices import HARDLY, amount, choice_name, how_often, percent, sentences
from .bets import whose_bet

_NEVER = "0%"


def chance_text(reason: chances.ChanceReason, view: View, names: Sequence[str]) -> str:
    match reason:
        case chances.BidChance() | chances.PassedBidChance():
            trump = reason.contract.trump
            contract = suit_name(trump) if trump else reason.contract.value
            return _bid_pattern(reason).format(contract=contract, often=how_often(reason.chance))
        case chances.BetChance(bet, chance) if bet.figure is Figure.GAME and bet.seat == view.seat:
            text = translate("CoachReasonsChances", "You win {bet} {often}.")
            return text.format(bet=whose_bet(bet, view, names), often=how_often(chance))
        case chances.BetChance(bet, chance):
            text = translate("CoachReasonsChances", "{bet} succeeds {often}.")
            return text.format(bet=whose_bet(bet, view, names), often=how_often(chance))
        case chances.LikeliestFigure(chance=chance) if chance < HARDLY:
            if any(each.seat == view.seat for each in view.table.bets[1:]):
                return translate("CoachReasonsChances", "No further figure has a real chance.")
            return translate("CoachReasonsChances", "No figure of yours has a real chance.")
        case chances.LikeliestFigure(bet, chance):
            text = translate(
                "CoachReasonsChances", "Your likeliest figure, {bet}, would succeed {often}."
            )
            return text.format(bet=whose_bet(bet, view, names), often=how_often(chance))
        case chances.OtherRung(bet, chance, advised_stake, close):
            text = translate(
                "CoachReasonsChances",
                "To compare: {bet} would succeed {often}, for a stake of {count}, not {other}.",
            )
            name, often = whose_bet(bet, view, names), how_often(chance)
            text = text.format(bet=name, often=often, count=bet.stake, other=advised_stake)
            tie = translate("CoachReasonsChances", "It is a close call between the two.")
            return sentences([text, tie if close else ""])
        case chances.SideChance(chance):
            text = translate("CoachReasonsChances", "Your side wins the game {often}.")
            return text.format(often=how_often(chance))
        case chances.BetterChance(bet, rival, advised, otherwise, lost):
            return _better_pattern(bet, view).format(
                bet=whose_bet(bet, view, names),
                choice=_choice(rival, view),
                ours=percent(advised),
                theirs=_NEVER if lost else percent(otherwise),
            )
        case chances.WorseChance(bet, advised, otherwise, lost):
            return _worse_pattern(bet, view).format(
                bet=whose_bet(bet, view, names),
                ours=percent(advised),
                theirs=_NEVER if lost else percent(otherwise),
            )
        case chances.WorthMore(rival, gain):
            text = translate(
                "CoachReasonsChances",
                "On average it brings {gain} score points more than {choice}.",
            )
            return text.format(gain=amount(gain), choice=_choice(rival, view))
        case chances.ReopensTalk(cost):
            text = translate(
                "CoachReasonsChances",
                "But a kontra lets the other side speak again, and the figures that it may then"
                " announce cost you {loss} score points on average.",
            )
            return text.format(loss=amount(cost))
        case chances.AllEqual():
            return translate("CoachReasonsChances", "The other choices are about as good.")
        case chances.Unsure():
            return translate(
                "CoachReasonsChances", "I am not sure, though: the values are rough here."
            )
        case chances.OnlyChoice():
            return translate("CoachReasonsChances", "The rules leave you no other choice.")
        case _:
            assert_never(reason)


def _bid_pattern(reason: chances.BidChance | chances.PassedBidChance) -> str:
    if isinstance(reason, chances.BidChance):
        if reason.contract.trump:
            return translate("CoachReasonsChances", "With {contract} as trumps you win {often}.")
        return translate("CoachReasonsChances", "Playing {contract} you win {often}.")
    if reason.contract.trump:
        return translate("CoachReasonsChances", "With {contract} as trumps you would win {often}.")
    return translate("CoachReasonsChances", "Playing {contract} you would win {often}.")


def _better_pattern(bet: Bet, view: View) -> str:
    if view.table.same_side(view.seat, bet.seat):
        return translate(
            "CoachReasonsChances",
            "This way {bet} succeeds about {ours} of the time; with {choice}, {theirs}.",
        )
    return translate(
        "CoachReasonsChances",
        "This way {bet} fails about {ours} of the time; with {choice}, {theirs}.",
    )


def _worse_pattern(bet: Bet, view: View) -> str:
    if view.table.same_side(view.seat, bet.seat):
        return translate(
            "CoachReasonsChances", "After it {bet} succeeds about {theirs} of the time, not {ours}."
        )
    return translate(
        "CoachReasonsChances", "After it {bet} fails about {theirs} of the time, not {ours}."
    )


def _choice(action: Action, view: View) -> Phrase:
    if action.verb in (Verb.PLAY, Verb.DISCARD):
        return cards_phrase([action.what])
    return quoted_phrase(choice_name(action, view.table))
