"""What the coach remembers."""

from ..preferences import Setting

WARNINGS = Setting("coach/warnings", False)
UNSEEN = Setting("coach/unseen", False)
DIFFICULTY = Setting("puzzles/difficulty", "easy", ("easy", "medium", "hard"))
THEME = Setting("puzzles/theme", "")  # the value of a PuzzleTheme; anything else is any theme
# By difficulty: how many puzzles lie behind the player, and how many of them took one try.
PUZZLES_DONE = {each: Setting(f"puzzles/{each}_done", 0) for each in DIFFICULTY.choices}
PUZZLES_SOLVED = {each: Setting(f"puzzles/{each}_solved", 0) for each in DIFFICULTY.choices}
