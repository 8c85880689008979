"""The words for what a hand holds."""

from typing import assert_never

from alsos_qt.coach.reasons import hand

from ...cards import card_list, ranks_text, suit_name
from ...language import translate


def hand_text(reason: hand.HandReason) -> str:
    match reason:
        case hand.TrumpsHeld(suit, cards) if not cards:
            return translate("CoachReasonsHand", "You hold no {suit} at all.").format(
                suit=suit_name(suit)
            )
        case hand.TrumpsHeld(suit, cards):
            text = translate("CoachReasonsHand", "In {suit} you hold {size}: {ranks}.")
            return text.format(suit=suit_name(suit), size=len(cards), ranks=ranks_text(cards))
        case hand.TopTrumps(count):
            return translate("CoachReasonsHand", "The {count} highest trumps are yours.").format(
                count=count
            )
        case hand.TrumpLength(held, most_out):
            text = translate(
                "CoachReasonsHand", "Trumps: you hold {count}, the others at most {other}."
            )
            return text.format(count=held, other=most_out)
        case hand.HighCards(cards):
            text = translate("CoachReasonsHand", "Top cards in plain suits: {bare}.")
            return text.format(bare=card_list(cards))
        case hand.LongerSuit(suit, cards):
            text = translate(
                "CoachReasonsHand",
                "You are longer in {suit} ({ranks}), which may be bid in the second round.",
            )
            return text.format(suit=suit_name(suit), ranks=ranks_text(cards))
        case hand.LowestCards(cards):
            text = translate(
                "CoachReasonsHand", "Nobody can play a lower card under these: {bare}."
            )
            return text.format(bare=card_list(cards))
        case hand.HighestCards(cards):
            text = translate("CoachReasonsHand", "Nobody can beat these: {bare}.")
            return text.format(bare=card_list(cards))
        case hand.NoDucking():
            return translate(
                "CoachReasonsHand",
                "Whoever can overtake must, so a low card does not shield a high one.",
            )
        case _:
            assert_never(reason)
