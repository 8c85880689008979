"""What any sheet on the table may say."""

from ..message import Message

RULES = Message("PlayDialog", "Rules")
POINT_AT_A_CHOICE = Message("PlayDialog", "Point at a choice to see what it means.")
WITH_KEY = Message("PlayDialog", "Key: {key}.")
PRESS_AGAIN = Message("PlayDialog", "It cannot be made. Choose it again to bluff.")
CLOSE = Message("PlayDialog", "Close")
ANSWER_FIRST = Message("PlayDialog", "{question}: answer this first")


def announcement(title: str, description: str) -> str:
    """For a screen reader, when the sheet appears."""
    return f"{title}. {description}"
