"""What the program looks and sounds like: theme, cards, baize and sounds."""
