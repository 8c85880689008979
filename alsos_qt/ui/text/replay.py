"""The replay viewer."""

from .message import Message

REPLAY = Message("Replay", "Replay")
DEAL = Message("Replay", "Deal")
REVIEW = Message("Replay", "Review")
PLAY_FROM_HERE = Message("Replay", "Play from here")
MORE = Message("Replay", "More")
PLAY_AGAIN = Message("Replay", "Play these cards again")
COPY_AS_TEXT = Message("Replay", "Copy the deal as text")
SAVE_RECORD = Message("Replay", "Save record…")
UNFINISHED = Message("Replay", "unfinished")
DEAL_TITLE = Message("Replay", "Deal {count}: {about}")
NEXT_DEAL = Message("Replay", "Next deal")

STEP = Message("Replay", "Step of the deal")
PREVIOUS = Message("Replay", "Previous")
NEXT = Message("Replay", "Next")
PLAY_BY_ITSELF = Message("Replay", "Play by itself")
