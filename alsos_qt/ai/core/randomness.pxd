# cython: language_level=3, cdivision=True
# Seeded random numbers, the same on every machine.

from libc.stdint cimport uint64_t

from .cards cimport Cards, bit, lowest, size


cdef inline uint64_t draw(uint64_t* seed) noexcept nogil:
    """SplitMix64."""
    seed[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t z = seed[0]
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL
    return z ^ (z >> 31)


cdef inline int below(uint64_t* seed, int limit) noexcept nogil:
    return <int>(((draw(seed) >> 32) * <uint64_t>limit) >> 32)


cdef inline double uniform(uint64_t* seed) noexcept nogil:
    return (draw(seed) >> 11) / 9007199254740992.0


cdef inline double bell(uint64_t* seed) noexcept nogil:
    """Nearly normal, with a spread of 1, and never beyond 3."""
    return 2 * (uniform(seed) + uniform(seed) + uniform(seed)) - 3


cdef inline Cards take_some(uint64_t* seed, Cards* pile, int count) noexcept nogil:
    """Move `count` random cards out of the pile."""
    cdef Cards taken = 0, rest
    cdef int _i, _j
    for _i in range(min(count, size(pile[0]))):
        rest = pile[0]
        for _j in range(below(seed, size(rest))):
            rest &= rest - 1
        taken |= bit(lowest(rest))
        pile[0] &= ~taken
    return taken
