"""The replay viewer."""

from .message import Message

REPLAY = Message("ReplayPage", "Replay")
DEAL = Message("ReplayPage", "Deal")
REVIEW = Message("Coaching", "Review")
PLAY_FROM_HERE = Message("ReplayPage", "Play from here")
MORE = Message("ReplayPage", "More")
PLAY_AGAIN = Message("ReplayPage", "Play these cards again")
COPY_AS_TEXT = Message("ReplayPage", "Copy the deal as text")
SAVE_RECORD = Message("ReplayPage", "Save record…")
UNFINISHED = Message("ReplayPage", "unfinished")
DEAL_TITLE = Message("ReplayPage", "Deal {count}: {about}")
NEXT_DEAL = Message("ReplayPage", "Next deal")

STEP = Message("Scrubber", "Step of the deal")
PREVIOUS = Message("Scrubber", "Previous")
NEXT = Message("Scrubber", "Next")
PLAY_BY_ITSELF = Message("Scrubber", "Play by itself")
