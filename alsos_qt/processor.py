"""Code that was built for a newer processor kills the process, so the processor is asked first."""

import ctypes
import sys

# The bits of ECX in CPUID leaf 1 for SSSE3, SSE4.1, SSE4.2 and POPCNT.
_X86_64_V2 = 1 << 9 | 1 << 19 | 1 << 20 | 1 << 23


def is_below_v2() -> bool:
    """Whether this is known to be an x86-64 processor older than level x86-64-v2."""
    features = _features()
    return features is not None and features & _X86_64_V2 != _X86_64_V2


def _features() -> int | None:
    if sys.platform != "linux":
        return None
    # From glibc's <sys/platform/x86.h>; other processors and C libraries do not have it.
    leaf = getattr(ctypes.CDLL(None), "__x86_get_cpuid_feature_leaf", None)
    if leaf is None:
        return None
    leaf.restype = ctypes.POINTER(ctypes.c_uint)
    return int(leaf(0)[2])
