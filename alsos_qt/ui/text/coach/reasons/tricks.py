"""The words for one card against another, in the present trick."""

from dataclasses import asdict
from typing import assert_never

from alsos_qt.coach.reasons import tricks

from ...cards import card_name, points_text, suit_name, suit_plural
from ...language import translate
from ...phrases import cards_phrase, with_article

_CARDS = {"card", "rival", "guarded", "ten"}
_POINTS = {"points", "rival_points"}


def trick_text(reason: tricks.TrickReason) -> str:
    fields = asdict(reason)
    suit = (fields.get("card") or fields["ten"])[0]
    named = {
        **{name: cards_phrase([fields[name]]) for name in fields.keys() & _CARDS},
        **{name: points_text(fields[name]) for name in fields.keys() & _POINTS},
        "higher": cards_phrase(fields.get("higher", ())),
        "ace": with_article(card_name(suit + "A")),
        "suit": suit_name(suit),
        "suits": suit_plural(suit),
        "rival_suits": suit_plural(fields.get("rival", suit)[0]),
    }
    return _pattern(reason).format(**fields | named)


def _pattern(reason: tricks.TrickReason) -> str:
    match reason:
        case tricks.TakesTrick(points=0):
            return translate(
                "CoachReasonsTricks",
                "{card} takes the trick, and with it the lead; {rival} would leave both to "
                "the other side.",
            )
        case tricks.TakesTrick():
            return translate(
                "CoachReasonsTricks",
                "{card} takes the trick and the {points} lying in it; {rival} would leave "
                "them to the other side.",
            )
        case tricks.Contends():
            return translate(
                "CoachReasonsTricks", "{card} beats what lies on the table, and {rival} does not."
            )
        case tricks.TakesOver(last=True):
            return translate(
                "CoachReasonsTricks",
                "{card} takes the trick from your partner and gives you the lead; {rival} "
                "would not.",
            )
        case tricks.TakesOver():
            return translate(
                "CoachReasonsTricks",
                "{card} goes over your partner's card, with the declarer still to play; "
                "{rival} does not.",
            )
        case tricks.Ducks():
            return translate(
                "CoachReasonsTricks",
                "{card} lets the trick go, with {points} in it, so that {rival} stays for a "
                "better one.",
            )
        case tricks.LeavesToPartner():
            return translate(
                "CoachReasonsTricks",
                "Your partner is ahead: {card} leaves it so, and {rival} would be spent on "
                "your own side's trick.",
            )
        case tricks.BanksPoints():
            return translate(
                "CoachReasonsTricks",
                "Either would beat what lies on the table, but {card} brings its own {points}"
                " home now, and {rival} can wait.",
            )
        case tricks.WinsCheaply():
            return translate(
                "CoachReasonsTricks",
                "{card} is enough to beat what lies on the table, so {rival} stays for a "
                "later trick.",
            )
        case tricks.Feeds(surely=True, rival_points=0):
            return translate(
                "CoachReasonsTricks",
                "The trick is your partner's: {card} puts {points} out of the declarer's "
                "reach, and {rival} none.",
            )
        case tricks.Feeds(rival_points=0):
            return translate(
                "CoachReasonsTricks",
                "The trick will probably be your partner's: {card} puts {points} into it, and"
                " {rival} none.",
            )
        case tricks.GivesLess(points=0):
            return translate(
                "CoachReasonsTricks",
                "Neither takes the trick: {card} gives nothing away, and {rival} would give "
                "{rival_points}.",
            )
        case tricks.Feeds(surely=True):
            return translate(
                "CoachReasonsTricks",
                "The trick is your partner's: {card} puts {points} out of the declarer's "
                "reach, {rival} only {rival_points}.",
            )
        case tricks.Feeds():
            return translate(
                "CoachReasonsTricks",
                "The trick will probably be your partner's: {card} puts {points} into it, "
                "{rival} only {rival_points}.",
            )
        case tricks.GivesLess():
            return translate(
                "CoachReasonsTricks",
                "Neither takes the trick: {card} gives away {points}, {rival} {rival_points}.",
            )
        case tricks.KeepsRival():
            return translate(
                "CoachReasonsTricks",
                "Neither takes the trick, and {rival} is of more use to you later than {card}.",
            )
        case tricks.Guards():
            return translate(
                "CoachReasonsTricks",
                "{rival} guards {guarded}: it can go under a higher card in its place. {card}"
                " is easier to spare.",
            )
        case tricks.DrawsTrumps():
            return translate(
                "CoachReasonsTricks",
                "{card} draws trumps, of which you hold {held} and the other side at most "
                "{most_against}; {rival} leaves them theirs.",
            )
        case tricks.SavesTrump(most_against=0):
            return translate(
                "CoachReasonsTricks",
                "The other side has no trump left, so {rival} would draw nothing: after "
                "{card} you still have it.",
            )
        case tricks.SavesTrump():
            return translate(
                "CoachReasonsTricks",
                "{card} spares your trumps, and {rival} would spend one: you hold {held}, the"
                " other side at most {most_against}.",
            )
        case tricks.DrivesOut():
            return translate(
                "CoachReasonsTricks",
                "{rival} could be caught by {higher:any}, so {card} goes first, to drive that out.",
            )
        case tricks.CostsMore():
            return translate(
                "CoachReasonsTricks",
                "To beat {card} in its suit they must spend {higher:any}; {rival} they may "
                "take cheaply.",
            )
        case tricks.Beatable():
            return translate(
                "CoachReasonsTricks",
                "Led now, {rival} can be beaten by {higher:any}; after {card} it may still "
                "win a trick.",
            )
        case tricks.LongSuit():
            return translate(
                "CoachReasonsTricks",
                "{suits} are your long suit, {held} against at most {most_against}, so the "
                "other side will run out of them; not so with {rival_suits}.",
            )
        case tricks.SaferSuit():
            return translate(
                "CoachReasonsTricks",
                "Whoever runs out of a suit first has to trump it. In {suits} you hold {held}"
                " against at most {most_against}; in {rival_suits}, {rival_held} against "
                "{rival_against}.",
            )
        case tricks.Exits():
            return translate(
                "CoachReasonsTricks",
                "{card} passes on the lead without opening a plain suit, as {rival} would.",
            )
        case tricks.Voids():
            return translate(
                "CoachReasonsTricks",
                "{card} is your last {suit}, so afterwards you can trump that suit; parting "
                "with {rival} empties no suit.",
            )
        case tricks.Shortens(left=0):
            return translate(
                "CoachReasonsTricks",
                "{rival} is your last in {rival_suits}, so that leading them would then force "
                "you to trump; {card} is from a longer suit.",
            )
        case tricks.Shortens():
            return translate(
                "CoachReasonsTricks",
                "{rival} would leave you only {left} in {rival_suits}, so that leading them "
                "soon forces you to trump; {card} is from a longer suit.",
            )
        case tricks.RisksLess():
            return translate(
                "CoachReasonsTricks", "{card} puts {points} at risk, and {rival} {rival_points}."
            )
        case tricks.Waits():
            return translate(
                "CoachReasonsTricks",
                "{rival} catches more if it waits for the other side to lead that suit, and "
                "{card} lets it wait.",
            )
        case tricks.KeepsWinner():
            return translate(
                "CoachReasonsTricks",
                "{rival} would win now, but it is better kept to win the lead back later; "
                "{card} gives up a trick first.",
            )
        case tricks.OpensSuit():
            return translate(
                "CoachReasonsTricks",
                "{rival_suits} are better led by the other side: {card} leaves that suit "
                "alone, and {rival} would open it.",
            )
        case tricks.HighestLeft():
            return translate(
                "CoachReasonsTricks",
                "Nothing in its suit can beat {card}, but {higher:any} can beat {rival}.",
            )
        case tricks.TenIsFree(trick=0):
            return translate("CoachReasonsTricks", "{ten} need not wait: {ace} is out of play.")
        case tricks.TenIsFree():
            return translate(
                "CoachReasonsTricks", "{ten} need wait no longer: {ace} fell in trick {trick}."
            )
        case tricks.TenCannotWait():
            return translate(
                "CoachReasonsTricks",
                "{ace} has not fallen, but by now holding back {ten} would hardly make it safer.",
            )
        case _:
            assert_never(reason)
