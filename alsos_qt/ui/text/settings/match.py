"""The settings of who plays, and for how long."""

from ..message import Message

PLAYERS_AND_MATCH = Message("MatchSettings", "Players and match")
LEVEL = Message("MatchSettings", "Level")
AT_THE_TABLE = Message("MatchSettings", "At the table")
RULE_SET = Message("MatchSettings", "Rule set")
KIND_OF_MATCH = Message("MatchSettings", "Kind of match")
TARGET = Message("MatchSettings", "Target")
WINNERS_BONUS = Message("MatchSettings", "Winner's bonus")
NUMBER_OF_DEALS = Message("MatchSettings", "Number of deals")
PLAYERS = Message("MatchSettings", "Players")
YOUR_NAME = Message("MatchSettings", "Your name")
OPPONENT = Message("MatchSettings", "Opponent")
SECOND_OPPONENT = Message("MatchSettings", "Second opponent")
SECOND_OPPONENT_NOTE = Message("MatchSettings", "The second opponent sits down when three play.")
MATCH = Message("MatchSettings", "Match")
WHEN_CHANGES_APPLY = Message("MatchSettings", "Names change at once, the rest from the next match.")
OPPONENTS_NAME = Message("MatchSettings", "Opponent's name")
USUAL_LENGTH = Message("MatchSettings", "As usual: rádli to {target}")
OFFERED_LENGTH = Message("MatchSettings", "Rádli to {target}, with a bonus of {bonus}")
OTHER_TARGET = Message("MatchSettings", "Rádli to another target")
ONE_DEAL = Message("MatchSettings", "A single deal")
SOME_DEALS = Message("MatchSettings", "A fixed number of deals")
DEALS_NOTE = Message("MatchSettings", "The highest score wins. A thrown-in deal is dealt again.")
TARGET_NOTE = Message(
    "MatchSettings", "In a rádli, the first to reach the target wins, and adds the bonus."
)
USUAL_TARGETS = Message("MatchSettings", "The usual target depends on the rules: {targets}.")
