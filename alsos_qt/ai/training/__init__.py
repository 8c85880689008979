"""How the networks learn, and the format of their weights."""
