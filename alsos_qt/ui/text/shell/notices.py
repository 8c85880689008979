"""What the window tells of itself: errors, and a computer that cannot search."""

from ..message import Message

OK = Message("ShellNotices", "OK")

NO_SEARCH = Message(
    "ShellNotices",
    "The computer plays as a beginner, because its search could not be loaded. Use an installer, "
    "or install again where there is a C compiler.",
)

APOLOGY = Message(
    "ShellNotices",
    "Sorry, something went wrong in the program. It was not your doing.\n\nIf the game does not "
    "go on, return to the start screen and choose Continue.",
)
GO_ON = Message("ShellNotices", "Go on")
COPY_THE_REPORT = Message("ShellNotices", "Copy the report")
REPORT_IS_HERE = Message("ShellNotices", "A report, from which the deal can be replayed, is here:")
OPEN_FOLDER = Message("ShellNotices", "Open its folder")
ERROR_TITLE = Message("ShellNotices", "Something went wrong")
