"""The questions that lie on the table, and the program's own dialogs."""
