# cython: language_level=3, cdivision=True
# What other modules may use of search.pyx.

from libc.stdint cimport uint64_t

from .cards cimport CARDS, bit
from .search_state cimport Search, Trick

cdef enum:
    MEMORY_BITS = 16
    FEATS_IN_KEY = 64 - CARDS - 2
    POLL_NODES = 32767
    REPLY_BONUS = 1  # a killer reply only breaks ties: any more doubles the search
    HISTORY_TOP = 4096
    HISTORY_SHIFT = 6
    HISTORY_RATE = 2

cdef int search_on(Search* s, int seat, int card, Trick* trick, uint64_t alive,
                   int pot) noexcept nogil


cdef inline bint tops(Search* s, int card, int best) noexcept nogil:
    return card > best if card >> 3 == best >> 3 else s.trumps >> card & 1


cdef inline void add_card(Search* s, Trick* trick, int seat, int card) noexcept nogil:
    if trick.played == 0:
        trick.led = card
    if trick.played == 0 or tops(s, card, trick.best):
        trick.best, trick.winner = card, seat
    trick.played += 1
    trick.points += s.worth[card]
    trick.cards |= bit(card)
