"""The columns of the history, on the screen and in a spreadsheet."""

from ..message import Message

YES = Message("Columns", "yes")
DATE = Message("Columns", "Date")
RULES = Message("Columns", "Rules")
LEVEL = Message("Columns", "Level")
SCORE = Message("Columns", "Score")
RESULT = Message("Columns", "Result")
WITH_HELP = Message("Columns", "With help")
MATCH = Message("Columns", "Match")
DEALS = Message("Columns", "Deals")
NUMBER = Message("Columns", "Number")
CONTRACT = Message("Columns", "Contract")
YOUR_ROLE = Message("Columns", "Your role")
YOUR_NAME = Message("Columns", "Your name")
YOUR_SCORE = Message("Columns", "Your score")
OPPONENT_NAME = Message("Columns", "Opponent {seat}")
OPPONENT_LEVEL = Message("Columns", "Opponent {seat}'s level")
OPPONENT_SCORE = Message("Columns", "Opponent {seat}'s score")
NO = Message("Columns", "no")
