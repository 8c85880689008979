"""The lists of matches and deals, and removing from them."""

from ..message import Message

UNFINISHED_COMMAND = Message("HistoryLists", "&Unfinished matches")
HISTORY_COMMAND = Message("HistoryLists", "&History")
EXPORT_COMMAND = Message("HistoryLists", "&Export all matches…")

EXPORT_AS_CSV = Message("HistoryLists", "Export as CSV…")
NOTHING_FITS = Message("HistoryLists", "Nothing fits these choices.")
NOTHING_YET = Message("HistoryLists", "Nothing here yet. What you play is saved by itself.")

MATCHES = Message("HistoryLists", "Matches")
REPLAY = Message("HistoryLists", "Replay")
LIST_ITS_DEALS = Message("HistoryLists", "List its deals")
CONTINUE = Message("HistoryLists", "Continue")
SAVE_RECORD = Message("HistoryLists", "Save record…")
DELETE_BUTTON = Message("HistoryLists", "Delete…")
MATCH_COUNT = Message("HistoryLists", "Matches: {count}")
DEALS = Message("HistoryLists", "Deals")
FIND_A_DEAL_NUMBER = Message("HistoryLists", "Find a deal number")
SHOW_ALL_MATCHES = Message("HistoryLists", "One match only: show all")
REVIEW = Message("HistoryLists", "Review")
PLAY_THESE_CARDS_AGAIN = Message("HistoryLists", "Play these cards again")
DEAL_COUNT = Message("HistoryLists", "Deals: {count}")
HISTORY = Message("HistoryLists", "History")

CONFIRM_DELETE_ONE = Message(
    "HistoryLists", "Delete this match? Its deals leave the history and the statistics for good."
)
CONFIRM_DELETE_SEVERAL = Message(
    "HistoryLists",
    "Delete these %Ln matches? Their deals leave the history and the statistics for good.",
)
CANCEL = Message("HistoryLists", "Cancel")
DELETE = Message("HistoryLists", "Delete")

UNFINISHED_MATCHES = Message("HistoryLists", "Unfinished matches")
NONE_UNFINISHED = Message("HistoryLists", "No match is unfinished.")
ABANDON = Message("HistoryLists", "Abandon…")
CONFIRM_ABANDON = Message(
    "HistoryLists", "Abandon this match? Its finished deals stay in the history."
)
KEEP_IT = Message("HistoryLists", "Keep it")
ABANDON_IT = Message("HistoryLists", "Abandon it")
