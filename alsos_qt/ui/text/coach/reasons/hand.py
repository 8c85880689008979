"""The words for what a hand holds."""

from typing import assert_never

from alsos_qt.coach.reasons import hand

from ...cards import card_list, ranks_text, suit_name, suit_plural
from ...language import translate
from ...phrases import cards_phrase


def hand_text(reason: hand.HandReason) -> str:
    match reason:
        case hand.TrumpsHeld(suit, cards) if not cards:
            return translate("CoachReasonsHand", "You hold no {suits} at all.").format(
                suits=suit_plural(suit)
            )
        case hand.TrumpsHeld(suit, cards) if len(cards) == 1:
            text = translate("CoachReasonsHand", "Your only {suit} is the {rank}.")
            return text.format(suit=suit_name(suit), rank=ranks_text(cards))
        case hand.TrumpsHeld(suit, cards):
            text = translate("CoachReasonsHand", "In {suits} you hold {size}: {ranks}.")
            return text.format(suits=suit_plural(suit), size=len(cards), ranks=ranks_text(cards))
        case hand.TopTrumps(count):
            return translate("CoachReasonsHand", "The {count} highest trumps are yours.").format(
                count=count
            )
        case hand.TrumpLength(held, most_out):
            text = translate(
                "CoachReasonsHand", "In trumps you hold {count}, and the others at most {other}."
            )
            return text.format(count=held, other=most_out)
        case hand.HighCards(cards, with_trumps=False):
            text = translate("CoachReasonsHand", "Your top cards are {bare}.")
            return text.format(bare=card_list(cards))
        case hand.HighCards(cards):
            text = translate("CoachReasonsHand", "Outside trumps your top cards are {bare}.")
            return text.format(bare=card_list(cards))
        case hand.Lacks(cards):
            text = translate("CoachReasonsHand", "Of the top trumps you lack {cards}.")
            return text.format(cards=cards_phrase(cards))
        case hand.FewAces((), with_trumps=False):
            return translate("CoachReasonsHand", "You have no {rank_A}.")
        case hand.FewAces(cards, with_trumps=False):
            text = translate("CoachReasonsHand", "Your only {rank_A} is {cards}.")
            return text.format(cards=cards_phrase(cards))
        case hand.FewAces(()):
            return translate("CoachReasonsHand", "You have no plain {rank_A}.")
        case hand.FewAces(cards):
            text = translate("CoachReasonsHand", "Your only plain {rank_A} is {cards}.")
            return text.format(cards=cards_phrase(cards))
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
