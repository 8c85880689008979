"""Exporting records and spreadsheets."""

from ..message import Message

GIVES_CARDS_AWAY = Message(
    "HistoryExports",
    "A record shows every card. If you export now, the statistics will count the deals that you "
    "have not finished as played with help.",
)
EXPORT = Message("HistoryExports", "Export")
CANCEL = Message("HistoryExports", "Cancel")
CHOOSE_FOLDER = Message("HistoryExports", "Choose a folder for the records")
CSV_WITH_SEMICOLONS = Message("HistoryExports", "CSV for Hungarian Excel, with semicolons")
CSV_WITH_COMMAS = Message("HistoryExports", "CSV for English Excel, with commas")
EXPORT_AS_CSV = Message("HistoryExports", "Export as CSV")
SAVED = Message("HistoryExports", "Saved: {path}")
CANCELLED = Message("HistoryExports", "The export is cancelled.")
EXPORTING = Message("HistoryExports", "Exporting…")
EXPORTED = Message("HistoryExports", "Matches exported: {count}. They are in this folder:")
LEFT_OUT = Message("HistoryExports", "Damaged matches that were left out: {count}.")
UNREADABLE = Message("HistoryExports", "The saved games cannot be read ({reason}).")
