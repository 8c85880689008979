"""The regulars: their tables, the way from the window to the back room, and their remarks."""
