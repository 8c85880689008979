"""A drill's question, its answers and its explanation, in the player's language."""

from typing import assert_never

from alsos_qt.coach.drills import Question
from alsos_qt.coach.drills import questions as q

from .cards import count_points, name_the_card, playable_cards, trick_winner
from .melds import find_the_melds, meld_contest
from .outcomes import figure_made, may_exchange, settle_the_deal
from .wording import Wording


def wording_of(question: Question) -> Wording:
    match question:
        case q.NameTheCard():
            return name_the_card(question)
        case q.PlayableCards():
            return playable_cards(question)
        case q.TrickWinner():
            return trick_winner(question)
        case q.CountPoints():
            return count_points(question)
        case q.FindTheMelds():
            return find_the_melds(question)
        case q.MeldContest():
            return meld_contest(question)
        case q.MayExchange():
            return may_exchange(question)
        case q.FigureMade():
            return figure_made(question)
        case q.SettleTheDeal():
            return settle_the_deal(question)
        case _:
            assert_never(question)
