"""Keeps the program's memory near what it uses."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 3_000_000  # bytes: above the solver's table, which comes and goes too often


def return_large_blocks() -> None:
    """Once it has freed one picture of the window's size, glibc would keep all later ones."""
    if sys.platform == "linux":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_TRIM_THRESHOLD, _LARGE)
