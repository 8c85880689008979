"""The lists of past and unfinished matches, and their exports."""
