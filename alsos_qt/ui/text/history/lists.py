"""The lists of matches and deals, and removing from them."""

from ..message import Message

UNFINISHED_COMMAND = Message("Keeping", "&Unfinished matches")
HISTORY_COMMAND = Message("Keeping", "&History")
EXPORT_COMMAND = Message("Keeping", "&Export all matches…")

EXPORT_AS_CSV = Message("Listing", "Export as CSV…")
NOTHING_FITS = Message("Listing", "Nothing fits these choices.")
NOTHING_YET = Message("Listing", "Nothing here yet. What you play is saved by itself.")

MATCHES = Message("MatchListing", "Matches")
REPLAY = Message("MatchListing", "Replay")
LIST_ITS_DEALS = Message("MatchListing", "List its deals")
CONTINUE = Message("MatchListing", "Continue")
SAVE_RECORD = Message("MatchListing", "Save record…")
DELETE_BUTTON = Message("MatchListing", "Delete…")
MATCH_COUNT = Message("MatchListing", "Matches: {count}")
DEALS = Message("DealListing", "Deals")
FIND_A_DEAL_NUMBER = Message("DealListing", "Find a deal number")
SHOW_ALL_MATCHES = Message("DealListing", "One match only: show all")
REVIEW = Message("Coaching", "Review")
PLAY_THESE_CARDS_AGAIN = Message("DealListing", "Play these cards again")
DEAL_COUNT = Message("DealListing", "Deals: {count}")
HISTORY = Message("HistoryPage", "History")

CONFIRM_DELETE_ONE = Message(
    "Keeping", "Delete this match? Its deals leave the history and the statistics for good."
)
CONFIRM_DELETE_SEVERAL = Message(
    "Keeping",
    "Delete these %Ln matches? Their deals leave the history and the statistics for good.",
)
CANCEL = Message("Keeping", "Cancel")
DELETE = Message("Keeping", "Delete")

UNFINISHED_MATCHES = Message("UnfinishedPage", "Unfinished matches")
NONE_UNFINISHED = Message("UnfinishedPage", "No match is unfinished.")
ABANDON = Message("UnfinishedPage", "Abandon…")
CONFIRM_ABANDON = Message(
    "UnfinishedPage", "Abandon this match? Its finished deals stay in the history."
)
KEEP_IT = Message("UnfinishedPage", "Keep it")
ABANDON_IT = Message("UnfinishedPage", "Abandon it")
