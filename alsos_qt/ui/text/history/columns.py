"""The columns of the history, on the screen and in a spreadsheet."""

from alsos_qt.engine import Length

from ..message import Message

YES = Message("HistoryColumns", "yes")
DATE = Message("HistoryColumns", "Date")
RULES = Message("HistoryColumns", "Rules")
RULE_CHANGES = Message("HistoryColumns", "Changed rules")
LEVEL_AND_RULES = Message("HistoryColumns", "Level, rules")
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
FIGURES = Message("HistoryColumns", "Figures")
HOW_FAR = Message("HistoryColumns", "How far")
HELPED = Message("HistoryColumns", "with help")
PLAYED = Message("HistoryColumns", "%n deals played")
_OF_DEALS = Message("HistoryColumns", "Deal {deal} of {deals}")
_TO_TARGET = Message("HistoryColumns", "Deal {deal}, playing to {target}")
_OPEN_ENDED = Message("HistoryColumns", "Deal {deal}")
_MADE = Message("HistoryColumns", "{figures} made")
_FAILED = Message("HistoryColumns", "{figures} failed")


def headway_text(deal: int, length: Length) -> str:
    message = _OF_DEALS if length.deals else _TO_TARGET if length.target else _OPEN_ENDED
    return message(deal=deal, deals=length.deals, target=length.target)


def figures_text(made: str, failed: str) -> str:
    parts = ((_MADE, made), (_FAILED, failed))
    return "; ".join(message(figures=figures) for message, figures in parts if figures)
