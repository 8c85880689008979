"""Saving, damage and the backup, and cards that were seen before."""

from .message import Message

CONTINUE = Message("Keeping", "&Continue")
SAVING_AGAIN = Message("Autosave", "The game is being saved again.")
TITLE_NOT_SAVING = Message("Autosave", "{title} (not saving)")
EARLIER_MATCH_KEPT = Message(
    "Autosave", "The earlier match is kept. You can finish it from Unfinished matches."
)
FILE_DAMAGED = Message("Autosave", "The file of your saved games is damaged.")
DAMAGED_FILE_KEPT = Message("Autosave", "Nothing was deleted. The damaged file is kept here:")
FILE_MISSING = Message("Autosave", "The file of your saved games is missing.")
NO_BACKUP = Message("Autosave", "There is no good backup, so the history starts afresh.")
GOOD_BACKUP = Message("Autosave", "There is a good backup. It was made on {when}.")
RESTORE_THE_BACKUP = Message("Autosave", "Restore the backup")
START_AFRESH = Message("Autosave", "Start afresh")
SAVED_GAMES = Message("Autosave", "Saved games")
BACKUP_RESTORED = Message("Autosave", "The backup is restored.")

MATCH_DAMAGED = Message("Keeping", "This match is damaged, and cannot be read.")

CARDS_SEEN_BEFORE = Message(
    "SeenCards",
    "You have had these cards before, or saved them to a file, so the statistics count them "
    "separately.",
)
FIRST_RESULT_STAYS = Message(
    "SeenCards", "The deal's first result stays in the history and the statistics."
)
