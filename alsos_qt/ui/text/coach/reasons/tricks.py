"""The words for a card where tricks are wanted."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.reasons import tricks
from alsos_qt.engine import View

from ...cards import points_text, suit_name
from ...language import translate
from ...phrases import cards_phrase


def trick_text(reason: tricks.TrickReason, view: View, names: Sequence[str]) -> str:
    match reason:
        case tricks.TakesTrick(points):
            text = translate("CoachReasonsTricks", "It takes the trick, with {points} in it.")
            return text.format(points=points_text(points))
        case tricks.SureWinner():
            return translate("CoachReasonsTricks", "It is sure to take the trick.")
        case tricks.LowestWinner():
            return translate("CoachReasonsTricks", "It is your lowest card that does.")
        case tricks.BanksPoints(points, higher):
            text = translate(
                "CoachReasonsTricks",
                "It brings its own {count} points home, before {cards:any} can catch it.",
            )
            return text.format(count=points, cards=cards_phrase(higher))
        case tricks.OnlyTrumpsBeat(suit):
            text = translate(
                "CoachReasonsTricks", "No higher {suit} can be played on it: only a trump beats it."
            )
            return text.format(suit=suit_name(suit))
        case tricks.OnlyTheseBeat(threats):
            text = translate("CoachReasonsTricks", "Only {cards:any} can beat it.")
            return text.format(cards=cards_phrase(threats))
        case tricks.MayLose(higher):
            text = translate("CoachReasonsTricks", "Of its own suit only {cards:any} can beat it.")
            return text.format(cards=cards_phrase(higher))
        case tricks.AheadSoFar():
            return translate("CoachReasonsTricks", "It beats what lies on the table.")
        case tricks.CannotWin():
            return translate("CoachReasonsTricks", "You cannot take this trick.")
        case tricks.FewestPoints(points=0):
            return translate("CoachReasonsTricks", "This card gives away no points.")
        case tricks.FewestPoints(points):
            text = translate("CoachReasonsTricks", "This card gives away the least: {points}.")
            return text.format(points=points_text(points))
        case tricks.Ducks(trick_points, kept):
            text = translate(
                "CoachReasonsTricks", "You let this trick go ({points}) and keep {cards}."
            )
            return text.format(points=points_text(trick_points), cards=cards_phrase([kept]))
        case tricks.FeedsPartner(points, pooled=True):
            text = translate(
                "CoachReasonsTricks",
                "Your partner takes these {points}, and in the game your points count together.",
            )
            return text.format(points=points_text(points))
        case tricks.FeedsPartner(points):
            text = translate(
                "CoachReasonsTricks",
                "The trick is your partner's, so the declarer cannot get this card's {points}.",
            )
            return text.format(points=points_text(points))
        case tricks.PartnerAhead(partner):
            text = translate(
                "CoachReasonsTricks", "Your partner, {name}, has the best card so far."
            )
            return text.format(name=names[partner])
        case tricks.DrawsTrumps(held, against) if view.open_hands:
            text = translate(
                "CoachReasonsTricks", "It draws trumps: you hold {count}, the other side {other}."
            )
            return text.format(count=held, other=against)
        case tricks.DrawsTrumps(held, most_against):
            text = translate(
                "CoachReasonsTricks",
                "It draws trumps: you hold {count}, the other side at most {other}.",
            )
            return text.format(count=held, other=most_against)
        case tricks.ForcesTrump(seat, suit, surely=True):
            text = translate(
                "CoachReasonsTricks", "{name} is out of {suit}, so it forces out a trump."
            )
            return text.format(name=names[seat], suit=suit_name(suit))
        case tricks.ForcesTrump(seat, suit):
            text = translate(
                "CoachReasonsTricks",
                "{name} is out of {suit}, and must spend a trump if there is one left.",
            )
            return text.format(name=names[seat], suit=suit_name(suit))
        case tricks.LastOfSuit(suit):
            text = translate(
                "CoachReasonsTricks",
                "It is your last {suit}, so afterwards you can trump that suit.",
            )
            return text.format(suit=suit_name(suit))
        case tricks.CheapLead(points=0):
            return translate(
                "CoachReasonsTricks", "It is a cheap lead: the card is worth no points."
            )
        case tricks.CheapLead(points):
            text = translate("CoachReasonsTricks", "It is a cheap lead: it risks only {points}.")
            return text.format(points=points_text(points))
        case tricks.TenWaits(ten):
            text = translate(
                "CoachReasonsTricks", "You hold back {cards} while its {rank_A} is still out."
            )
            return text.format(cards=cards_phrase([ten]))
        case tricks.WouldBeTrumped(kept, seat):
            text = translate(
                "CoachReasonsTricks", "You hold back {cards}, which {name} could trump."
            )
            return text.format(cards=cards_phrase([kept]), name=names[seat])
        case tricks.KeepsForLast(trump):
            text = translate(
                "CoachReasonsTricks", "You keep {cards}, the best trump left, for the last trick."
            )
            return text.format(cards=cards_phrase([trump]))
        case _:
            assert_never(reason)
