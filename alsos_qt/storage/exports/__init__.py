"""The stored matches as files for other programs."""
