"""The words for a card where tricks are shunned."""

from typing import assert_never

from alsos_qt.coach.reasons import ducking

from ...cards import suit_name
from ...language import translate
from ...phrases import cards_phrase


def ducking_text(reason: ducking.DuckingReason) -> str:
    match reason:
        case ducking.StaysUnder():
            return translate("CoachReasonsDucking", "It stays under, so the trick cannot be yours.")
        case ducking.HighestSafe():
            return translate(
                "CoachReasonsDucking", "It is the highest card that you can shed this way."
            )
        case ducking.ThrowsOff(led):
            text = translate(
                "CoachReasonsDucking", "You hold no {suit}, so you can shed this card safely."
            )
            return text.format(suit=suit_name(led))
        case ducking.CannotDuck():
            return translate(
                "CoachReasonsDucking", "None of your cards stays under what was played."
            )
        case ducking.MustOvertake(lower):
            text = translate(
                "CoachReasonsDucking",
                "You must overtake, so you cannot stay under with {cards:any}.",
            )
            return text.format(cards=cards_phrase(lower))
        case ducking.OthersMustOvertake(suit):
            text = translate(
                "CoachReasonsDucking",
                "Overtaking is compulsory: if a later player has a higher {suit}, it is beaten.",
            )
            return text.format(suit=suit_name(suit))
        case ducking.LeavesDeclarer():
            return translate("CoachReasonsDucking", "It leaves the declarer's card on top.")
        case ducking.LeadRank(suit, higher=0, lower=0):
            text = translate("CoachReasonsDucking", "The other side cannot hold a {suit}.")
            return text.format(suit=suit_name(suit))
        case ducking.LeadRank(suit, lower=0):
            text = translate(
                "CoachReasonsDucking", "Every {suit} that the other side may hold is higher."
            )
            return text.format(suit=suit_name(suit))
        case ducking.LeadRank(suit, higher, lower):
            text = translate(
                "CoachReasonsDucking",
                "Of the {suit} cards that the other side may hold: {count} higher, {other} lower.",
            )
            return text.format(suit=suit_name(suit), count=higher, other=lower)
        case _:
            assert_never(reason)
