# cython: language_level=3, cdivision=True
# What other modules may use of bets.pyx.

from libc.stdint cimport int64_t

from .table cimport MOST_FIGURES, Bets, Figure, Table, hand_size

cdef int game_margin(Table* t) noexcept nogil
cdef bint won_its_trick(Table* t, int seat, Figure* row) noexcept nogil
cdef Bets bets_made(Table* t) noexcept nogil
cdef int klopitzky_units(int players, int own, int second, int third) noexcept nogil
cdef int64_t payoff(Table* t, int seat, Bets made) noexcept nogil
cdef double at_stake(Table* t) noexcept nogil
cdef Bets bets_with_goal(Table* t, int goal) noexcept nogil


cdef inline int present_stake(Table* t, int name) noexcept nogil:
    """The stake of this name, doubled if a béla that has been shown doubles it."""
    cdef bint doubled = t.rules.bela_doubles_all and t.talk.bela_doubled and name < MOST_FIGURES
    return t.rules.stakes[name] << doubled


cdef inline int decisive_trick(Table* t, Figure* row) noexcept nogil:
    """The trick that a WIN_TRICK goal names, counted from 0."""
    return hand_size(t) - row.from_end
