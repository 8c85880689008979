"""The words for what becomes of the cards after one choice and after another."""

from typing import assert_never

from alsos_qt.coach.fortunes import RUFF
from alsos_qt.coach.reasons import fortunes

from ...cards import points_text, suit_plural
from ...language import translate
from ...phrases import cards_phrase
from ..choices import amount, percent, sentences


def fortune_text(reason: fortunes.FortuneReason, trump: str | None) -> str:
    number = amount if isinstance(reason, fortunes.Ruffs) else percent
    match reason:
        case (
            fortunes.Saves(saved=card)
            | fortunes.Catches(caught=card)
            | fortunes.StuckWith(stuck=card)
        ):
            pass
        case _:
            card = reason.card
    text = _pattern(reason).format(
        card=cards_phrase([reason.card]),
        rival=cards_phrase([reason.rival]),
        other=cards_phrase([card]),
        ours=number(reason.advised),
        theirs=number(reason.otherwise),
        suits=suit_plural(reason.suit) if isinstance(reason, fortunes.Ruffs) else "",
        points=points_text(round(reason.advised - reason.otherwise)),
    )
    return sentences([text, _cause(reason, trump)])


def _cause(reason: fortunes.FortuneReason, trump: str | None) -> str:
    if (
        isinstance(reason, fortunes.Catches)
        and reason.by
        and reason.by[0] not in (reason.caught[0], trump)
    ):
        text = translate("CoachReasonsFortunes", "Mostly they have to throw it on {card}.")
        return text.format(card=cards_phrase([reason.by]))
    if isinstance(reason, fortunes.Catches | fortunes.LastTrick) and reason.by:
        text = translate("CoachReasonsFortunes", "When it works, it is mostly with {card}.")
        return text.format(card=cards_phrase([reason.by]))
    dangerous = fortunes.Saves | fortunes.WinsTrick | fortunes.PartnerUnsafe
    if not isinstance(reason, dangerous) or not reason.falls_to:
        return ""
    if reason.falls_to == RUFF:
        return translate(
            "CoachReasonsFortunes", "The danger is a trump from a hand that is out of the suit."
        )
    text = translate("CoachReasonsFortunes", "The danger is {card}.")
    return text.format(card=cards_phrase([reason.falls_to]))


def _pattern(reason: fortunes.FortuneReason) -> str:
    match reason:
        case fortunes.WinsTrick(sure=True):
            return translate(
                "CoachReasonsFortunes",
                "{card} is sure to take this trick; with {rival} your side takes it only "
                "{theirs} of the time.",
            )
        case fortunes.WinsTrick():
            return translate(
                "CoachReasonsFortunes",
                "With {card} your side takes this trick {ours} of the time, with {rival} only"
                " {theirs}.",
            )
        case fortunes.PartnerWins():
            return translate(
                "CoachReasonsFortunes",
                "After {card} your partner takes this trick {ours} of the time, after {rival}"
                " only {theirs}.",
            )
        case fortunes.Trumped():
            return translate(
                "CoachReasonsFortunes",
                "The other side trumps {rival} {theirs} of the time, and {card} only {ours}.",
            )
        case fortunes.PartnerUnsafe():
            return translate(
                "CoachReasonsFortunes",
                "Your partner is ahead, but the declarer is still to play, and takes the "
                "trick {ours} of the time.",
            )
        case fortunes.ForcesTrump(trump=True):
            return translate(
                "CoachReasonsFortunes",
                "The other side has to trump {card} {ours} of the time, and that costs you no"
                " trump of your own, as {rival} would.",
            )
        case fortunes.ForcesTrump():
            return translate(
                "CoachReasonsFortunes",
                "{card} forces a trump out of the other side {ours} of the time, {rival} only"
                " {theirs}.",
            )
        case fortunes.Saves(card, _, _, _, saved) if saved == card:
            return translate(
                "CoachReasonsFortunes",
                "Played now, {card} ends in your side's tricks {ours} of the time; kept back,"
                " only {theirs}.",
            )
        case fortunes.Saves(_, rival, _, 0, saved) if saved == rival:
            return translate(
                "CoachReasonsFortunes",
                "Kept back, {rival} ends in your side's tricks {ours} of the time; now it "
                "would be as good as lost.",
            )
        case fortunes.Saves(_, rival, _, _, saved) if saved == rival:
            return translate(
                "CoachReasonsFortunes",
                "Kept back, {rival} ends in your side's tricks {ours} of the time; played "
                "now, only {theirs}.",
            )
        case fortunes.Saves():
            return translate(
                "CoachReasonsFortunes",
                "This way you save {other} {ours} of the time, after {rival} only {theirs}.",
            )
        case fortunes.Catches():
            return translate(
                "CoachReasonsFortunes",
                "This way your side catches {other} {ours} of the time, after {rival} only "
                "{theirs}.",
            )
        case fortunes.WinsLater():
            return translate(
                "CoachReasonsFortunes", "Kept back, {rival} takes a later trick {ours} of the time."
            )
        case fortunes.StuckWith():
            return translate(
                "CoachReasonsFortunes",
                "After {rival} you have to take a trick with {other} {theirs} of the time, "
                "this way only {ours}.",
            )
        case fortunes.LastTrick():
            return translate(
                "CoachReasonsFortunes",
                "This way your side takes the last trick {ours} of the time, after {rival} "
                "only {theirs}.",
            )
        case fortunes.Ruffs(own=True):
            return translate(
                "CoachReasonsFortunes",
                "Plain leads, mostly {suits}, make you spend trumps: {theirs} of them on "
                "average after {rival}, but only {ours} this way.",
            )
        case fortunes.Ruffs():
            return translate(
                "CoachReasonsFortunes",
                "Plain leads, mostly {suits}, make the other side spend trumps: {ours} of "
                "them on average this way, but only {theirs} after {rival}.",
            )
        case fortunes.MorePoints():
            return translate(
                "CoachReasonsFortunes",
                "By the end your side takes {points} more on average than after {rival}.",
            )
        case _:
            assert_never(reason)
