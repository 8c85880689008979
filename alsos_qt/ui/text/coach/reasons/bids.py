"""The words for a bid against a pass, or against another bid."""

from typing import assert_never

from alsos_qt.coach.bid_choices import EVEN
from alsos_qt.coach.reasons import bids
from alsos_qt.engine import Contract

from ...cards import suit_plural, units_text
from ...figures import figure_name
from ...language import translate
from ...phrases import series
from ..choices import percent


def bid_text(reason: bids.BidReason) -> str:
    match reason:
        case bids.BidChance(contract, chance) | bids.PassedBidChance(contract, chance):
            return _chance_pattern(reason).format(playing=_playing(contract), often=percent(chance))
        case bids.TwoContracts(contract, rival, advised, otherwise):
            text = translate(
                "CoachReasonsBids",
                "{playing} you win the game {ours} of the time, {rival} {theirs}.",
            )
            chances = {"ours": percent(advised), "theirs": percent(otherwise)}
            return text.format(playing=_playing(contract), rival=_playing(rival), **chances)
        case bids.HigherStake(advised=True):
            return translate(
                "CoachReasonsBids",
                "Szanzadu is played for a higher stake, which pays when you are likelier to "
                "win than not.",
            )
        case bids.HigherStake():
            return translate(
                "CoachReasonsBids",
                "Szanzadu is played for a higher stake, which only adds to a likely loss.",
            )
        case bids.BringsFigures(figures, gain):
            text = translate(
                "CoachReasonsBids",
                "This way the figures that you may get to announce, chiefly {figures}, bring "
                "{gain} more on average.",
            )
            return text.format(figures=series([*map(figure_name, figures)]), gain=units_text(gain))
        case bids.StopsFigures(cost):
            text = translate(
                "CoachReasonsBids",
                "It also stops the other side's figures, which would otherwise cost you "
                "{cost} more.",
            )
            return text.format(cost=units_text(cost))
        case bids.PaysBoth():
            return translate(
                "CoachReasonsBids",
                "A declarer who loses pays both opponents; a defender pays only one.",
            )
        case bids.GainsByKontras(gain):
            text = translate(
                "CoachReasonsBids",
                "A weak declarer gets doubled, while a defender may double: in kontras the "
                "pass gains {gain}.",
            )
            return text.format(gain=units_text(gain))
        case bids.OthersDeclare(share, chance):
            text = translate(
                "CoachReasonsBids",
                "If you pass, somebody else chooses the trumps {share} of the time, and you "
                "then win {often} of those games.",
            )
            return text.format(share=percent(share), often=percent(chance))
        case bids.DeclaresLater(contract, share, chance):
            text = translate(
                "CoachReasonsBids",
                "If you pass, you get to play {playing} in the second round {share} of the "
                "time, and win {often} of those games.",
            )
            return text.format(
                playing=_playing(contract), share=percent(share), often=percent(chance)
            )
        case bids.NobodyDeclares(share, thrown_in=True):
            text = translate(
                "CoachReasonsBids",
                "If you pass, the deal is thrown in {share} of the time, and nobody wins or "
                "loses anything.",
            )
            return text.format(share=percent(share))
        case bids.NobodyDeclares(share):
            text = translate(
                "CoachReasonsBids", "If you pass, klopitzky follows {share} of the time."
            )
            return text.format(share=percent(share))
        case _:
            assert_never(reason)


def _playing(contract: Contract) -> str:
    if contract.trump:
        return translate("CoachReasonsBids", "with {suits} as trumps").format(
            suits=suit_plural(contract.trump)
        )
    if contract is Contract.BETLI:
        return translate("CoachReasonsBids", "in betli")
    return translate("CoachReasonsBids", "without trumps")


def _chance_pattern(reason: bids.BidChance | bids.PassedBidChance) -> str:
    likely = reason.chance >= EVEN
    if isinstance(reason, bids.BidChance):
        if likely:
            return translate("CoachReasonsBids", "{playing} you win the game {often} of the time.")
        return translate(
            "CoachReasonsBids",
            "{playing} you win the game only {often} of the time, but passing is worse.",
        )
    if likely:
        return translate(
            "CoachReasonsBids",
            "{playing} you would win the game {often} of the time, but passing pays better.",
        )
    return translate(
        "CoachReasonsBids", "{playing} you would win the game only {often} of the time."
    )
