"""The one place where the engine's values become sentences."""
