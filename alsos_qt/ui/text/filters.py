"""The choices above the history and the statistics."""

from .message import Message

FILTER = Message("Filters", "Filter…")
RULES = Message("Filters", "Rules")
ALL_RULES = Message("Filters", "All rules")
PLAYERS = Message("Filters", "Players")
ANY_PLAYERS = Message("Filters", "2 or 3 players")
LEVEL = Message("Filters", "Level")
ALL_LEVELS = Message("Filters", "All levels")
HELP = Message("Filters", "Help")
ANY_HELP = Message("Filters", "With or without help")
WITHOUT_HELP = Message("Filters", "Without help")
WITH_HELP = Message("Filters", "With help")
YOUR_ROLE = Message("Filters", "Your role")
ALL_ROLES = Message("Filters", "All roles")
CONTRACT = Message("Filters", "Contract")
ALL_CONTRACTS = Message("Filters", "All contracts")
RESULT = Message("Filters", "Result")
ALL_RESULTS = Message("Filters", "All results")
