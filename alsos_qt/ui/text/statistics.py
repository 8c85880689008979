"""The statistics."""

from .message import Message

COMMAND = Message("Keeping", "&Statistics")

TITLE = Message("StatisticsPage", "Statistics")
HELPED_DEALS_APART = Message(
    "StatisticsPage", "Deals played with help: {count}. To see them, choose “With help” above."
)
NO_DEALS = Message("StatisticsPage", "No deal to count yet.")
SUMMARY = Message(
    "StatisticsPage",
    "Deals won: {won} of {deals} ({share}). You scored {own}, your opponents {others} each.",
)

SCORE_OVER_TIME = Message("Sums", "Score over time")
OPPONENTS = Message("Sums", "Opponents")
DECLARER_AND_DEFENDER = Message("Sums", "Declarer and defender")
FIGURES = Message("Sums", "Figures")
MISTAKES = Message("Coaching", "Mistakes")
NOTHING_CHOSEN = Message("Sums", "Nothing to count yet among the chosen deals.")
DEALS = Message("Sums", "Deals")
DEALS_WON = Message("Sums", "Deals won")
DIFFERENCE = Message("Sums", "Difference")
PER_DEAL = Message("Sums", "Per deal")
WON_MEANING = Message("Sums", "You won a deal if it is above zero.")
DEAL_ON_DAY = Message("Sums", "Deal {count} ({day})")
YOUR_SCORE = Message("Sums", "Your score")
OPPONENTS_SCORE = Message("Sums", "Your opponents' score, each")
SCORE_DIFFERENCE = Message("Sums", "The difference of the two")
CURVE_NOTE = Message("Sums", "The points add up from deal to deal. Point at a line for the date.")
MATCHES = Message("Sums", "Matches")
MATCHES_WON = Message("Sums", "Matches won")
AS_DECLARER = Message("Sums", "As declarer")
AS_DEFENDER = Message("Sums", "As defender")
WITH_NO_DECLARER = Message("Sums", "With no declarer")
YOUR_ROLE = Message("Sums", "Your role")
YOU_ANNOUNCED = Message("Sums", "You announced")
YOU_MADE = Message("Sums", "You made")
FIGURE = Message("Sums", "Figure")
BALANCE = Message("Sums", "Balance")
AGAINST_YOU = Message("Sums", "Against you")
IT_FAILED = Message("Sums", "It failed")
BALANCE_NOTE = Message(
    "Sums", "The balance is the stakes that you won with it, less those you lost."
)
YOU_SAID_IT = Message("Sums", "You said it")
IT_SUCCEEDED = Message("Sums", "It succeeded")
KONTRA_NOTE = Message("Sums", "A kontra succeeds if your side wins the bet that you doubled.")
DOUBLING = Message("Sums", "Doubling")

IN_ALL = Message("LossesTab", "In all")
NONE_GRADED = Message(
    "LossesTab", "None of the deals chosen above is graded. Press Review at the end of a deal."
)
LOSSES_SUMMARY = Message(
    "LossesTab", "Graded deals: {count}. Lost on average: {loss} a deal ({stages})."
)
LOSSES_NOTE = Message(
    "LossesTab", "What your mistakes cost a deal, averaged over the last {count}. Lower is better."
)
GRADE_EVERY_DEAL = Message(
    "LossesTab", "Grade every deal from now on, not only those that I review"
)
ALL_HELPED = Message("LossesTab", "These deals were all played with help.")
KONTRA = Message("Sums", "Kontra")
GYERUNK = Message("Sums", "Gyerünk")
