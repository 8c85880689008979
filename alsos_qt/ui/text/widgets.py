"""The words of the widgets that screens share."""

from .message import Message

CANNOT_WRITE = Message("Files", "This cannot be written: {name}")
WRITING_ADVICE = Message(
    "Files", "Try another folder, or close the program that has the file open."
)
SAVING = Message("Files", "Saving")

FOLDER = Message("FileDialog", "Folder:")
KIND_OF_FILE = Message("FileDialog", "Kind of file:")

BACK = Message("Page", "Back")

DAMAGED = Message("Listing", "Damaged")
