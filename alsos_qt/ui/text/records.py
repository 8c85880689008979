"""Opening, saving and copying records, and deals by number."""

from .message import Message

NUMBER_COMMAND = Message("Keeping", "Play &deal number…")
OPEN_COMMAND = Message("Keeping", "&Open record…")
SAVE_COMMAND = Message("Keeping", "Save &record…")
COPY_COMMAND = Message("Keeping", "Cop&y the deal as text")
PASTE_COMMAND = Message("Keeping", "&Paste a deal")
UNFINISHED_RECORD = Message(
    "Keeping",
    "This match is unfinished. The score is: {score}.\n\nYou can play on from where it was "
    "saved, or replay it with every hand open.",
)
PLAY_ON = Message("Keeping", "Play on")
REPLAY = Message("Keeping", "Replay")
CANCEL = Message("Keeping", "Cancel")
OPEN_RECORD = Message("Keeping", "Open record")

PLAY_DEAL_NUMBER = Message("DealNumberDialog", "Play deal number")
RULES_AND_PLAYERS = Message("DealNumberDialog", "Rules and players")
DEAL_NUMBER = Message("DealNumberDialog", "Deal number")
DEAL_THE_CARDS = Message("DealNumberDialog", "Deal the cards")
NUMBER_NOTE = Message(
    "DealNumberDialog",
    "With the same number of players, a number gives the same cards on every computer. Send one "
    "to a friend, and compare your scores.",
)
BAD_NUMBER = Message("DealNumberDialog", "Type a whole number from 1 to {highest}.")

ALL_FILES = Message("Files", "All files")
CANNOT_OPEN_FILE = Message("Files", "This file cannot be opened: {name}")
SAVED = Message("Files", "Saved: {path}")
SAVE_RECORD = Message("Files", "Save record")
COPIED = Message("Files", "The deal is copied. You can paste it into an e-mail.")
COPY_WHOLE_TEXT = Message(
    "Files", "First copy a deal's whole text, with the brackets at its two ends."
)
CANNOT_OPEN_TEXT = Message("Files", "This text cannot be opened as a deal.")
PASTE_A_DEAL = Message("Files", "Paste a deal")
COUNTS_AS_HELPED = Message(
    "Files", "A record shows every card, so playing on in this deal counts as helped."
)
RECORD_FILES = Message("Files", "Alsós records")
