"""The words of the widgets that screens share."""

from .message import Message

CANNOT_WRITE = Message("Widgets", "This cannot be written: {name}")
WRITING_ADVICE = Message(
    "Widgets", "Try another folder, or close the program that has the file open."
)
SAVING = Message("Widgets", "Saving")

FOLDER = Message("Widgets", "Folder:")
FOLDER_ABOVE = Message("Widgets", "Folder above")
NEW_FOLDER = Message("Widgets", "New folder")
KIND_OF_FILE = Message("Widgets", "Kind of file:")

BACK = Message("Widgets", "Back")

DAMAGED = Message("Widgets", "Damaged")
