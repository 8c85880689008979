"""The words for a card where tricks are shunned."""

from typing import assert_never

from alsos_qt.coach.reasons import ducking

from ...language import translate
from ...phrases import cards_phrase


def ducking_text(reason: ducking.DuckingReason) -> str:
    if isinstance(reason, ducking.MustOvertake):
        text = translate(
            "CoachReasonsDucking", "You must overtake, so you cannot stay under with {cards:any}."
        )
        return text.format(cards=cards_phrase(reason.lower))
    if isinstance(reason, ducking.SuitRank):
        card = cards_phrase([reason.card])
        return _rank_pattern(reason).format(card=card, count=reason.higher, other=reason.lower)
    return _pattern(reason).format(
        card=cards_phrase([reason.card]), rival=cards_phrase([reason.rival])
    )


def _rank_pattern(reason: ducking.SuitRank) -> str:
    if not reason.higher and not reason.lower:
        return translate("CoachReasonsDucking", "The other side cannot follow {card}.")
    if not reason.lower:
        return translate("CoachReasonsDucking", "Nobody on the other side can stay under {card}.")
    return translate(
        "CoachReasonsDucking",
        "In the suit of {card} the other side may hold {count} higher and {other} lower.",
    )


def _pattern(
    reason: ducking.StaysUnder | ducking.LeavesDeclarer | ducking.TakesLead | ducking.ShedsHigher,
) -> str:
    match reason:
        case ducking.StaysUnder():
            return translate(
                "CoachReasonsDucking",
                "{card} stays under; {rival} would beat what lies on the table.",
            )
        case ducking.LeavesDeclarer():
            return translate(
                "CoachReasonsDucking",
                "{card} leaves the declarer's card on top; {rival} would let the declarer off.",
            )
        case ducking.TakesLead():
            return translate(
                "CoachReasonsDucking",
                "{card} goes over the table's card while that does little harm, and {rival} "
                "stays for later.",
            )
        case ducking.ShedsHigher():
            return translate(
                "CoachReasonsDucking",
                "In this trick the two fare alike, so be rid of {card}: {rival} is the lower "
                "card to keep.",
            )
        case _:
            assert_never(reason)
