"""The questions of the rules editor: one for each option that is no plain number."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from alsos_qt.engine import Figure, Rules
from alsos_qt.engine.rules import option_range

from ..bets import kontra_name
from ..cards import capital
from ..message import Message
from . import examples
from . import rules as groups
from .examples import Example


class Question(NamedTuple):
    """`answers` are by the option's value. Without its `figure` the question has no effect."""

    group: Message
    text: Message
    answers: Mapping[int, Callable[[], str]]
    example: Callable[[Rules], Example] | None = None
    figure: Figure | None = None
    note: Message | None = None


def _kontra(level: int) -> str:
    return capital(kontra_name(level)) if level else _NO_KONTRA()


_NO_KONTRA = Message("RuleQuestions", "No kontra")

# By option, in the order in which they are asked.
QUESTIONS = {
    "betli_bid": Question(
        groups.BIDDING,
        Message("RuleQuestions", "What happens if nobody bids?"),
        {
            False: Message("RuleQuestions", "The cards are thrown in"),
            True: Message("RuleQuestions", "First anyone may bid betli"),
        },
        examples.betli_bid,
        Figure.BETLI,
    ),
    "plain_swap": Question(
        groups.BIDDING,
        Message("RuleQuestions", "When may you swap for the indicator?"),
        {
            False: Message("RuleQuestions", "Only if the top card is a trump or {rank_A:an}"),
            True: Message("RuleQuestions", "Whatever the top card is"),
        },
        examples.plain_swap,
    ),
    "bela_always_counts": Question(
        groups.MELDS,
        Message("RuleQuestions", "Does a better meld void the béla kassza?"),
        {
            False: Message("RuleQuestions", "Yes, like any other meld"),
            True: Message("RuleQuestions", "No, it always counts"),
        },
        examples.bela_always_counts,
    ),
    "trump_meld_wins": Question(
        groups.MELDS,
        Message("RuleQuestions", "Which of two equally long sequences wins?"),
        {
            False: Message("RuleQuestions", "The higher; trumps only break a tie"),
            True: Message("RuleQuestions", "The one in trumps, however low"),
        },
        examples.trump_meld_wins,
    ),
    "low_vannak": Question(
        groups.MELDS,
        Message("RuleQuestions", "Are four {ranks_7} or four {ranks_8} a vannak?"),
        {
            True: Message("RuleQuestions", "Yes, any four of a rank are"),
            False: Message("RuleQuestions", "No, only from the {ranks_9} up"),
        },
        examples.low_vannak,
    ),
    "tuletroa_ace": Question(
        groups.DISPUTED_FIGURES,
        Message("RuleQuestions", "Which trumps make tulétroá?"),
        {
            False: Message("RuleQuestions", "The {rank_U}, {rank_9} and {rank_7}"),
            True: Message("RuleQuestions", "The {rank_A}, {rank_9} and {rank_7}"),
        },
        examples.tuletroa_ace,
        Figure.TULETROA,
    ),
    "points_abszolut_szanzadu": Question(
        groups.DISPUTED_FIGURES,
        Message("RuleQuestions", "How many points does abszolút need in szanzadu?"),
        {
            60: Message("RuleQuestions", "60, as on the rule sheet"),
            66: Message("RuleQuestions", "66, more than half"),
        },
        examples.abszolut,
        Figure.ABSZOLUT,
    ),
    "points_ketszazas": Question(
        groups.DISPUTED_FIGURES,
        Message("RuleQuestions", "How many points does kétszázas need with trumps?"),
        {
            200: Message("RuleQuestions", "200, as its name says"),
            100: Message("RuleQuestions", "100, as on the rule sheet"),
        },
        examples.ketszazas,
        Figure.KETSZAZAS,
    ),
    "kontra_limit": Question(
        groups.DOUBLING,
        Message("RuleQuestions", "What is the highest kontra?"),
        {level: partial(_kontra, level) for level in option_range("kontra_limit")},
        note=Message("RuleQuestions", "Each level raises the stake once more."),
    ),
    "bela_doubles_all": Question(
        groups.DOUBLING,
        Message("RuleQuestions", "What does the béla kassza double?"),
        {
            False: Message("RuleQuestions", "Only the game"),
            True: Message("RuleQuestions", "The game and every figure"),
        },
        examples.bela_doubles_all,
    ),
    "declarer_first": Question(
        groups.PLAY,
        Message("RuleQuestions", "Who melds first, and leads to the first trick?"),
        {
            False: Message("RuleQuestions", "Forehand, who sits after the dealer"),
            True: Message("RuleQuestions", "The declarer, who won the bidding"),
        },
        examples.declarer_first,
    ),
    "betli_overtake": Question(
        groups.PLAY,
        Message("RuleQuestions", "Must you overtake in betli?"),
        {
            False: Message("RuleQuestions", "No, following suit is enough"),
            True: Message("RuleQuestions", "Yes, whenever you can"),
        },
        examples.betli_overtake,
        Figure.BETLI,
    ),
    "defenders_pool": Question(
        groups.SCORING,
        Message("RuleQuestions", "Do the defenders add up their points?"),
        {
            False: Message("RuleQuestions", "No, each counts alone"),
            True: Message("RuleQuestions", "Yes, the declarer must beat their sum"),
        },
        examples.defenders_pool,
        note=Message("RuleQuestions", "This matters only with three players."),
    ),
}
