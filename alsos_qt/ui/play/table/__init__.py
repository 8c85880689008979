"""The table: a scene of card sprites, and the view that takes the player's gestures."""
