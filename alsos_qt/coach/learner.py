"""Where the learner sits."""

# In lessons, drills, puzzles and deals that are set up. The lesson files count from it.
LEARNER = 0
