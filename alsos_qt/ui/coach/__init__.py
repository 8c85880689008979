"""The coach at the table, the review, and the endgame puzzles."""
