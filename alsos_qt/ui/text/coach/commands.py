"""The coach's entries in the menus."""

from ..message import Message

HINT = Message("CoachCommands", "&Hint")
UNDO = Message("CoachCommands", "&Undo")
REDO = Message("CoachCommands", "Re&do")
OPEN_HANDS = Message("CoachCommands", "&Open hands")
UNSEEN_CARDS = Message("CoachCommands", "Cards &not seen yet")
CARD_ORDER = Message("CoachCommands", "Order and &values of the cards")
WARN_ME = Message("CoachCommands", "&Warn me before a costly mistake")
REVIEW_DEAL = Message("CoachCommands", "&Review the deal")
GRADE_EVERY_DEAL = Message("CoachCommands", "&Grade every deal for the statistics")
SET_UP = Message("CoachCommands", "&Set up a deal…")
PRACTISE_FIGURE = Message("CoachCommands", "Practise a &figure…")
PUZZLES = Message("CoachCommands", "&Endgame puzzles")
NO_SOLVER_TITLE = Message("CoachCommands", "Coach")
REVIEW_WHOLE_MATCH = Message("CoachCommands", "Review the &match")
REVIEW_BUTTON = Message("CoachCommands", "Review")
REVIEW_MATCH = Message("CoachCommands", "Review the match")
