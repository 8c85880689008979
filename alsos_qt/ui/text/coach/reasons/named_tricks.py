"""The words for a bet on winning a given trick with a given card."""

from collections.abc import Sequence
from typing import assert_never

from alsos_qt.coach.reasons import named_tricks
from alsos_qt.engine import View

from ...cards import rank_name, suit_name
from ...figures import figure_name
from ...language import translate
from ...message import Message
from ...phrases import cards_phrase, with_article
from .bets import whose_bet

_TRUMPS_TO_THE_END = Message(
    "CoachReasonsNamedTricks",
    "For {figure} the {rank} must last to the end, and {cards} would spend one of"
    " the trumps that guard it.",
)
_TRUMPS_UNTIL = Message(
    "CoachReasonsNamedTricks",
    "For {figure} the {rank} must last until trick {number}, and {cards} would "
    "spend one of the trumps that guard it.",
)


def named_trick_text(
    reason: named_tricks.NamedTrickReason, view: View, names: Sequence[str]
) -> str:
    match reason:
        case named_tricks.TrumpsDecide(bet):
            text = translate("CoachReasonsNamedTricks", "{bet} turns on whose trumps last longer.")
            return text.format(bet=whose_bet(bet, view, names))
        case named_tricks.SuitGuards(suit, held=0):
            text = translate(
                "CoachReasonsNamedTricks",
                "It is your only {suit}, so a lead of that suit would force it out.",
            )
            return text.format(suit=suit_name(suit))
        case named_tricks.SuitGuards(suit, held, most_out):
            text = translate(
                "CoachReasonsNamedTricks",
                "To guard it you hold {count} more in {suit}; the others at most {other}.",
            )
            return text.format(suit=suit_name(suit), count=held, other=most_out)
        case named_tricks.KeepsTrumps(figure, guarded, until, spared):
            message = _TRUMPS_TO_THE_END if until is None else _TRUMPS_UNTIL
            name, rank = with_article(figure_name(figure)), rank_name(guarded[1])
            return message(figure=name, rank=rank, number=until, cards=cards_phrase(spared))
        case named_tricks.KeepsForTrick(bet, needed, number):
            text = translate(
                "CoachReasonsNamedTricks", "You keep {cards}: for {bet} it must win trick {number}."
            )
            cards = cards_phrase([needed])
            return text.format(cards=cards, bet=whose_bet(bet, view, names), number=number)
        case named_tricks.DrawsForTrick(bet, needed):
            text = translate(
                "CoachReasonsNamedTricks", "For {bet} the trumps go first: one could beat {cards}."
            )
            return text.format(cards=cards_phrase([needed]), bet=whose_bet(bet, view, names))
        case named_tricks.GainsLead(bet):
            text = translate(
                "CoachReasonsNamedTricks", "It gives you the lead in the trick that decides {bet}."
            )
            return text.format(bet=whose_bet(bet, view, names))
        case named_tricks.DecidesBet(bet):
            text = translate("CoachReasonsNamedTricks", "This is the trick that decides {bet}.")
            return text.format(bet=whose_bet(bet, view, names))
        case named_tricks.NowOrNever(bet):
            text = translate(
                "CoachReasonsNamedTricks", "Now or never: for {bet} it must win this trick."
            )
            return text.format(bet=whose_bet(bet, view, names))
        case named_tricks.GivesUp(bet, needed, number):
            text = translate(
                "CoachReasonsNamedTricks",
                "It gives up {bet}, for which {cards} would have to win trick {number}.",
            )
            cards = cards_phrase([needed])
            return text.format(cards=cards, bet=whose_bet(bet, view, names), number=number)
        case named_tricks.ForcesOut(bet, needed, surely=True):
            text = translate(
                "CoachReasonsNamedTricks", "It forces out {cards} too early, which defeats {bet}."
            )
            return text.format(cards=cards_phrase([needed]), bet=whose_bet(bet, view, names))
        case named_tricks.ForcesOut(bet, needed):
            text = translate(
                "CoachReasonsNamedTricks",
                "It attacks {bet}: leading {suit} may force out {cards} too early.",
            )
            cards, suit = cards_phrase([needed]), suit_name(needed[0])
            return text.format(cards=cards, suit=suit, bet=whose_bet(bet, view, names))
        case named_tricks.ShutsOut(bet, needed):
            text = translate(
                "CoachReasonsNamedTricks",
                "It defeats {bet}: {cards} cannot win a trick in another suit.",
            )
            return text.format(cards=cards_phrase([needed]), bet=whose_bet(bet, view, names))
        case _:
            assert_never(reason)
