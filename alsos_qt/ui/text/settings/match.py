"""The settings of who plays, and for how long."""

from ..message import Message

PLAYERS_AND_MATCH = Message("SettingsMatch", "Players and match")
LEVEL = Message("SettingsMatch", "Level")
AT_THE_TABLE = Message("SettingsMatch", "At the table")
RULE_SET = Message("SettingsMatch", "Rule set")
KIND_OF_MATCH = Message("SettingsMatch", "Kind of match")
TARGET = Message("SettingsMatch", "Target")
WINNERS_BONUS = Message("SettingsMatch", "Winner's bonus")
NUMBER_OF_DEALS = Message("SettingsMatch", "Number of deals")
PLAYERS = Message("SettingsMatch", "Players")
YOUR_NAME = Message("SettingsMatch", "Your name")
OPPONENT = Message("SettingsMatch", "Opponent")
SECOND_OPPONENT = Message("SettingsMatch", "Second opponent")
SECOND_OPPONENT_NOTE = Message("SettingsMatch", "The second opponent sits down when three play.")
MATCH = Message("SettingsMatch", "Match")
WHEN_CHANGES_APPLY = Message(
    "SettingsMatch", "Names and your portrait change at once, the rest from the next match."
)
OPPONENTS_NAME = Message("SettingsMatch", "Opponent's name")
USUAL_LENGTH = Message("SettingsMatch", "The usual match: first to {target}")
OFFERED_LENGTH = Message("SettingsMatch", "First to {target}, with a bonus of {bonus}")
OTHER_TARGET = Message("SettingsMatch", "First to another score")
ONE_DEAL = Message("SettingsMatch", "A single deal")
SOME_DEALS = Message("SettingsMatch", "A fixed number of deals")
DEALS_NOTE = Message("SettingsMatch", "The highest score wins. A thrown-in deal is dealt again.")
TARGET_NOTE = Message(
    "SettingsMatch",
    "Whoever reaches the target first wins, and gets the bonus too. Such a match is "
    "called a rádli.",
)
USUAL_TARGETS = Message("SettingsMatch", "The usual target depends on the rules: {targets}.")
