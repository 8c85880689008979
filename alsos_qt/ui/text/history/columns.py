"""The columns of the history, on the screen and in a spreadsheet."""

from ..message import Message

YES = Message("HistoryColumns", "yes")
DATE = Message("HistoryColumns", "Date")
RULES = Message("HistoryColumns", "Rules")
RULE_CHANGES = Message("HistoryColumns", "Changed rules")
LEVEL = Message("HistoryColumns", "Level")
SCORE = Message("HistoryColumns", "Score")
RESULT = Message("HistoryColumns", "Result")
WITH_HELP = Message("HistoryColumns", "With help")
MATCH = Message("HistoryColumns", "Match")
DEALS = Message("HistoryColumns", "Deals")
NUMBER = Message("HistoryColumns", "Number")
CONTRACT = Message("HistoryColumns", "Contract")
YOUR_ROLE = Message("HistoryColumns", "Your role")
YOUR_NAME = Message("HistoryColumns", "Your name")
YOUR_SCORE = Message("HistoryColumns", "Your score")
OPPONENT_NAME = Message("HistoryColumns", "Opponent {seat}")
OPPONENT_LEVEL = Message("HistoryColumns", "Opponent {seat}'s level")
OPPONENT_SCORE = Message("HistoryColumns", "Opponent {seat}'s score")
NO = Message("HistoryColumns", "no")
