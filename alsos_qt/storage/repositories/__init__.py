"""What the database holds, read and written in the terms of the game."""
