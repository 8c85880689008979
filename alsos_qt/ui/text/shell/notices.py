"""What the window tells of itself: errors, and a computer that cannot search."""

from ..message import Message

OK = Message("Banner", "OK")

NO_SEARCH = Message(
    "Basics",
    "The computer plays as a beginner, because its search could not be loaded. Use an installer, "
    "or install again where there is a C compiler.",
)

APOLOGY = Message(
    "Mishaps",
    "Sorry, something went wrong in the program. It was not your doing.\n\nIf the game does not "
    "go on, return to the start screen and choose Continue.",
)
GO_ON = Message("Mishaps", "Go on")
COPY_THE_REPORT = Message("Mishaps", "Copy the report")
REPORT_IS_HERE = Message("Mishaps", "A report, from which the deal can be replayed, is here:")
OPEN_FOLDER = Message("Mishaps", "Open its folder")
ERROR_TITLE = Message("Mishaps", "Something went wrong")
