"""Saving, damage and the backup, and cards that were seen before."""

from .message import Message

CONTINUE = Message("Saving", "&Continue")
SAVING_AGAIN = Message("Saving", "The game is being saved again.")
TITLE_NOT_SAVING = Message("Saving", "{title} (not saving)")
EARLIER_MATCH_KEPT = Message(
    "Saving", "The earlier match is kept. You can finish it from Unfinished matches."
)
FILE_DAMAGED = Message("Saving", "The file of your saved games is damaged.")
DAMAGED_FILE_KEPT = Message("Saving", "Nothing was deleted. The damaged file is kept here:")
FILE_MISSING = Message("Saving", "The file of your saved games is missing.")
NO_BACKUP = Message("Saving", "There is no good backup, so the history starts afresh.")
GOOD_BACKUP = Message("Saving", "There is a good backup. It was made on {when}.")
RESTORE_THE_BACKUP = Message("Saving", "Restore the backup")
START_AFRESH = Message("Saving", "Start afresh")
SAVED_GAMES = Message("Saving", "Saved games")
BACKUP_RESTORED = Message("Saving", "The backup is restored.")

MATCH_DAMAGED = Message("Saving", "This match is damaged, and cannot be read.")

CARDS_SEEN_BEFORE = Message(
    "Saving",
    "You have had these cards before, or saved them to a file, so the statistics count them "
    "separately.",
)
FIRST_RESULT_STAYS = Message(
    "Saving", "The deal's first result stays in the history and the statistics."
)
