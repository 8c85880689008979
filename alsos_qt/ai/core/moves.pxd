# cython: language_level=3, cdivision=True
# What other modules may use of moves.pyx.

from .cards cimport ACE, Cards
from .table cimport (
    ANNOUNCE, BETLI, BETLI_STAKE, BETS, BID, EARLY_FIGURE, FIRST_TRICK, GAME_STAKE, KONTRA, MELD,
    MOST_FIGURES, PASS, SZANZADU, Table, move_of, verb_of,
)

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


cdef inline bint goes_on(Table* t, int move) noexcept nogil:
    """Whether the same turn goes on after this move."""
    cdef int verb = verb_of(move)
    if verb == MELD:
        return t.talk.phase == FIRST_TRICK
    return (verb == ANNOUNCE or verb == KONTRA) and t.talk.phase != EARLY_FIGURE


cdef inline void say_last(Table* t, int move) noexcept nogil:
    """Says the move as the last word of the turn."""
    say(t, move)
    if goes_on(t, move):
        say(t, PASS)


cdef inline bint is_betli(int move) noexcept nogil:
    return move == move_of(ANNOUNCE, BETLI_STAKE) or move == move_of(BID, BETLI)
