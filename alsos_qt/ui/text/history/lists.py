"""The lists of matches and deals, and removing from them."""

from collections.abc import Collection

from ..message import Message

UNFINISHED_COMMAND = Message("HistoryLists", "&Unfinished matches")
HISTORY_COMMAND = Message("HistoryLists", "&History")
EXPORT_COMMAND = Message("HistoryLists", "&Export all matches…")

EXPORT_AS_CSV = Message("HistoryLists", "Export as CSV…")
NOTHING_FITS = Message("HistoryLists", "Nothing fits these choices.")
NO_DEALS = Message("HistoryLists", "No deal has been played out yet.")
EMPTY_BOOK = Message("HistoryLists", "The book is still empty")
NOTHING_YET = Message("HistoryLists", "Every match that you play is written in here by itself.")

MATCHES = Message("HistoryLists", "Matches")
REPLAY = Message("HistoryLists", "Replay")
LIST_ITS_DEALS = Message("HistoryLists", "List its deals")
CONTINUE = Message("HistoryLists", "Continue")
SAVE_RECORD = Message("HistoryLists", "Save record…")
DELETE_BUTTON = Message("HistoryLists", "Delete…")
MORE = Message("HistoryLists", "More")
MATCH_COUNT = Message("HistoryLists", "%Ln matches")
DEALS = Message("HistoryLists", "Deals")
FIND_A_DEAL_NUMBER = Message("HistoryLists", "Find a deal number")
SHOW_ALL_MATCHES = Message("HistoryLists", "Show the deals of every match")
REVIEW = Message("HistoryLists", "Review")
PLAY_THESE_CARDS_AGAIN = Message("HistoryLists", "Play these cards again")
DEAL_COUNT = Message("HistoryLists", "%Ln deals")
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
NONE_UNFINISHED = Message("HistoryLists", "No match is unfinished")
UNFINISHED_WAIT_HERE = Message("HistoryLists", "If you leave one halfway, it waits for you here.")
ABANDON = Message("HistoryLists", "Abandon…")
CONFIRM_ABANDON = Message(
    "HistoryLists", "Abandon this match? Its finished deals stay in the history."
)
KEEP_IT = Message("HistoryLists", "Keep it")
ABANDON_IT = Message("HistoryLists", "Abandon it")

_ORDERS = {
    "when": Message("HistoryLists", "Sort by date"),
    "outcome": Message("HistoryLists", "Sort by result"),
    "scores": Message("HistoryLists", "Sort by score"),
    "length": Message("HistoryLists", "Sort by kind of match"),
    "played": Message("HistoryLists", "Sort by deals played"),
    "contract": Message("HistoryLists", "Sort by contract"),
    "role": Message("HistoryLists", "Sort by your role"),
    "level": Message("HistoryLists", "Sort by level"),
    "rules": Message("HistoryLists", "Sort by rules"),
    "number": Message("HistoryLists", "Sort by number"),
    "aided": Message("HistoryLists", "Sort by help"),
}


def order_texts(orders: Collection[str]) -> dict[str, str]:
    return {order: text() for order, text in _ORDERS.items() if order in orders}
