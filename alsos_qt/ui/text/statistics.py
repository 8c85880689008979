"""The statistics."""

from collections.abc import Mapping

from alsos_qt.coach.stages import Stage

from .coach.choices import amount, stage_name
from .message import Message

COMMAND = Message("Statistics", "&Statistics")

TITLE = Message("Statistics", "Statistics")
HELPED_DEALS_APART = Message(
    "Statistics", "Deals played with help: {count}. To see them, choose “With help” above."
)
NO_DEALS = Message("Statistics", "No deal to count yet.")
SUMMARY = Message(
    "Statistics",
    "Deals won: {won} of {deals} ({share}). You scored {own}, your opponents {others} each.",
)

SCORE_OVER_TIME = Message("Statistics", "Score over time")
OPPONENTS = Message("Statistics", "Opponents")
DECLARER_AND_DEFENDER = Message("Statistics", "Declarer and defender")
FIGURES = Message("Statistics", "Figures")
MISTAKES = Message("Statistics", "Mistakes")
NOTHING_CHOSEN = Message("Statistics", "Nothing to count yet among the chosen deals.")
DEALS = Message("Statistics", "Deals")
DEALS_WON = Message("Statistics", "Deals won")
DIFFERENCE = Message("Statistics", "Difference")
PER_DEAL = Message("Statistics", "Per deal")
WON_MEANING = Message("Statistics", "You won a deal if it is above zero.")
DEAL_ON_DAY = Message("Statistics", "Deal {count} ({day})")
YOUR_SCORE = Message("Statistics", "Your score")
OPPONENTS_SCORE = Message("Statistics", "Your opponents' score, each")
SCORE_DIFFERENCE = Message("Statistics", "The difference of the two")
CURVE_NOTE = Message(
    "Statistics", "The units add up from deal to deal. Point at a line for the date."
)
MATCHES = Message("Statistics", "Matches")
MATCHES_WON = Message("Statistics", "Matches won")
AS_DECLARER = Message("Statistics", "As declarer")
AS_DEFENDER = Message("Statistics", "As defender")
WITH_NO_DECLARER = Message("Statistics", "With no declarer")
YOUR_ROLE = Message("Statistics", "Your role")
YOU_ANNOUNCED = Message("Statistics", "You announced")
YOU_MADE = Message("Statistics", "You made")
FIGURE = Message("Statistics", "Figure")
BALANCE = Message("Statistics", "Balance")
AGAINST_YOU = Message("Statistics", "Against you")
IT_FAILED = Message("Statistics", "It failed")
BALANCE_NOTE = Message(
    "Statistics", "The balance is the stakes that you won with it, less those you lost."
)
YOU_SAID_IT = Message("Statistics", "You said it")
IT_SUCCEEDED = Message("Statistics", "It succeeded")
KONTRA_NOTE = Message("Statistics", "A kontra succeeds if your side wins the bet that you doubled.")
DOUBLING = Message("Statistics", "Doubling")

IN_ALL = Message("Statistics", "In all")
NONE_GRADED = Message(
    "Statistics", "None of the deals chosen above is graded. Press Review at the end of a deal."
)
_LOSSES_SUMMARY = Message(
    "Statistics", "Graded deals: {count}. Lost on average: {loss} a deal ({stages})."
)
LOSSES_NOTE = Message(
    "Statistics", "What your mistakes cost a deal, averaged over the last {count}. Lower is better."
)
GRADE_EVERY_DEAL = Message(
    "Statistics", "Grade every deal from now on, not only those that I review"
)
ALL_HELPED = Message("Statistics", "These deals were all played with help.")
KONTRA = Message("Statistics", "Kontra")
GYERUNK = Message("Statistics", "Gyerünk")


def losses_summary(deals: int, loss: float, by_stage: Mapping[Stage, float]) -> str:
    parts = (f"{stage_name(stage).lower()} {amount(each)}" for stage, each in by_stage.items())
    return _LOSSES_SUMMARY(count=deals, loss=amount(loss), stages="; ".join(parts))
