"""The words for a bet's goal and its stake."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.reasons import bets
from alsos_qt.engine import Bet, View

from ...bets import bet_name
from ...cards import rank_name
from ...figures import figure_name
from ...language import translate
from ...message import Message
from ...phrases import cards_phrase, with_article

_TRUMPS_TO_THE_END = Message(
    "CoachReasonsBets", "You keep your %n trump(s): for {figure} the {rank} must last to the end."
)
_TRUMPS_UNTIL = Message(
    "CoachReasonsBets",
    "You keep your %n trump(s): for {figure} the {rank} must last until trick {number}.",
)


def bet_text(reason: bets.BetReason, view: View, names: Sequence[str]) -> str:
    match reason:
        case bets.HoldsAll():
            return translate("CoachReasonsBets", "Every card that it names is in your hand.")
        case bets.HoldsSome(cards):
            return translate("CoachReasonsBets", "You hold {cards}.").format(
                cards=cards_phrase(cards)
            )
        case bets.MustCapture(cards):
            text = translate("CoachReasonsBets", "You still have to catch {cards}.")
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
            text = translate("CoachReasonsBets", "It captures {cards} for {bet}.")
            return text.format(cards=cards_phrase(cards), bet=whose_bet(bet, view, names))
        case bets.Breaks(bet, cards):
            text = translate("CoachReasonsBets", "It defeats {bet}, which needs {cards}.")
            return text.format(cards=cards_phrase(cards), bet=whose_bet(bet, view, names))
        case bets.DecidesBet(bet):
            text = translate("CoachReasonsBets", "This is the trick that decides {bet}.")
            return text.format(bet=whose_bet(bet, view, names))
        case bets.KeepsForBet(bet, cards):
            text = translate("CoachReasonsBets", "You keep {cards}, which {bet} needs.")
            return text.format(cards=cards_phrase(cards), bet=whose_bet(bet, view, names))
        case bets.KeepsTrumps(figure, guarded, until, held):
            message = _TRUMPS_TO_THE_END if until is None else _TRUMPS_UNTIL
            name, rank = with_article(figure_name(figure)), rank_name(guarded[1])
            return message(held, figure=name, rank=rank, number=until)
        case bets.StakeRises(before, after):
            text = translate("CoachReasonsBets", "The stake goes from {count} to {other}.")
            return text.format(count=before, other=after)
        case bets.FoldCosts(fold, play_on):
            text = translate(
                "CoachReasonsBets", "Folding costs {count}; playing on is for {other}."
            )
            return text.format(count=fold, other=play_on)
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
