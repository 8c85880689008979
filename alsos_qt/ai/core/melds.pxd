# cython: language_level=3, cdivision=True
# What other modules may use of melds.pyx.

from .cards cimport RANKS, SUITS, Cards, size
from .table cimport BELA_MELD, KIND_STEP, KVINT, VANNAK, WITH_VANNAK, Declared, Table

cdef enum:
    ALL_MELDS = 255  # as a choice among a hand's melds
    MOST_MELDS = 2 * SUITS + RANKS + 1  # sequences, vannaks and the béla

cdef struct Meld:
    int strength, points
    Cards cards

cdef int find_melds(Table* t, Cards hand, Meld* found) noexcept nogil
cdef Declared declaration(Table* t, Cards hand, int chosen) noexcept nogil
cdef void show(Table* t, int seat, int group) noexcept nogil
cdef void declare(Table* t, int seat, int chosen) noexcept nogil
cdef void settle_two_contests(Table* t) noexcept nogil


cdef inline int kind_of(int strength) noexcept nogil:
    return strength // KIND_STEP


cdef inline bint outranks(Table* t, int one, int other) noexcept nogil:
    """Compares two strengths, of which 0 is no meld."""
    if t.rules.trump_meld_wins and kind_of(one) == kind_of(other) and (one ^ other) & 1:
        return one & 1
    return one > other


cdef inline int run_length(Meld* meld) noexcept nogil:
    cdef int kind = kind_of(meld.strength)
    return 0 if kind == VANNAK or kind == BELA_MELD else size(meld.cards)


cdef inline int best_meld(Declared* declared) noexcept nogil:
    return max(declared.best[0], declared.best[1])


cdef inline int claim_of(Table* t, Declared* declared) noexcept nogil:
    if not t.rules.melds_in_first_trick:
        return best_meld(declared)
    cdef int kind = kind_of(declared.best[0])
    return (kind + 1 if 0 < kind < KVINT else kind) + WITH_VANNAK * (declared.best[1] != 0)


cdef inline void make_known(Table* t, int seat, Cards cards) noexcept nogil:
    t.talk.known[seat] |= cards
    t.talk.maybe_discarded &= ~cards
