"""Exporting records and spreadsheets."""

from ..message import Message

GIVES_CARDS_AWAY = Message(
    "Exports",
    "A record shows every card. If you export now, the statistics will count the deals that you "
    "have not finished as played with help.",
)
EXPORT = Message("Exports", "Export")
CANCEL = Message("Exports", "Cancel")
CHOOSE_FOLDER = Message("Exports", "Choose a folder for the records")
CSV_WITH_SEMICOLONS = Message("Exports", "CSV for Hungarian Excel, with semicolons")
CSV_WITH_COMMAS = Message("Exports", "CSV for English Excel, with commas")
EXPORT_AS_CSV = Message("Exports", "Export as CSV")
SAVED = Message("Files", "Saved: {path}")
CANCELLED = Message("Exports", "The export is cancelled.")
EXPORTING = Message("Exports", "Exporting…")
EXPORTED = Message("Exports", "Matches exported: {count}. They are in this folder:")
LEFT_OUT = Message("Exports", "Damaged matches that were left out: {count}.")
UNREADABLE = Message("Exports", "The saved games cannot be read ({reason}).")
