CODES: dict[str, dict[str, int]]
"""The core's numbers, by kind and by the engine's name."""
