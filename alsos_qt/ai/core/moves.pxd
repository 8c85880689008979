# cython: language_level=3, cdivision=True
# What other modules may use of moves.pyx.

from .cards cimport ACE, Cards
from .table cimport BETLI, BETLI_STAKE, BETS, GAME_STAKE, MOST_FIGURES, SZANZADU, Table

cdef enum:
    MOST_MOVES = 1 + MOST_FIGURES + 1 + BETS + 1  # a pass, figures, betli, kontras, a spare

cdef Cards key_card(Table* t) noexcept nogil
cdef int talk_moves(Table* t, int* moves) noexcept nogil
cdef void say(Table* t, int move) noexcept nogil
cdef void go_on(Table* t, int move) noexcept nogil
cdef void skip_talk(Table* t, bint all_declare) noexcept nogil


cdef inline bint is_prize(Table* t, int card) noexcept nogil:
    return card >= 0 and (card >> 3 == t.talk.indicator >> 3 or card & 7 == ACE)


cdef inline int game_stake_name(int contract) noexcept nogil:
    return BETLI_STAKE if contract == BETLI else GAME_STAKE + (contract == SZANZADU)


cdef inline void make_move(Table* t, int move) noexcept nogil:
    say(t, move)
    go_on(t, move)
