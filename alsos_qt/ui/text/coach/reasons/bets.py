"""The words for a bet's goal and its stake."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.reasons import bets
from alsos_qt.engine import Bet, View

from ...bets import bet_name
from ...cards import bela_name
from ...language import translate
from ...phrases import cards_phrase, with_article


def bet_text(reason: bets.BetReason, view: View, names: Sequence[str]) -> str:
    match reason:
        case bets.HoldsAll():
            return translate("CoachReasonsBets", "Every card that it names is in your hand.")
        case bets.HoldsSome(cards, missing):
            text = translate(
                "CoachReasonsBets", "You hold {cards}, and have only {missing} to catch."
            )
            return text.format(cards=cards_phrase(cards), missing=cards_phrase(missing))
        case bets.HoldsNone():
            return translate("CoachReasonsBets", "You hold none of the cards that it needs.")
        case bets.Catchable(cards, by):
            text = translate("CoachReasonsBets", "You hold {cards}, which {by:any} can catch.")
            return text.format(cards=cards_phrase(cards), by=cards_phrase(by))
        case bets.Uncatchable(cards, held=True):
            text = translate(
                "CoachReasonsBets", "It turns on {cards}, which you hold and nobody can beat."
            )
            return text.format(cards=cards_phrase(cards))
        case bets.Uncatchable(cards):
            text = translate(
                "CoachReasonsBets", "It needs {cards}, which you lack and no card can catch."
            )
            return text.format(cards=cards_phrase(cards))
        case bets.MustCapture(cards):
            text = translate(
                "CoachReasonsBets",
                "You lack {cards}, and would have to catch every card that you lack.",
            )
            return text.format(cards=cards_phrase(cards))
        case bets.InTalon(cards):
            text = translate("CoachReasonsBets", "It needs {cards}, face up on the talon.")
            return text.format(cards=cards_phrase(cards))
        case bets.HoldsAgainst(cards):
            text = translate("CoachReasonsBets", "It needs {cards} from your hand.")
            return text.format(cards=cards_phrase(cards))
        case bets.PointsNeeded(from_tricks, from_melds=0):
            return translate("CoachReasonsBets", "It takes {count} points in tricks.").format(
                count=from_tricks
            )
        case bets.PointsNeeded(from_tricks=0):
            text = translate("CoachReasonsBets", "Melds alone give {other}, which is enough.")
            return text.format(other=reason.from_melds)
        case bets.PointsNeeded(from_tricks, from_melds):
            text = translate(
                "CoachReasonsBets", "Melds give {other}, so {count} more must come from tricks."
            )
            return text.format(other=from_melds, count=from_tricks)
        case bets.PointsWithMelds(points):
            return translate("CoachReasonsBets", "It takes {count} points, melds included.").format(
                count=points
            )
        case bets.Captures(bet, cards):
            text = translate("CoachReasonsBets", "With this trick {bet} is sure of {cards}.")
            return text.format(cards=cards_phrase(cards), bet=whose_bet(bet, view, names))
        case bets.Breaks(bet, cards):
            text = translate("CoachReasonsBets", "It defeats {bet}, which needs {cards}.")
            return text.format(cards=cards_phrase(cards), bet=whose_bet(bet, view, names))
        case bets.ReachesPoints(bet, points):
            text = translate("CoachReasonsBets", "With it you reach the {count} that {bet} needs.")
            return text.format(count=points, bet=whose_bet(bet, view, names))
        case bets.DeniesPoints(bet, points):
            text = translate("CoachReasonsBets", "It defeats {bet}: {count} is then out of reach.")
            return text.format(count=points, bet=whose_bet(bet, view, names))
        case bets.KeepsForBet(bet, cards):
            text = translate("CoachReasonsBets", "{bet} turns on {cards}, which you keep this way.")
            return text.format(cards=cards_phrase(cards), bet=whose_bet(bet, view, names))
        case bets.PointsPooled() if view.table.bets and view.seat != view.table.declarer:
            return translate(
                "CoachReasonsBets", "In the game, your points and your partner's count together."
            )
        case bets.PointsPooled():
            return translate(
                "CoachReasonsBets", "The declarer needs more points than both defenders together."
            )
        case bets.DoubledByBela(before, after):
            text = translate(
                "CoachReasonsBets", "The {bela} doubles it too: the stake is {other}, not {count}."
            )
            return text.format(bela=bela_name(view.rules), count=before, other=after)
        case _:
            assert_never(reason)


def whose_bet(bet: Bet, view: View, names: Sequence[str]) -> str:
    """One's own bet with its article, and another's with the announcer's name."""
    name = bet_name(bet, view.table)
    if bet.seat == view.seat:
        return with_article(name)
    return translate("CoachReasonsBets", "{name}'s {figure}").format(
        name=names[bet.seat], figure=name
    )
