PART_CODES: dict[str, int]
"""Where each kind of part starts, and how many parts there are."""
