"""Every sentence that a player reads, and each language's grammar."""
