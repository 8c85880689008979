"""The coach's entries in the menus."""

from ..message import Message

HINT = Message("Coaching", "&Hint")
UNDO = Message("Coaching", "&Undo")
REDO = Message("Coaching", "Re&do")
PLAY_OUT = Message("Coaching", "&Play out the rest")
OPEN_HANDS = Message("Coaching", "&Open hands")
UNSEEN_CARDS = Message("Coaching", "Cards &not seen yet")
WARN_ME = Message("Coaching", "&Warn me before a costly mistake")
REVIEW_DEAL = Message("Coaching", "&Review the deal")
GRADE_EVERY_DEAL = Message("Coaching", "&Grade every deal for the statistics")
SET_UP = Message("Coaching", "&Set up a deal…")
PRACTISE_FIGURE = Message("Coaching", "Practise a &figure…")
PUZZLES = Message("Coaching", "&Endgame puzzles")
NO_SOLVER_TITLE = Message("Coaching", "Coach")
REVIEW_BUTTON = Message("Coaching", "Review")
