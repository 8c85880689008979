"""What joins a screen to the window: its commands, the named routes, and its host."""
